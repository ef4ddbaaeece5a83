#include "models/config/hook_kind.h"

#include "models/config/hook_check.h"
#include "models/config/hook_summary.h"
#include "models/config/json_edit.h"
#include "models/config/json_text.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HookPresets)
};

Problems check(const Json& config, const CheckOptions& options) {
    return checkHook(config, Framework::named(options.framework));
}

Json effect(const Json& config, const CheckOptions& options) {
    const HookEffect hook(config, Framework::named(options.framework));
    Json saves = Json::object();
    for (const QString& collection : hasErrors(check(config, options)) ? QStringList() : hook.collections()) {
        Json modes;
        for (const HookMode mode : {HookMode::Train, HookMode::Eval}) {
            Json steps(Json::Type::Array);
            for (const qint64 step : hook.schedule(collection, mode).steps(options.steps)) {
                steps.append(Json::integer(step));
            }
            modes.set(modeName(mode), std::move(steps));
        }
        saves.set(collection, std::move(modes));
    }
    return Json::object({{u"saves"_s, saves}});
}

QStringList describe(const Json& config, const CheckOptions& options) {
    const HookEffect hook(config, Framework::named(options.framework));
    QStringList lines;
    for (const QString& collection : hook.collections()) {
        lines << u"%1: %2"_s.arg(collection, summarize(hook, collection).join(u"; "_s));
    }
    return lines;
}

std::vector<Preset> presets() {
    const auto json = [](const char* text) { return parseJsonText(QString::fromLatin1(text)).value(); };
    return {
        {Text::tr("Losses only"), Text::tr("The loss at every tenth step, and nothing else."),
         json(R"({"HookParameters": {"save_interval": "10"}})")},
        {Text::tr("Find vanishing gradients"),
         Text::tr("The size of every gradient and weight each 50 steps, as a few numbers per layer."),
         json(R"({"HookParameters": {"save_interval": "50", "reductions": "abs_mean,abs_max,l2_norm"},
                  "CollectionConfigurations": [
                    {"CollectionName": "gradients"}, {"CollectionName": "weights"},
                    {"CollectionName": "losses", "CollectionParameters": {"save_interval": "10"}}]})")},
        {Text::tr("Cheap reductions of everything"),
         Text::tr("Minimum, maximum, mean and spread of every tensor each 100 steps."),
         json(R"({"HookParameters": {"save_interval": "100", "save_all": "true",
                                     "reductions": "min,max,mean,std"}})")},
        {Text::tr("Histograms of weights and gradients"),
         Text::tr("Whole tensors each 500 steps. Every save is about twice the size of the model."),
         json(R"({"HookParameters": {"save_interval": "500"},
                  "CollectionConfigurations": [
                    {"CollectionName": "weights"}, {"CollectionName": "biases"},
                    {"CollectionName": "gradients"},
                    {"CollectionName": "losses", "CollectionParameters": {"save_interval": "10"}}]})")},
        {Text::tr("Everything in the first five steps"),
         Text::tr("Every tensor, whole, to see where an early NaN begins."),
         json(R"({"HookParameters": {"save_interval": "1", "end_step": "5", "save_all": "true"}})")},
    };
}

} // namespace

const ConfigKind& hookKind() {
    static const ConfigKind kind{
        .name = u"hook"_s,
        .title = QT_TRANSLATE_NOOP("ConfigKind", "Hook"),
        .attachLabel =
            QT_TRANSLATE_NOOP("ConfigKind", "Give the script a hook config, for stepwatch_hook or smdebug"),
        .fileName = u"debughookconfig.json"_s,
        .recognizes = [](const QString&, const QString&, const Json& json) { return looksLikeHook(json); },
        .check = check,
        .checkText = checkRepeatedKeys,
        .effect = effect,
        .describe = describe,
        .presets = presets};
    return kind;
}

} // namespace stepwatch

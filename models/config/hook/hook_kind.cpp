#include "models/config/hook/hook_kind.h"

#include "models/base/tr.h"
#include "models/config/hook/hook_check.h"
#include "models/config/hook/hook_fields.h"
#include "models/config/hook/hook_summary.h"
#include "models/config/run_fields.h"
#include "models/text/json_edit.h"
#include "models/text/json_text.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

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

Problems checkInRun(const Json& run) {
    const JsonPath folder{hookKind().name, hook_fields::kLocalPath.key};
    if (const QString& path = run.at(folder).text(); !path.isEmpty() && !path.startsWith(kRunDirWord)) {
        return {Problem::warning(folder, Tr::tr("Tensors saved in %1 are not kept with the run.").arg(path))
                    .fixedBy(Tr::tr("Use the run's folder"), {})};
    }
    return {};
}

constexpr const char* kGradientSizes = R"({
    "HookParameters": {"save_interval": "50", "reductions": "abs_mean,abs_max,l2_norm"},
    "CollectionConfigurations": [
        {"CollectionName": "gradients"}, {"CollectionName": "weights"},
        {"CollectionName": "losses", "CollectionParameters": {"save_interval": "10"}}]})";

std::vector<Preset> presets() {
    using namespace hook_fields;
    const auto json = [](const char* text) {
        const Json config = parseJsonText(QString::fromLatin1(text)).value();
        const Json& parameters = config[kHookParameters.key];
        std::vector<std::pair<JsonPath, Json>> settings;
        for (const QString& key : parameters.keys()) {
            settings.emplace_back(JsonPath{kHookParameters.key, key}, parameters[key]);
        }
        // What the hook shares with a collection says what is saved and when. The rest says where, and by
        // whom.
        for (const QString& key : keysOf(collectionParameters()) + QStringList{kSaveAll.key}) {
            if (parameters[key].isAbsent()) {
                settings.emplace_back(JsonPath{kHookParameters.key, key}, Json());
            }
        }
        settings.emplace_back(JsonPath{kCollections.key}, config[kCollections.key]);
        return settings;
    };
    return {
        {Tr::tr("Losses only"), Tr::tr("The loss at every tenth step, and nothing else."),
         json(R"({"HookParameters": {"save_interval": "10"}})")},
        {Tr::tr("Find vanishing gradients"),
         Tr::tr("The size of every gradient and weight each 50 steps, as a few numbers per layer."),
         json(kGradientSizes)},
        {Tr::tr("Cheap reductions of everything"),
         Tr::tr("Each 100 steps, the range of every tensor, and the mean and spread of parameters and "
                "gradients."),
         json(
             R"({"HookParameters": {"save_interval": "100", "save_all": "true", "reductions": "min,max,mean,std"},
                  "CollectionConfigurations": [
                    {"CollectionName": "all", "CollectionParameters": {"reductions": "min,max"}}]})")},
        {Tr::tr("Histograms of weights and gradients"),
         Tr::tr("Whole tensors each 500 steps. Every save is about twice the size of the model."),
         json(R"({"HookParameters": {"save_interval": "500"},
                  "CollectionConfigurations": [
                    {"CollectionName": "weights"}, {"CollectionName": "biases"},
                    {"CollectionName": "gradients"},
                    {"CollectionName": "losses", "CollectionParameters": {"save_interval": "10"}}]})")},
        {Tr::tr("Everything in the first five steps"),
         Tr::tr("Every tensor, whole, to see where an early NaN begins."),
         json(R"({"HookParameters": {"save_interval": "1", "end_step": "5", "save_all": "true"}})")},
    };
}

const ConfigKindRegistration kHookRegistration(60, hookKind);

} // namespace

Json usualRecording() {
    using namespace hook_fields;
    Json config = parseJsonText(QString::fromLatin1(kGradientSizes)).value();
    Json parameters = config[kHookParameters.key];
    parameters.set(kSaveShape.key, Json::boolean(true));
    parameters.set(kCompactHistograms.key, Json::boolean(true));
    config.set(kHookParameters.key, std::move(parameters));
    return config;
}

const ConfigKind& hookKind() {
    static const ConfigKind kind{
        .name = u"hook"_s,
        .title = QT_TRANSLATE_NOOP("Stepwatch", "Hook config"),
        .reader = QT_TRANSLATE_NOOP("Stepwatch", "Read by Stepwatch’s hook, which attaches to a PyTorch "
                                                 "script with Record tensors, and by smdebug."),
        .isAttachable = true,
        .fileName = u"debughookconfig.json"_s,
        .recognizes = [](const QString&, const QString&, const Json& json) { return looksLikeHook(json); },
        .check = check,
        .checkText = checkRepeatedKeys,
        .checkInRun = checkInRun,
        .checkDisk = checkHookFolder,
        .effect = effect,
        .describe = describe,
        .presets = presets};
    return kind;
}

} // namespace stepwatch

#include "models/config/profiler/profiler_kind.h"

#include "models/base/tr.h"
#include "models/config/profiler/profiler_check.h"
#include "models/config/profiler/profiler_effect.h"
#include "models/text/json_edit.h"
#include "models/text/json_text.h"
#include "models/text/text_difference.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace profiler_fields;

/// smdebug lower-cases the file before parsing it, so `False` and `NULL` are good JSON here.
QString withLowerCaseWords(QString text) {
    bool isInString = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text.at(i);
        if (character == u'"') {
            isInString = !isInString;
        } else if (isInString) {
            i += character == u'\\' ? 1 : 0;
        } else if (character.isUpper() && (i == 0 || !text.at(i - 1).isDigit())) { // 1E3 keeps its spelling
            text[i] = character.toLower();
        }
    }
    return text;
}

/// The words before and after what changes keep their capitals.
QString editInAnyCase(const QString& text, const Json& value) {
    const QString lowered = withLowerCaseWords(text);
    const QString edited = editJsonText(lowered, value);
    const auto [head, tail] = commonEnds(lowered, edited);
    return text.first(head) + edited.sliced(head, edited.size() - head - tail) + text.last(tail);
}

const ConfigSyntax& syntax(const QString& /*text*/) {
    static const ConfigSyntax anyCase{
        ConfigSyntax::Language::Json,
        [](const QString& text) { return parseJsonText(withLowerCaseWords(text)); }, editInAnyCase};
    return anyCase;
}

Json effect(const Json& config, const CheckOptions& options) {
    static const QHash<QString, QString> optionNames{{kMetricsRegex.key, u"metrics_regex"_s},
                                                     {kProfilerName.key, u"profiler_name"_s},
                                                     {kTimer.key, u"cprofile_timer"_s}};
    const Json runnable = hasErrors(checkProfiler(config, options)) ? Json() : config;
    Json all;
    for (const Category* category : categories()) {
        const CategoryEffect own = categoryEffect(runnable, *category);
        const auto [first, end] = own.window.steps(options.startTime);
        Json steps(Json::Type::Array);
        for (qint64 step = first; step < std::min(end, options.steps); ++step) {
            steps.append(Json::integer(step));
        }
        Json entry = Json::object({{u"enabled"_s, Json::boolean(own.isEnabled)}, {u"steps"_s, steps}});
        for (const QString& key : own.options.keys()) {
            entry.set(optionNames[key], own.options[key]);
        }
        all.set(category->name, std::move(entry));
    }
    return Json::object(
        {{u"profiling_enabled"_s, Json::boolean(isProfilingEnabled(runnable))}, {u"categories"_s, all}});
}

QStringList describe(const Json& config, const CheckOptions& /*options*/) {
    if (!isProfilingEnabled(config)) {
        return {Tr::tr("Profiling is off.")};
    }
    QStringList lines{Tr::tr("Timeline: Every step")};
    for (const Category* category : categories()) {
        if (const CategoryEffect own = categoryEffect(config, *category); own.isEnabled) {
            const QStringList parts = QStringList{own.window.describe()} + own.options.texts();
            lines << u"%1: %2"_s.arg(category->field.labelText(), parts.join(u"; "_s));
        }
    }
    return lines;
}

Problems checkInRun(const Json& run) {
    const Json& config = run[profilerKind().name];
    const Json& parameters = memberInAnyCase(config, kParameters);
    if (memberInAnyCase(parameters, kLocalPath).isAbsent()) {
        return {};
    }
    return {
        Problem::warning({profilerKind().name, keyInAnyCase(config, kParameters.key),
                          keyInAnyCase(parameters, kLocalPath.key)},
                         Tr::tr("Only when this is empty does the output go safely into the run's folder."))
            .fixedBy(Tr::tr("Use the run's folder"), {})};
}

std::vector<Preset> presets() {
    const auto config = [](std::initializer_list<std::pair<QString, Json>> parameters) {
        std::vector<std::pair<JsonPath, Json>> settings{{{kDisableProfiler.key}, {}}};
        for (const auto& [key, value] : parameters) {
            settings.emplace_back(JsonPath{kParameters.key, key}, value);
        }
        for (const Category* category : categories()) {
            if (Json::object(parameters)[category->field.key].isAbsent()) {
                settings.emplace_back(JsonPath{kParameters.key, category->field.key}, Json());
            }
        }
        return settings;
    };
    const QString python = kPython.field.key;
    const QString steps5To10 = uR"({"StartStep": 5, "NumSteps": 6})"_s;
    return {
        {Tr::tr("Profile steps 5 to 10"), Tr::tr("Every Python call in six steps, once the warm-up is over."),
         config({{python, uR"({"StartStep": 5, "NumSteps": 6, "cProfileTimer": "default"})"_s}})},
        {Tr::tr("Time every step"),
         Tr::tr("Only the timeline of steps and forward passes, which costs little."),
         config({{kRotateInterval.key, Json::integer(10)}})},
        {Tr::tr("Find slow Python code"), Tr::tr("Sampled call trees of steps 10 to 29, from pyinstrument."),
         config({{python, uR"({"StartStep": 10, "NumSteps": 20, "ProfilerName": "pyinstrument"})"_s}})},
        {Tr::tr("Find where the job waits"),
         Tr::tr("Time off the CPU in steps 10 to 19: disk, network and locks."),
         config({{python, uR"({"StartStep": 10, "NumSteps": 10, "cProfileTimer": "off_cpu_time"})"_s}})},
        {Tr::tr("Explain a slow start"),
         Tr::tr("Sampled call trees of the setup and the first minute of steps."),
         config({{python, uR"({"DurationInSeconds": 60, "ProfilerName": "pyinstrument"})"_s}})},
        {Tr::tr("Operators and data loading"),
         Tr::tr("Steps 5 to 10 in detail, for TensorFlow or AWS's PyTorch 1.5 to 1.8."),
         config({{kDetailed.field.key, steps5To10}, {kDataloader.field.key, steps5To10}})},
    };
}

const ConfigKindRegistration kProfilerRegistration(50, profilerKind);

} // namespace

const ConfigKind& profilerKind() {
    static const ConfigKind kind{
        .name = u"profiler"_s,
        .title = QT_TRANSLATE_NOOP("Stepwatch", "Profiler config"),
        .reader = QT_TRANSLATE_NOOP("Stepwatch", "Read by Stepwatch’s hook, which attaches to a PyTorch "
                                                 "script with Record tensors, and by smdebug’s profiler."),
        .isAttachable = true,
        .fileName = u"profilerconfig.json"_s,
        .recognizes =
            [](const QString& fileName, const QString& text, const Json& json) {
                const bool isKeyless = json.keys().isEmpty() && text.trimmed().startsWith(u'{');
                return looksLikeProfiler(json) ||
                       (isKeyless && fileName.contains("profiler"_L1, Qt::CaseInsensitive));
            },
        .syntaxFor = syntax,
        .check = checkProfiler,
        .checkText = [](const QString& text) { return checkRepeatedKeys(withLowerCaseWords(text)); },
        .checkInRun = checkInRun,
        .effect = effect,
        .describe = describe,
        .presets = presets};
    return kind;
}

} // namespace stepwatch

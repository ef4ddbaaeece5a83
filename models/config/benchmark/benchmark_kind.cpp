#include "models/config/benchmark/benchmark_kind.h"

#include "models/base/tr.h"
#include "models/config/benchmark/benchmark_check.h"
#include "models/config/benchmark/benchmark_effect.h"
#include "models/config/benchmark/benchmark_fields.h"
#include "models/config/benchmark/command_line.h"
#include "models/config/run_fields.h"
#include "models/text/json_edit.h"
#include "models/text/json_text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace perfzero;

bool isJson(const QString& text) {
    static const QRegularExpression opening(uR"(\A\s*(//|/\*|[{\[]))"_s);
    return text.contains(opening);
}

const ConfigSyntax& syntaxFor(const QString& text) {
    static const ConfigSyntax commandLine{ConfigSyntax::Language::Shell,
                                          [](const QString& line) {
                                              return parseCommandLine(line).map(
                                                  [](const CommandLine& parsed) { return parsed.flags; });
                                          },
                                          editCommandLine};
    return isJson(text) ? jsonSyntax() : commandLine;
}

QString versionedJson(const Json& flags) {
    Json config = Json::object({{kVersionKey, Json::integer(kCurrentVersion)}});
    for (const QString& key : flags.keys()) {
        config.set(key, flags[key]);
    }
    return formatJson(config) + u'\n';
}

bool recognizes(const QString& /*fileName*/, const QString& text, const Json& json) {
    static const QRegularExpression command(uR"((^|[\s/])benchmark\.py\s|(^|\s)--benchmark_)"_s);
    return isJson(text) ? !json[kVersionKey].isAbsent() ||
                              std::ranges::any_of(json.keys(),
                                                  [](const QString& key) {
                                                      return key.contains(u'_') && findFlag(key) != nullptr;
                                                  })
                        : text.contains(command);
}

Problems checkText(const QString& text) {
    if (isJson(text)) {
        return checkRepeatedKeys(text);
    }
    if (!parseCommandLine(text).value().flags[kKeyFileUrl.key].isAbsent()) {
        return {};
    }
    return {Problem::warning({kKeyFileUrl.key},
                             Tr::tr("Without this flag, PerfZero fetches %1 and logs gcloud in with it.")
                                 .arg(kDefaultKeyFileUrl))
                .fixedBy(Tr::tr("Pass it empty"), QString())};
}

Problems checkInRun(const Json& run) {
    const QStringList command = run[run_fields::kCommand.key].texts();
    const JsonPath path{run_fields::kCommand.key};
    if (!command.isEmpty() && command.filter(u"benchmark"_s).isEmpty()) {
        return {Problem::warning(path, Tr::tr("The benchmark's flags are added to this command, which does "
                                              "not seem to start benchmark.py."))};
    }
    Problems problems;
    for (const QString& argument : argumentsOf(run[benchmarkKind().name])) {
        const QString flag = argument.section(u'=', 0, 0);
        if (flag.sliced(2) != kMethods.key && std::ranges::any_of(command, [&flag](const QString& word) {
                return word.section(u'=', 0, 0) == flag;
            })) {
            problems << Problem::warning(path, Tr::tr("The Benchmark page overrides %1.").arg(flag));
        }
    }
    return problems;
}

/// Those that differ from PerfZero's own defaults.
Json parsedFlags(const Json& config) {
    const Json defaults = Json::object({{kMethods.key, Json::strings({})},
                                        {kTrials.key, Json::integer(1)},
                                        {kWorkspace.key, kWorkspace.fallback},
                                        {kDataFolder.key, kDataFolder.fallback},
                                        {kKeyFileUrl.key, QString(kDefaultKeyFileUrl)},
                                        {kConstructorArguments.key, QString()}});
    Json parsed = Json::object();
    for (const QString& key : config.keys()) {
        const std::optional<qint64> count = key == kTrials.key ? toInteger(config[key]) : std::nullopt;
        const Json value = count ? Json::integer(*count) : config[key];
        if (findFlag(key) != nullptr && value != defaults[key] && value != Json::boolean(false) &&
            !value.isNull()) {
            parsed.set(key, value);
        }
    }
    return parsed;
}

std::vector<Download> allDownloads(const Json& config) {
    std::vector<Download> all = downloads(config, kOldDownloads);
    std::ranges::move(downloads(config, kDownloads), std::back_inserter(all));
    return all;
}

Json effect(const Json& config, const CheckOptions& /*options*/) {
    const auto textOf = [](const std::optional<QString>& text) { return text ? Json(*text) : Json(); };
    Json clones(Json::Type::Array);
    for (const Repository& one : repositories(config)) {
        clones.append(Json::object({{u"url"_s, one.url},
                                    {u"dir_name"_s, one.folderName},
                                    {u"branch"_s, textOf(one.branch)},
                                    {u"git_hash"_s, textOf(one.commit)}}));
    }
    Json fetches(Json::Type::Array);
    for (const Download& one : allDownloads(config)) {
        fetches.append(Json::object({{u"url"_s, one.url}, {u"local_path"_s, one.target}}));
    }
    const auto windows = profilerWindows(config);
    Json times(windows ? Json::Type::Array : Json::Type::Null);
    for (const ProfilerWindow& window : windows.value_or(std::vector<ProfilerWindow>())) {
        Json pair;
        pair.append(Json::integer(window.begin));
        pair.append(Json::integer(window.end));
        times.append(pair);
    }
    return Json::object(
        {{u"parsed"_s, parsedFlags(config)},
         {u"derived"_s, Json::object({{u"method_patterns"_s, Json::strings(methodPatterns(config))},
                                      {u"git_repos"_s, clones},
                                      {u"downloads"_s, fetches},
                                      {u"profiler_windows"_s, times}})}});
}

QStringList describeCloud(const Json& config) {
    QStringList lines;
    for (const Field& flag : {kKeyFileUrl, kOutputUrl, kScratchUrl, kBigQueryProject}) {
        if (!config[flag.key].text().isEmpty()) {
            lines << u"%1: %2"_s.arg(config[flag.key].text(), flag.cautionText());
        }
    }
    if (const Json tpu = embeddedObject(config, kTpu); tpu.isObject()) {
        lines << (createsTpu(config) ? Tr::tr("Creates the paid Cloud TPU “%1”, and deletes it afterwards.")
                                     : Tr::tr("Uses the Cloud TPU “%1”."))
                     .arg(tpu[u"name"_s].text());
    }
    return lines;
}

QStringList describe(const Json& config, const CheckOptions& /*options*/) {
    const QStringList methods = methodPatterns(config);
    const auto trials =
        static_cast<int>(std::clamp<qint64>(toInteger(config[kTrials.key]).value_or(1), 0, INT_MAX));
    QStringList lines{methods.isEmpty()
                          ? Tr::tr("Runs no method.")
                          : Tr::tr("Runs %n trial(s) of %1.", nullptr, trials).arg(methods.join(u", "_s))};
    for (const Repository& one : repositories(config)) {
        lines << Tr::tr("Clones %1 into site-packages/%2.").arg(one.url, one.folderName);
    }
    for (const Download& one : allDownloads(config)) {
        lines << Tr::tr("Downloads %1 to %2, unless that exists.").arg(one.url, one.target);
    }
    for (const auto [begin, end] : profilerWindows(config).value_or(std::vector<ProfilerWindow>())) {
        lines << (end == ProfilerWindow::kOpenEnd
                      ? Tr::tr("Profiles each method from second %1 on.").arg(begin)
                      : Tr::tr("Profiles each method from second %1 to %2.").arg(begin).arg(end));
    }
    return lines + describeCloud(config);
}

std::vector<Preset> presets() {
    Preset offline{Tr::tr("Stay out of the cloud"),
                   Tr::tr("No login, no upload and no TPU."),
                   {{{kKeyFileUrl.key}, QString()}}};
    for (const Field& flag : {kOutputUrl, kScratchUrl, kBigQueryProject, kBigQueryTable, kTpu}) {
        offline.settings.emplace_back(JsonPath{flag.key}, Json());
    }
    return {offline,
            {Tr::tr("Measure the noise"),
             Tr::tr("Five trials of the same code, with no profiler to disturb them."),
             {{{kTrials.key}, Json::integer(5)},
              {{kUseCached.key}, Json::boolean(true)},
              {{kExecutionId.key}, {}},
              {{kProfilerWindows.key}, {}}}},
            {Tr::tr("Profile after the warm-up"),
             Tr::tr("One trial, profiled from second 30 to 40."),
             {{{kTrials.key}, {}}, {{kProfilerWindows.key}, u"30:40"_s}}}};
}

QString textForPath(const QString& text, const QString& path, const CheckOptions& /*options*/) {
    const Parsed<Json> config = syntaxFor(text).parse(text);
    if (config && !isJson(text) && path.endsWith(".json"_L1, Qt::CaseInsensitive)) {
        return versionedJson(*config);
    }
    return config && isJson(text) && path.endsWith(".sh"_L1) ? formatCommandLine(*config) + u'\n' : text;
}

const ConfigKindRegistration kBenchmarkRegistration(70, benchmarkKind);

} // namespace

const ConfigKind& benchmarkKind() {
    static const ConfigKind kind{
        .name = u"benchmark"_s,
        .title = QT_TRANSLATE_NOOP("Stepwatch", "Benchmark config"),
        .reader =
            QT_TRANSLATE_NOOP("Stepwatch", "Read by PerfZero’s benchmark.py, as flags on its command line."),
        .isAttachable = true,
        .fileName = u"perfzero.json"_s,
        .blankText = versionedJson(Json::object({{kKeyFileUrl.key, QString()}})),
        .encodings = ConfigKind::Encodings::Any,
        .recognizes = recognizes,
        .syntaxFor = syntaxFor,
        .check = [](const Json& config, const CheckOptions&) { return check(config); },
        .checkText = checkText,
        .checkInRun = checkInRun,
        .effect = effect,
        .describe = describe,
        .presets = presets,
        .textForPath = textForPath};
    return kind;
}

} // namespace stepwatch

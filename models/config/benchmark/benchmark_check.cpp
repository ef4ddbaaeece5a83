#include "models/config/benchmark/benchmark_check.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/config/benchmark/benchmark_effect.h"
#include "models/config/benchmark/benchmark_fields.h"
#include "models/config/field_check.h"
#include "models/config/python_regex.h"
#include "models/text/json_edit.h"
#include "models/text/json_text.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace stepwatch::perfzero {
namespace {

constexpr QLatin1StringView kFilter("filter:");

JsonPath entryOf(const Field& flag, qsizetype index) {
    return {flag.key, QString::number(index)};
}

bool matchesWhole(const QString& text, const QString& pattern) {
    return text.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                                            QRegularExpression::UseUnicodePropertiesOption));
}

Problems checkShellSafety(const JsonPath& path, const QString& text) {
    static const QRegularExpression special(uR"([\s;&|<>()$`\\"'*?\[\]#])"_s);
    const QRegularExpressionMatch match = special.match(text);
    if (!match.hasMatch()) {
        return {};
    }
    return {Problem::warning(path,
                             Tr::tr("PerfZero hands %1 to a shell without quotes, where “%2” has a meaning.")
                                 .arg(excerpt(text), match.captured()))};
}

Problems checkKeysAndTypes(const Json& config) {
    Problems problems;
    for (const QString& key : config.keys()) {
        const Field* flag = findFlag(key);
        if (flag != nullptr && flag->key == kMethods.key && config[key].isString()) {
            problems << Problem::error({key}, Tr::tr("The methods are a list in [ ]."))
                            .fixedBy(Tr::tr("Make it one"), Json::strings({config[key].text()}));
        } else if (flag != nullptr && config[key].isObject()) {
            problems << Problem::error({key}, Tr::tr("A flag's value is text, even where that text is JSON."))
                            .fixedBy(Tr::tr("Make it text"), formatJson(config[key], JsonLayout::OneLine));
        } else if (flag != nullptr && flag->key == kTrials.key &&
                   config[key].isNumber()) { // argparse takes no 2.0
            problems += under({key}, checkValue(*flag, config[key].text()));
        } else if (flag != nullptr) {
            problems +=
                under({key}, checkValue(flag->type == Field::Type::Choice ? Field() : *flag, config[key]));
        } else if (key != kVersionKey) {
            const std::optional<Fix> fix = unknownKey(key, keysOf(flags()), config).fix;
            problems << Problem{
                Problem::Severity::Error,
                {key},
                Tr::tr("PerfZero exits, since it has no flag %1.").arg(excerpt(u"--"_s + key)) +
                    suggestion(key, keysOf(flags())),
                fix};
        }
    }
    return problems;
}

QString faultOfMethod(const QString& pattern, bool isLast) {
    const qsizetype filter = pattern.indexOf(kFilter);
    if (!matchesWhole(pattern.left(filter),
                      filter < 0 ? uR"(\w+(\.\w+)+[.:]\w+)"_s : uR"(\w+(\.\w+)+[.:])"_s)) {
        return Tr::tr("“%1” is neither module.Class.method nor module.Class.filter:REGEX.").arg(pattern);
    }
    const QString regex = filter < 0 ? QString() : pattern.sliced(filter + kFilter.size());
    if (!isLast && regex.count(u'{') > regex.count(u'}')) {
        return Tr::tr(
                   "The filter is cut at “%1”: a comma always starts another method, even inside brackets.")
            .arg(regex);
    }
    const QString cause = pythonRegexError(regex);
    return cause.isEmpty() ? cause : Tr::tr("“%1” is not a valid pattern: %2.").arg(regex, cause);
}

Problems checkMethods(const Json& config) {
    const QStringList patterns = methodPatterns(config);
    Problems problems;
    QSet<QString> seen;
    for (qsizetype i = 0; i < patterns.size(); ++i) {
        if (const QString fault = faultOfMethod(patterns[i], i + 1 == patterns.size()); !fault.isEmpty()) {
            problems << Problem::error(entryOf(kMethods, i), fault);
        } else if (seen.contains(patterns[i])) {
            QStringList distinct = patterns;
            distinct.removeDuplicates();
            problems << Problem::warning(entryOf(kMethods, i),
                                         Tr::tr("%1 is listed again, and runs again.").arg(patterns[i]))
                            .fixedAt({kMethods.key}, Tr::tr("List each once"), Json::strings(distinct));
        }
        seen << patterns[i];
    }
    const qint64 trials = toInteger(config[kTrials.key]).value_or(1);
    const bool hasFilter = !patterns.filter(kFilter).isEmpty();
    if (patterns.isEmpty() && !config[kMethods.key].isString()) {
        problems << Problem::warning({kMethods.key}, Tr::tr("With no method, nothing runs."));
    }
    if (trials < 1) {
        problems << Problem::warning({kTrials.key}, Tr::tr("With fewer than one trial, nothing runs."))
                        .fixedByRemoval();
    }
    if (!config[kExecutionId.key].text().isEmpty() && (trials > 1 || patterns.size() > 1 || hasFilter)) {
        problems << Problem::error({kExecutionId.key},
                                   Tr::tr("Every execution would get this one folder: later methods "
                                          "overwrite earlier ones, and a second trial fails."))
                        .fixedByRemoval();
    }
    if (const QString& type = config[kClassType.key].text();
        !type.isEmpty() && !kClassType.choices.contains(type)) {
        problems << Problem::warning({kClassType.key},
                                     Tr::tr("Only %1 has an effect.").arg(kClassType.choices.first()))
                        .fixedByUsing(kClassType.choices.first());
    }
    if (hasFilter && !embeddedObject(config, kConstructorArguments).keys().isEmpty()) {
        problems << Problem::warning(
            {kConstructorArguments.key},
            Tr::tr("To expand a filter, the class is first built without these, so each needs a default."));
    }
    return problems;
}

Problems checkRepositories(const Json& config) {
    Problems problems;
    QSet<QString> folders;
    for (qsizetype index = 0; const Repository& repository : repositories(config)) {
        const JsonPath path = entryOf(kRepositories, index++);
        if (repository.url.isEmpty()) {
            problems << Problem::error(path, Tr::tr("Repository %1 has no URL.").arg(index));
        } else if (repository.folderName.isEmpty()) {
            problems << Problem::warning(
                path, Tr::tr("%1 gives no name for its folder. Remove the final slash.").arg(repository.url));
        } else if (folders.contains(repository.folderName)) {
            problems << Problem::warning(
                path, Tr::tr("%1 is never cloned, because an earlier repository has the folder “%2”.")
                          .arg(repository.url, repository.folderName));
        } else if (!repository.url.endsWith(".git"_L1) &&
                   paths::name(repository.url) != repository.folderName) {
            problems << Problem::warning(
                path,
                Tr::tr("%1 is cloned as “%2”, cut at its last dot. End the URL in .git to keep the name.")
                    .arg(repository.url, repository.folderName));
        }
        if (repository.commit) {
            problems << Problem::warning(
                path, Tr::tr("A commit causes a hard reset of “%1”, which discards any edits there.")
                          .arg(repository.folderName));
        }
        for (const QString& part :
             {repository.url, repository.branch.value_or(QString()), repository.commit.value_or(QString())}) {
            problems += checkShellSafety(path, part);
        }
        folders << repository.folderName;
    }
    return problems;
}

/// `url` is in the flag's text, at `path`.
Problems checkScheme(const Json& config, const JsonPath& path, const QString& url) {
    if (matchesWhole(url, u"(gs|https?|file)://.+"_s)) {
        return {};
    }
    const Problem problem = Problem::error(
        path,
        Tr::tr("PerfZero cannot fetch %1. It takes gs://, http://, https:// and file://.").arg(excerpt(url)));
    const QString mended =
        url.startsWith(u'/') ? u"file://"_s + url : QString(url).replace("gcs://"_L1, "gs://"_L1);
    QStringList entries = path.size() > 1 ? entriesOf(config[path.first()]) : QStringList{url};
    entries[path.value(1).toLongLong()].replace(0, url.size(), mended);
    return {mended == url
                ? problem
                : problem.fixedAt({path.first()}, Tr::tr("Use %1").arg(mended.left(mended.indexOf(u':') + 3)),
                                  entries.join(u','))};
}

Problems checkDownloads(const Json& config, const Field& flag) {
    const QStringList entries = entriesOf(config[flag.key]);
    Problems problems;
    for (qsizetype index = 0; const Download& download : downloads(config, flag)) {
        const QString& entry = entries[index];
        const JsonPath path = entryOf(flag, index++);
        problems += checkScheme(config, path, download.url);
        if (!entry.contains(u';') && entry != download.url) {
            problems << Problem::warning(path,
                                         Tr::tr("%1 needs a path. Without one it goes to %2, or is skipped.")
                                             .arg(entry, download.target));
            continue;
        }
        if (entry.section(u';', 1, 1).startsWith(u'/')) {
            problems << Problem::warning(
                path, Tr::tr("%1 is absolute, and so ignores the data folder.").arg(download.target));
        }
        problems += checkShellSafety(path, download.target);
    }
    return problems;
}

Problems checkOldDownloads(const Json& config) {
    const QStringList entries = entriesOf(config[kOldDownloads.key]);
    if (entries.isEmpty()) {
        return {};
    }
    Json moved = config;
    moved.set(kDownloads.key, (entries + entriesOf(config[kDownloads.key])).join(u','));
    moved.set(kOldDownloads.key, {});
    return checkDownloads(config, kOldDownloads)
           << Problem::warning({kOldDownloads.key}, Tr::tr("This flag is deprecated."))
                  .fixedAt({}, Tr::tr("Move to Downloads"), moved);
}

Problems checkOutput(const Json& config) {
    Problems problems = checkShellSafety({kWorkspace.key}, config[kWorkspace.key].text());
    for (const Field& flag : {kWorkspace, kDataFolder}) {
        problems += under({flag.key}, checkUnexpandedHome(config[flag.key]));
    }
    qint64 previousEnd = -1;
    for (qsizetype index = 0; const QString& entry : entriesOf(config[kProfilerWindows.key])) {
        const JsonPath path = entryOf(kProfilerWindows, index++);
        if (const Result<ProfilerWindow> window = readWindow(entry, previousEnd)) {
            previousEnd = window->end;
        } else {
            problems << Problem::error(path, window.error().message);
        }
    }
    for (qsizetype index = 0; const QString& entry : entriesOf(config[kUploadMethods.key])) {
        const JsonPath path = entryOf(kUploadMethods, index++);
        if (!matchesWhole(entry, uR"(\w+(\.\w+)+)"_s)) {
            problems << Problem::error(path, Tr::tr("“%1” is not module.function.").arg(entry));
        }
    }
    return problems;
}

Problems checkCloud(const Json& config) {
    Problems problems;
    if (const QString& url = config[kKeyFileUrl.key].text(); !url.isEmpty()) {
        problems += checkScheme(config, {kKeyFileUrl.key}, url);
    }
    for (const Field& flag : {kOutputUrl, kScratchUrl}) {
        if (const QString& url = config[flag.key].text(); !url.isEmpty() && !url.startsWith("gs://"_L1)) {
            problems << Problem::warning({flag.key}, Tr::tr("This is meant to start with gs://."));
        }
    }
    const QString& table = config[kBigQueryTable.key].text();
    if (config[kBigQueryProject.key].text().isEmpty() != table.isEmpty()) {
        problems << Problem::error({table.isEmpty() ? kBigQueryTable.key : kBigQueryProject.key},
                                   Tr::tr("BigQuery needs both a project and a table, or neither."));
    } else if (!table.isEmpty() && !matchesWhole(table, uR"([^.]+\.[^.]+)"_s)) {
        problems << Problem::error(
            {kBigQueryTable.key},
            Tr::tr("This must be dataset.table, or the upload fails after the benchmark has run."));
    }
    return problems + checkShellSafety({kOutputUrl.key}, config[kOutputUrl.key].text());
}

Problems checkEmbeddedJson(const Json& config, const Field& flag) {
    const QString& text = config[flag.key].text();
    if (text.isEmpty() || embeddedObject(config, flag).isObject()) {
        return {};
    }
    const Parsed<Json> parsed = parseJsonText(text);
    return {Problem::error({flag.key}, parsed ? Tr::tr("This must be a JSON object in { }.")
                                              : Tr::tr("This is not JSON: %1.").arg(parsed.error().message))
                .fixedByRemoval()};
}

Problems checkTpu(const Json& config) {
    const Json tpu = embeddedObject(config, kTpu);
    Problems problems = checkObject(tpuFields(), tpu);
    takeWithin({kTpuIsPrestarted.key}, problems);
    if (const Json& prestarted = tpu[kTpuIsPrestarted.key];
        createsTpu(config) && toFlag(prestarted) == true) {
        problems << Problem::warning({kTpuIsPrestarted.key},
                                     Tr::tr(R"(Only the text "true" counts, so a paid TPU is created.)"))
                        .fixedBy(Tr::tr("Make it text"), u"true"_s);
    }
    QStringList missing;
    for (const Field& field : tpu.isObject() ? tpuFields() : Fields()) {
        const bool isNeeded = field.key == "name"_L1 || (createsTpu(config) && field.key != "version_id"_L1 &&
                                                         field.key != kTpuIsPrestarted.key);
        if (isNeeded && tpu[field.key].text().isEmpty()) {
            missing << field.key;
        }
        problems += checkShellSafety({field.key}, tpu[field.key].text());
    }
    if (!missing.isEmpty()) {
        problems << Problem::error({}, Tr::tr("The TPU still needs: %1.").arg(missing.join(u", "_s)));
    }
    for (Problem& problem : problems) {
        if (problem.fix) { // the document knows only the string
            problem.fix = Fix{
                problem.fix->label, {}, editJsonText(config[kTpu.key].text(), problem.fix->appliedTo(tpu))};
        }
    }
    return under({kTpu.key}, problems);
}

} // namespace

Problems checkVersion(const Json& config) {
    if (const Json& version = config[kVersionKey];
        !version.isAbsent() && toInteger(version) != kCurrentVersion) {
        return {Problem::error(
            {kVersionKey}, Tr::tr("This is a version %1 benchmark config. This Stepwatch reads version %2.")
                               .arg(excerpt(version))
                               .arg(kCurrentVersion))};
    }
    return {};
}

Problems check(const Json& config) {
    if (!config.isObject()) {
        return {Problem::error({}, Tr::tr("A benchmark config is a JSON object in { }, or a command line."))};
    }
    if (Problems problems = checkVersion(config); !problems.isEmpty()) {
        return problems;
    }
    return checkKeysAndTypes(config) + checkMethods(config) +
           checkEmbeddedJson(config, kConstructorArguments) + checkRepositories(config) +
           checkDownloads(config, kDownloads) + checkOldDownloads(config) + checkOutput(config) +
           checkCloud(config) + checkEmbeddedJson(config, kTpu) + checkTpu(config);
}

} // namespace stepwatch::perfzero

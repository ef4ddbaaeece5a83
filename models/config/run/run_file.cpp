#include "models/config/run/run_file.h"

#include "models/config/config_file.h"
#include "models/config/field_check.h"
#include "models/config/hook/smdebug_variables.h"
#include "models/config/table.h"

#include <QCoreApplication>
#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace run_fields {

const Field kName{.key = u"name"_s,
                  .label = QT_TRANSLATE_NOOP("Field", "Name"),
                  .help = QT_TRANSLATE_NOOP("Field", "What the run is called in the list."),
                  .hint = QT_TRANSLATE_NOOP("Field", "Named after the script")};
const Field kCommand{
    .key = u"command"_s,
    .type = Field::Type::Words,
    .label = QT_TRANSLATE_NOOP("Field", "Command"),
    .help = QT_TRANSLATE_NOOP("Field", "Quote as in a shell; no shell runs it. {run_dir} becomes the run's "
                                       "folder, and whatever is logged there shows up in the run."),
    .hint = QT_TRANSLATE_NOOP("Field", "For example: python3 train.py --logdir {run_dir}/tb")};
const Field kWorkdir{.key = u"workdir"_s,
                     .type = Field::Type::Folder,
                     .label = QT_TRANSLATE_NOOP("Field", "Folder"),
                     .help = QT_TRANSLATE_NOOP("Field", "Where the command starts.")};
const Table kVariablesTable =
    objectTable({{QT_TRANSLATE_NOOP("Field", "Variable"), QT_TRANSLATE_NOOP("Field", "Add a variable")},
                 {.label = QT_TRANSLATE_NOOP("Field", "Value"), .share = 2}});
const Field kEnvironment{
    .key = u"env"_s,
    .type = Field::Type::Variables,
    .label = QT_TRANSLATE_NOOP("Field", "Environment"),
    .help = QT_TRANSLATE_NOOP(
        "Field", "Added to the variables that Stepwatch was started with, and saved with the run."),
    .table = &kVariablesTable};
const Field kFramework{
    .key = u"framework"_s,
    .type = Field::Type::Choice,
    .label = QT_TRANSLATE_NOOP("Field", "Framework"),
    .help = QT_TRANSLATE_NOOP("Field", "Decides which collections a hook config has built in."),
    .fallback = Framework::names().first(),
    .choices = Framework::names()};
const Field kStopGrace{
    .key = u"stop_grace_seconds"_s,
    .type = Field::Type::Number,
    .label = QT_TRANSLATE_NOOP("Field", "Time to stop (s)"),
    .help = QT_TRANSLATE_NOOP("Field", "How long a stopped job gets to end by itself before it is killed."),
    .fallback = u"5"_s};

} // namespace run_fields

namespace {

using namespace run_fields;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RunFile)
};

constexpr int kCurrentVersion = 1;
constexpr double kLongestGraceSeconds = 3600;

const Field kVersion{.key = u"version"_s, .type = Field::Type::Number};
const Field kTarget{.key = u"target"_s, .type = Field::Type::Object};
const Field kTargetKind{.key = u"kind"_s,
                        .type = Field::Type::Choice,
                        .fallback = u"local"_s,
                        .choices = {u"local"_s, u"ssh"_s, u"slurm"_s}};

QString textOrFallback(const Json& object, const Field& field) {
    return object[field.key].isAbsent() ? field.fallback : object[field.key].text();
}

Problems checkShape(const Json& json) {
    if (!json.isObject()) {
        return {Problem::error({}, Text::tr("A run file is a JSON object in { }."))};
    }
    const Json& version = json[kVersion.key];
    // Nothing else in a newer file can be judged.
    if (version.isNumber() && version.text().toDouble() > kCurrentVersion) {
        return {Problem::error(
            {kVersion.key},
            Text::tr(
                "This is a version %1 run file, which needs a newer Stepwatch. This one reads version %2.")
                .arg(version.text())
                .arg(kCurrentVersion))};
    }
    Fields fields{kVersion, kName, kCommand, kWorkdir, kEnvironment, kTarget, kFramework, kStopGrace};
    for (const ConfigKind* kind : attachableKinds()) {
        fields.push_back({.key = kind->name, .type = Field::Type::Object});
    }
    Problems problems = checkObject(fields, json);
    if (version.isAbsent() || (version.isNumber() && version.text().toDouble() != kCurrentVersion)) {
        problems << Problem::error({kVersion.key},
                                   Text::tr(R"(A run file needs "version": %1.)").arg(kCurrentVersion));
    }
    if (json[kCommand.key].isAbsent()) {
        problems << Problem::error(
            {kCommand.key}, Text::tr(R"(A run file needs a command, such as ["python3", "train.py"].)"));
    }
    return problems;
}

Problems checkTarget(const Json& target) {
    const QString kind = textOrFallback(target, kTargetKind);
    if (kind != kTargetKind.fallback && kTargetKind.choices.contains(kind)) {
        return {Problem::error(
            {kTargetKind.key},
            Text::tr("This version of Stepwatch launches only on this machine, not through %1.").arg(kind))};
    }
    Problems problems = checkObject({kTargetKind}, target);
    if (!target.items().empty() && target[kTargetKind.key].isAbsent()) { // perhaps meant for another machine
        problems << Problem::error({kTargetKind.key}, Text::tr("A target needs a kind."));
    }
    return problems;
}

} // namespace

RunFile::RunFile()
    : m_json(
          Json::object({{kVersion.key, Json::integer(kCurrentVersion)}, {kCommand.key, Json::strings({})}})) {
}

RunFile::RunFile(Json json, QString baseFolder)
    : m_json(std::move(json)), m_baseFolder(std::move(baseFolder)) {}

QString RunFile::name() const {
    if (QString given = value(kName).text().trimmed(); !given.isEmpty()) {
        return given;
    }
    const QStringList words = command();
    const auto script = std::ranges::find_if(
        words, [](const QString& word) { return word.endsWith(".py"_L1) || word.endsWith(".sh"_L1); });
    return script == words.end() ? QFileInfo(words.value(0)).fileName()
                                 : QFileInfo(*script).completeBaseName();
}

QStringList RunFile::command() const {
    return value(kCommand).texts();
}

QString RunFile::workdir() const {
    const QString& given = value(kWorkdir).text();
    return given.isEmpty() ? QDir::currentPath() : absoluteFolder(given, m_baseFolder);
}

bool RunFile::isLocal() const {
    return textOrFallback(value(kTarget), kTargetKind) == kTargetKind.fallback;
}

const Framework& RunFile::framework() const {
    return Framework::named(value(kFramework).text());
}

Json RunFile::attached(const ConfigKind& kind) const {
    return m_json[kind.name].isObject() ? m_json[kind.name] : Json();
}

CheckOptions RunFile::checkOptions(CheckOptions base) const {
    base.framework = framework().name;
    base.folder = workdir();
    base.run = m_json;
    return base;
}

std::chrono::milliseconds RunFile::stopGrace() const {
    const double seconds = textOrFallback(m_json, kStopGrace).toDouble();
    return std::chrono::milliseconds(qRound(std::clamp(seconds, 0.0, kLongestGraceSeconds) * 1000));
}

QString absoluteFolder(const QString& path, const QString& base) {
    const bool startsAtHome = path == u'~' || path.startsWith("~/"_L1);
    return QDir::cleanPath(startsAtHome ? QDir::homePath() + path.sliced(1)
                                        : QDir(base).absoluteFilePath(path));
}

bool looksLikeRunFile(const Json& json) {
    return !json[kVersion.key].isAbsent() || !json[kCommand.key].isAbsent();
}

Result<RunFile> loadRunFile(const QString& path) {
    return loadJson(path).and_then([&path](const Json& json) -> Result<RunFile> {
        if (const Problems problems = checkShape(json); hasErrors(problems)) {
            return failure(u"%1: %2"_s.arg(path, errorLines(problems)));
        }
        return RunFile(json, QFileInfo(path).absolutePath());
    });
}

RunFile movedTo(RunFile file, const QString& folder) {
    if (RunFile(file.json(), folder).workdir() != file.workdir()) {
        file.set(kWorkdir, file.workdir());
    }
    return RunFile(file.json(), folder);
}

Problems checkRunFile(const RunFile& file) {
    Problems problems = checkShape(file.json());
    if (file.value(kCommand).isArray() && file.command().value(0).isEmpty()) {
        problems << Problem::error({kCommand.key}, Text::tr("Enter the command that starts the training."));
    }
    problems += under({kTarget.key}, checkTarget(file.value(kTarget)));
    problems += under({kEnvironment.key}, smdebug_variables::check(file.value(kEnvironment)));
    for (const ConfigKind* kind : attachableKinds()) {
        if (const Json config = file.attached(*kind); config.isObject()) {
            problems +=
                under({kind->name}, kind->check(config, file.checkOptions())) + kind->checkInRun(file.json());
        }
    }
    return problems;
}

} // namespace stepwatch

#include "models/config/run/run_file.h"

#include "models/base/tr.h"
#include "models/config/field_check.h"
#include "models/config/hook/hook_kind.h"
#include "models/config/hook/smdebug_variables.h"
#include "models/config/run/run_dir_word.h"
#include "models/config/run/sweep.h"
#include "models/config/run/target_kind.h"
#include "models/text/config_file.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace {

using namespace run_fields;

constexpr int kCurrentVersion = 1;
constexpr double kLongestGraceSeconds = 3600;
constexpr qint64 kMostRetries = 100;

const Field kVersion{.key = u"version"_s, .type = Field::Type::Number};

QString textOrFallback(const Json& object, const Field& field) {
    return object[field.key].isAbsent() ? field.fallback : object[field.key].text();
}

Problems checkShape(const Json& json) {
    if (!json.isObject()) {
        return {Problem::error({}, Tr::tr("A run file is a JSON object in { }."))};
    }
    const Json& version = json[kVersion.key];
    // Nothing else in a newer file can be judged.
    if (version.isNumber() && version.text().toDouble() > kCurrentVersion) {
        return {Problem::error(
            {kVersion.key},
            Tr::tr("This is a version %1 run file, which needs a newer Stepwatch. This one reads version %2.")
                .arg(version.text())
                .arg(kCurrentVersion))};
    }
    Fields fields{kVersion,
                  kName,
                  kProject,
                  kCommand,
                  kWorkdir,
                  kEnvironment,
                  kFramework,
                  kRecordTensors,
                  kStopGrace,
                  kRetries,
                  target_fields::kTarget,
                  strategy_fields::kStrategy,
                  sweep_fields::kSweep};
    for (const ConfigKind* kind : attachableKinds()) {
        fields.push_back({.key = kind->name, .type = Field::Type::Object});
    }
    Problems problems = checkObject(fields, json);
    if (version.isAbsent() || (version.isNumber() && version.text().toDouble() != kCurrentVersion)) {
        problems << Problem::error({kVersion.key},
                                   Tr::tr(R"(A run file needs "version": %1.)").arg(kCurrentVersion));
    }
    if (json[kCommand.key].isAbsent()) {
        problems << Problem::error({kCommand.key},
                                   Tr::tr(R"(A run file needs a command, such as ["python3", "train.py"].)"));
    }
    return problems;
}

/// The form expands `~` as a shell here would, which on another machine is seldom what was meant.
Problems checkOwnHome(const RunFile& file) {
    QStringList words = file.command();
    const QString home = QDir::homePath() + u'/';
    if (file.target().host().isEmpty() || home.size() <= 2 || words.filter(home).isEmpty()) {
        return {};
    }
    return {Problem::warning({kCommand.key},
                             Tr::tr("%1 is your home on this machine. For the one on %2, write %3.")
                                 .arg(QDir::homePath(), file.target().host(), kHomeWord))
                .fixedBy(Tr::tr("Use %1").arg(kHomeWord),
                         Json::strings(words.replaceInStrings(home, kHomeWord + u'/')))};
}

Problems checkRetries(const RunFile& file) {
    if (toInteger(file.value(kRetries)).value_or(0) != file.retries()) {
        return {Problem::error({kRetries.key}, Tr::tr("Give a number from 0 to %1.").arg(kMostRetries))};
    }
    if (file.retries() > 0 && file.target().hosts().size() > 1) {
        return {Problem::error(
                    {kRetries.key},
                    Tr::tr("Several SSH hosts cannot agree on a retry by themselves. Use Resume instead."))
                    .fixedByRemoval()};
    }
    return {};
}

Problems checkFitOfStrategy(const RunFile& file) {
    const Strategy strategy = file.strategy();
    const Target target = file.target();
    const qsizetype hosts = target.hosts().size();
    Problems problems;
    if (std::ssize(strategy.processes(target.machineCount())) < hosts) {
        problems << Problem::error({target_fields::kTarget.key, target_fields::kMoreHosts.key},
                                   Tr::tr("The layout has too few processes for %1 hosts.").arg(hosts));
    }
    problems += target.kind().checkLayout(file);
    const QString first = QFileInfo(file.command().value(0)).fileName();
    if (strategy.family == Strategy::Family::Torchrun &&
        (first == "torchrun"_L1 || file.command().contains("torch.distributed.run"_L1))) {
        problems << Problem::error(
            {kCommand.key},
            Tr::tr(
                "The layout adds torchrun itself. Write the command of one rank, such as python3 train.py."));
    }
    for (const QString& name : {u"CUDA_VISIBLE_DEVICES"_s, u"TF_CONFIG"_s}) {
        const bool isOurs = name == "TF_CONFIG"_L1
                                ? strategy.isCluster()
                                : target.kind().traits().assignsGpus && !strategy.name.isEmpty();
        if (const JsonPath path{kEnvironment.key, name}; isOurs && !file.json().at(path).isAbsent()) {
            problems << Problem::error(path, Tr::tr("The layout sets %1 for each process.").arg(name))
                            .fixedByRemoval();
        }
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
    return nameOfRun(m_json);
}

QStringList RunFile::command() const {
    return value(kCommand).texts();
}

QString RunFile::workdir() const {
    const QString& given = value(kWorkdir).text();
    if (!workdirIsHere()) {
        return given.isEmpty() ? u"~"_s : given;
    }
    return given.isEmpty() ? QDir::currentPath() : absoluteFolder(given, m_baseFolder);
}

QString RunFile::script() const {
    const QString second = command().value(1);
    return startsWithPython() && second.endsWith(".py"_L1) && !second.contains(u'{') ? second : QString();
}

bool RunFile::startsWithPython() const {
    static const QRegularExpression python(uR"((\A|/)python[\d.]*\z)"_s);
    return command().value(0).contains(python);
}

const Framework& RunFile::framework() const {
    return Framework::named(value(kFramework).text());
}

Json RunFile::attached(const ConfigKind& kind) const {
    if (&kind == &hookKind() && recordsTensors() && m_json[kind.name].keys().isEmpty()) {
        return usualRecording();
    }
    return m_json[kind.name].isObject() ? m_json[kind.name] : Json();
}

CheckOptions RunFile::checkOptions(CheckOptions base) const {
    base.framework = framework().name;
    base.folder = workdir();
    base.run = m_json;
    base.usesOwnHook = recordsTensors();
    return base;
}

std::chrono::milliseconds RunFile::stopGrace() const {
    const double seconds = textOrFallback(m_json, kStopGrace).toDouble();
    return std::chrono::milliseconds(qRound(std::clamp(seconds, 0.0, kLongestGraceSeconds) * 1000));
}

std::chrono::milliseconds RunFile::leftoverGrace() const {
    return value(kStopGrace).isAbsent() ? std::chrono::seconds(5) : stopGrace();
}

int RunFile::retries() const {
    return static_cast<int>(std::clamp<qint64>(toInteger(value(kRetries)).value_or(0), 0, kMostRetries));
}

bool RunFile::takesCheckpoint() const {
    return std::ranges::any_of(command() + value(kEnvironment).texts(),
                               [](const QString& word) { return splitAtCheckpoint(word).size() > 1; });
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
        problems << Problem::error({kCommand.key}, Tr::tr("Enter the command that starts the training."));
    }
    problems +=
        under({target_fields::kTarget.key}, file.target().check()) + checkOwnHome(file) + checkSweep(file) +
        checkRetries(file) +
        under({strategy_fields::kStrategy.key}, checkStrategy(file.value(strategy_fields::kStrategy)));
    static const QRegularExpression isolating(uR"(\A-[A-Za-z]*[ESI][A-Za-z]*\z)"_s);
    if (const QString flag = file.command().value(1);
        file.recordsTensors() && file.startsWithPython() && flag.contains(isolating)) {
        problems << Problem::warning(
            {kRecordTensors.key},
            Tr::tr("With %1, Python does not load the hook, and nothing is recorded.").arg(flag));
    }
    RunFile overLayouts = file; // a grid changes nothing about the processes
    overLayouts.set(sweep_fields::kSweep,
                    Json::object({{sweep_fields::kStrategies.key,
                                   file.value(sweep_fields::kSweep)[sweep_fields::kStrategies.key]}}));
    for (const RunFile& member : expandSweep(overLayouts)) {
        for (const Problem& problem : checkFitOfStrategy(member)) {
            problems += problems.contains(problem) ? Problems() : Problems{problem};
        }
    }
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

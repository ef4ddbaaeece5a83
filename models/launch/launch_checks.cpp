#include "models/launch/launch_checks.h"

#include "models/base/tr.h"
#include "models/config/run/sweep.h"
#include "models/config/run/sweep_reach.h"
#include "models/hosts/host.h"
#include "models/launch/attachments.h"
#include "models/launch/backend.h"
#include "models/sources/schemes.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace run_fields;

const JsonPath kHostPath{u"target"_s, u"host"_s};
const JsonPath kStrategyPath{u"strategy"_s, u"name"_s};

/// Empty if a placeholder hides it.
QString plainProgram(const RunFile& file) {
    const QString program = file.command().value(0);
    return program.contains(u'{') ? QString() : program;
}

Problems checkLocalCommand(const RunFile& file) {
    // Set-up lines may change the PATH, so then only the launch can tell.
    if (plainProgram(file).isEmpty() ||
        !loadHostProfile({}).value_or(HostProfile()).setup.trimmed().isEmpty()) {
        return {};
    }
    if (const Result<QString> found = findProgram(file); !found) {
        return {Problem::error({kCommand.key}, found.error().message)};
    }
    return {};
}

Problems checkSweptScript(const RunFile& file, const Location& workdir) {
    constexpr qint64 kLargestScriptBytes = 1 << 18;
    const QString script = shellScriptOf(file.command());
    if (script.isEmpty() || !isSweep(file)) {
        return {};
    }
    const QString path = workdir.withPath(QDir(workdir.path()).filePath(script)).toString();
    const Result<QByteArray> text = sourceFor(workdir)->readOne({path, 0, kLargestScriptBytes});
    return text && text->size() < kLargestScriptBytes
               ? checkReachThroughScript(file, QString::fromUtf8(*text))
               : Problems();
}

/// An attached config's flags come last, and so would win.
Problems checkSweepAgainstAttachments(const RunFile& file) {
    Problems problems;
    const QStringList swept = sweptKeys(file);
    for (const QString& argument :
         swept.isEmpty() ? QStringList() : attachmentsOf(file, {.root = kRunDirWord}).arguments) {
        if (const QString flag = argument.section(u'=', 0, 0);
            flag.startsWith(u'-') && swept.contains(flag)) {
            problems << Problem::error(
                pathOfSweptKey(flag, file),
                Tr::tr("%1 would not reach the program, since an attached config sets it too.").arg(flag));
        }
    }
    return problems;
}

HostQuestions questionsFor(const RunFile& file) {
    const Target target = file.target();
    const bool isCopied = target.copiesWorkdir();
    const QString program = plainProgram(file);
    HostQuestions questions{
        .python = false,
        .devices = std::ranges::any_of(expandSweep(file),
                                       [](const RunFile& member) {
                                           return member.strategy().gpus > 0 ||
                                                  member.strategy().family == Strategy::Family::Tpu;
                                       }),
        .backend = &backendOf(target),
        .portCount = target.hosts().size() > 1 ? static_cast<int>(file.strategy().processes(1).size()) : 0,
        .workdir = isCopied ? QString() : file.workdir(),
        .program = isCopied && program.contains(u'/') && !program.startsWith(u'/') ? QString() : program,
        .script = file.workdirIsHere() ? QString() : file.script()};
    if (const Json& path = file.value(kEnvironment)[u"PATH"_s]; path.isString()) {
        questions.program = path.text().contains(u'{') ? QString() : questions.program;
        questions.searchPath = path.text();
    }
    return questions;
}

Problems checkBasics(const RunFile& file, const HostReport& report) {
    const QString host = hostLabel(report.host);
    Problems problems;
    if (!report.canWriteRuns) {
        problems << Problem::error(
            kHostPath, Tr::tr("You may not write to %1 on %2. Choose another runs folder in its profile.")
                           .arg(report.runsFolder, host));
    }
    if (report.missing.contains("folder"_L1)) {
        problems << Problem::error({kWorkdir.key},
                                   Tr::tr("There is no folder at %1 on %2.").arg(report.workdir, host));
    }
    if (report.missing.contains("program"_L1)) {
        problems << Problem::error({kCommand.key},
                                   Tr::tr("The program %1 was not found on %2. If it comes from conda or a "
                                          "module, add that to the host's set-up lines.")
                                       .arg(plainProgram(file), host));
    }
    if (report.missing.contains("script"_L1)) {
        problems << Problem::error(
            {kCommand.key}, Tr::tr("There is no %1 in %2 on %3.").arg(file.script(), report.workdir, host));
    }
    const Target target = file.target();
    QStringList needed = backendOf(target).neededTools(file) << u"awk"_s;
    if (target.copiesWorkdir()) {
        needed << u"tar"_s;
    }
    for (const QString& tool : report.missingTools) {
        if (needed.contains(tool)) {
            problems << Problem::error(kHostPath,
                                       Tr::tr("This launch needs %1, which %2 lacks.").arg(tool, host));
        }
    }
    return problems;
}

/// Most drivers show a process only the first MIG slice that it is given. Who names slices knows theirs.
bool joinsSlices(const RunFile& member, const HostReport& report, int gpusTaken) {
    return !report.visibleGpus && member.value(kEnvironment)[u"CUDA_VISIBLE_DEVICES"_s].isAbsent() &&
           usableGpus(member, report).value(gpusTaken - 1).startsWith("MIG-"_L1) &&
           std::ranges::any_of(member.strategy().processes(1),
                               [](const PlannedProcess& process) { return process.gpuCount > 1; });
}

Problems checkDevices(const RunFile& member, int runsAtOnce, const std::vector<HostReport>& reports) {
    const Strategy strategy = member.strategy();
    if (strategy.family == Strategy::Family::Tpu && !reports.front().hasTpu &&
        member.value(kEnvironment)[u"TPU_NAME"_s].isAbsent()) {
        return {Problem::error(kStrategyPath,
                               Tr::tr("%1 needs a TPU, and %2 has none. For one elsewhere, set TPU_NAME.")
                                   .arg(strategy.name, hostLabel(reports.front().host)))};
    }
    if (member.target().kind().traits().assignsGpus) {
        return {};
    }
    Problems problems;
    const std::vector<int> needed = strategy.gpusNeeded(static_cast<int>(reports.size()));
    for (std::size_t index = 0; index < reports.size(); ++index) {
        const HostReport& report = reports[index];
        const qsizetype usable = usableGpus(member, report).size();
        const QString has = usable == 0 ? (Tr::tr("It has none to use.") + u' ' + report.gpuError).trimmed()
                                        : Tr::tr("It has %1 to use.").arg(usable);
        if (needed[index] > usable) {
            problems << Problem::error(kStrategyPath,
                                       Tr::tr("%1 needs %n GPU(s) on %2. %3", nullptr, needed[index])
                                           .arg(strategy.name, hostLabel(report.host), has));
        } else if (qsizetype{needed[index]} * runsAtOnce > usable) {
            problems << Problem::error(
                {sweep_fields::kSweep.key, sweep_fields::kLimit.key},
                Tr::tr("%1 runs of %2 at once need %n GPU(s) on %3. %4", nullptr, needed[index] * runsAtOnce)
                    .arg(QString::number(runsAtOnce), strategy.name, hostLabel(report.host), has));
        } else if (joinsSlices(member, report, needed[index] * runsAtOnce)) {
            problems << Problem::error(
                kStrategyPath,
                Tr::tr("%1 gives a process several GPUs, and %2 has too few whole ones. Most drivers let a "
                       "process use only one MIG slice.")
                    .arg(strategy.name, hostLabel(report.host)));
        }
    }
    return problems;
}

} // namespace

Result<QString> findProgram(const RunFile& file) {
    const QString program = file.command().value(0);
    const QDir workdir(file.workdir());
    if (program.contains(u'/')) {
        const QFileInfo found(workdir.filePath(program));
        if (!found.isFile()) {
            return failure(Tr::tr("There is no program at %1.").arg(QDir::cleanPath(found.filePath())));
        }
        if (!found.isExecutable()) {
            return failure(
                Tr::tr("%1 is not executable. Put its interpreter in front, such as python3.").arg(program));
        }
        return found.filePath();
    }
    const Json& ownPath = file.value(kEnvironment)[u"PATH"_s];
    const QString path =
        ownPath.isString() ? ownPath.text() : qEnvironmentVariable("PATH", u"/usr/bin:/bin"_s);
    for (const QString& folder : path.split(u':')) {
        const QFileInfo found(QDir(workdir.filePath(folder)).filePath(program));
        if (found.isFile() && found.isExecutable()) {
            return found.filePath();
        }
    }
    return failure(
        workdir.exists(program)
            ? Tr::tr("%1 is not on the PATH. Write ./%1, or put its interpreter in front, such as python3.")
                  .arg(program)
            : Tr::tr("The program %1 was not found on the PATH.").arg(program));
}

Problems checkOnDisk(const RunFile& file) {
    Problems problems = checkSweepAgainstAttachments(file);
    if (!file.workdirIsHere()) {
        return problems;
    }
    const QFileInfo workdir(file.workdir());
    if (!workdir.isDir()) {
        return {Problem::error({kWorkdir.key}, Tr::tr("There is no folder at %1.").arg(workdir.filePath()))};
    }
    if (!workdir.isExecutable()) {
        return {Problem::error({kWorkdir.key},
                               Tr::tr("You may not enter the folder %1.").arg(workdir.filePath()))};
    }
    problems += checkSweptScript(file, Location::onHost({}, workdir.filePath()));
    if (const QString script = file.script(); !script.isEmpty() && !QDir(workdir.filePath()).exists(script)) {
        problems << Problem::warning({kCommand.key},
                                     Tr::tr("There is no %1 in %2.").arg(script, workdir.filePath()));
    }
    if (!file.target().host().isEmpty()) {
        return problems;
    }
    problems += checkLocalCommand(file);
    for (const ConfigKind* kind : attachableKinds()) {
        if (const Json config = file.attached(*kind); config.isObject()) {
            problems += under({kind->name}, kind->checkDisk(config, file.checkOptions()));
        }
    }
    return problems;
}

Result<std::vector<HostReport>> surveyHosts(const RunFile& file) {
    const HostQuestions questions = questionsFor(file);
    std::vector<HostReport> reports;
    for (const QString& host : file.target().hosts()) {
        Result<HostReport> report = loadHostProfile(host).and_then(
            [&](const HostProfile& profile) { return probeHost(host, profile, questions); });
        if (!report) {
            return failure(report.error());
        }
        reports.push_back(std::move(*report));
    }
    return reports;
}

Problems checkAgainstHosts(const RunFile& file, const std::vector<HostReport>& reports) {
    Problems problems = backendOf(file.target()).checkHost(file, reports.front());
    for (const HostReport& report : reports) {
        problems += checkBasics(file, report);
        if (!file.workdirIsHere()) {
            problems += checkSweptScript(file, Location::onHost(report.host, report.workdir));
        }
    }
    for (const RunFile& member : expandSweep(file)) {
        for (const Problem& problem : checkDevices(member, sweepLimit(file), reports)) {
            problems += problems.contains(problem) ? Problems() : Problems{problem};
        }
    }
    return problems;
}

QStringList usableGpus(const RunFile& file, const HostReport& report) {
    QStringList present;
    std::ranges::transform(report.gpus, std::back_inserter(present), &HostReport::Gpu::index);
    const Json& own = file.value(kEnvironment)[u"CUDA_VISIBLE_DEVICES"_s];
    if (present.isEmpty() || (own.isAbsent() && !report.visibleGpus)) {
        return present;
    }
    QStringList listed = commaItems(own.isAbsent() ? Json(*report.visibleGpus) : own);
    // A split card's number stands for its first slice.
    std::ranges::transform(report.gpus, std::back_inserter(present), &HostReport::Gpu::slicedFrom);
    // CUDA stops at the first that names no GPU.
    listed.erase(std::ranges::find_if(listed,
                                      [&present](const QString& name) {
                                          return !present.contains(name) && !name.startsWith("GPU-"_L1) &&
                                                 !name.startsWith("MIG-"_L1);
                                      }),
                 listed.end());
    return listed;
}

} // namespace stepwatch

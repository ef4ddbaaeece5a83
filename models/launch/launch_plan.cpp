#include "models/launch/launch_plan.h"

#include "models/base/paths.h"
#include "models/config/editing/opened_config.h"
#include "models/config/machine/machine_kind.h"
#include "models/config/run/sweep.h"
#include "models/launch/job_script.h"
#include "models/launch/launch_checks.h"
#include "models/text/json_text.h"
#include "models/text/shell_words.h"

#include <QDir>
#include <QRandomGenerator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using Kind = Target::Kind;

QString folderName(const QString& text, const QString& fallback) {
    static const QRegularExpression unsafe(uR"([^a-z0-9._]+)"_s);
    static const QRegularExpression edges(uR"(\A[-.]+|[-.]+\z)"_s);
    const QString name = text.toLower().replace(unsafe, u"-"_s).left(48).remove(edges);
    return name.isEmpty() ? fallback : name;
}

QString randomHex(int digits) {
    return u"%1"_s.arg(QRandomGenerator::system()->generate64(), 16, 16, '0'_L1).left(digits);
}

/// What each machine is called below `hosts/`. Slurm's nodes are not known yet.
QStringList machineNames(const Target& target, const std::vector<HostReport>& reports) {
    QStringList names;
    for (int index = 0; index < target.machineCount(); ++index) {
        const QString name =
            target.kind() == Kind::Slurm
                ? u"node-%1"_s.arg(index)
                : folderName(target.kind() == Kind::Ssh ? reports[index].host.section(u'@', -1)
                                                        : reports[index].machineName,
                             u"localhost"_s);
        names << (names.contains(name) ? u"%1-%2"_s.arg(name).arg(index) : name);
    }
    return names;
}

/// Plans one run after another.
class Planner {
public:
    Planner(const RunFile& file, const std::vector<HostReport>& reports, const CopyPlan& copy)
        : m_reports(reports), m_target(file.target()), m_machines(machineNames(m_target, reports)),
          m_members(expandSweep(file)), m_plan{.file = file, .copy = copy} {
        if (isSweep(file)) {
            m_plan.sweepFolder = paths::join(reports.front().runsFolder, u".sweep-"_s + randomHex(12));
        }
        for (const HostReport& report : reports) {
            m_plan.hosts.push_back({report.host});
        }
        for (const RunFile& member : m_members) {
            m_gpusPerSlot =
                std::max(m_gpusPerSlot,
                         sharesHost() && sweepLimit(file) > 1 ? member.strategy().gpusNeeded(1).front() : 0);
        }
    }

    LaunchPlan plan() && {
        for (std::size_t number = 0; number < m_members.size(); ++number) {
            addRun(number);
        }
        if (m_target.kind() == Kind::Slurm) {
            m_plan.slurm = slurmSubmissionFor(
                m_plan.file, m_plan.sweepFolder.isEmpty() ? m_plan.hosts.front().folders.front().layout.root
                                                          : m_plan.sweepFolder);
        }
        return std::move(m_plan);
    }

private:
    bool sharesHost() const { return !m_plan.sweepFolder.isEmpty() && m_target.kind() != Kind::Slurm; }

    void addRun(std::size_t number) {
        RunFile file = m_members[number];
        file.set(run_fields::kWorkdir, file.workdir());
        const QString name = u"%1-%2-%3"_s.arg(m_now.toString(u"yyyyMMdd-HHmmss"_s),
                                               folderName(file.name(), u"run"_s), randomHex(6));
        const Strategy strategy = file.strategy();
        const std::vector<PlannedProcess> processes = strategy.processes(m_target.machineCount());
        // A millisecond apart, so that a sweep is listed in its order.
        RunMarker marker{.name = file.name(),
                         .created = m_now.addMSecs(static_cast<qint64>(number)),
                         .ranks = strategy.ranks,
                         .isInSweep = !m_plan.sweepFolder.isEmpty(),
                         .sweep = m_plan.sweepFolder.section(u'-', -1),
                         .copyNotes = m_copyNotes};
        if (m_target.kind() == Kind::Slurm) {
            marker.slurmFolder = m_plan.sweepFolder.isEmpty() ? name : paths::name(m_plan.sweepFolder);
        }
        for (const PlannedProcess& process : processes) {
            const HostReport* own = m_reports.size() > 1 ? &m_reports[process.machine] : nullptr;
            marker.processes.push_back(
                {process.name(), m_machines[process.machine],
                 own == nullptr ? QString() : paths::onHost(own->host, paths::join(own->runsFolder, name))});
        }
        const QString alias = u"/tmp/stepwatch-profiler-"_s + randomHex(16);
        for (std::size_t host = 0; host < m_reports.size(); ++host) {
            marker.layout = marker.layoutOf(host).at(paths::join(m_reports[host].runsFolder, name));
            const Attachments attachments = attachmentsOf(file, marker.layout, alias);
            const JobSetting setting{
                file,         marker, m_reports[host], attachments, workdirOn(m_reports[host], marker.layout),
                m_gpusPerSlot};
            m_plan.hosts[host].folders.push_back(folderFor(setting, processes, number));
        }
    }

    /// A preview has not asked the host.
    std::optional<CopyPlace> plannedPlaceOn(const HostReport& report) const {
        for (const Transfer& transfer : m_plan.copy.transfers) {
            if (transfer.place && transfer.place->host == report.host) {
                return transfer.place;
            }
        }
        return copyPlaceOn(report, m_target);
    }

    QString workdirOn(const HostReport& report, const RunLayout& layout) const {
        if (!m_target.copiesWorkdir()) {
            return report.host.isEmpty() ? m_plan.file.workdir() : report.workdir;
        }
        const std::optional<CopyPlace> place = copyPlaceOn(report, m_target);
        return place ? place->folder : layout.copiedWorkdir();
    }

    PlannedFolder folderFor(const JobSetting& setting, const std::vector<PlannedProcess>& processes,
                            std::size_t number) const {
        const RunMarker& marker = setting.marker;
        const RunLayout& layout = marker.layout;
        PlannedFolder folder{layout, setting.workdir, setting.attachments.files, setting.attachments.folders};
        if (!setting.attachments.profilerAlias.isEmpty()) {
            folder.emptyFolders << layout.profilerFolder();
        }
        std::vector<qsizetype> portsTaken(m_reports.size());
        for (std::size_t index = 0; index < processes.size(); ++index) {
            const int machine = processes[index].machine;
            if (marker.isSlurm() || m_machines[machine] == layout.host) {
                std::ranges::move(jobFilesFor(setting, index), std::back_inserter(folder.files));
            }
            // Hosts that share no folder cannot tell each other their ports.
            if (m_reports.size() > 1) {
                const HostReport& report = m_reports[machine];
                folder.files.push_back(
                    {marker.layoutOf(index).address(),
                     u"%1:%2\n"_s.arg(report.address, report.freePorts.value(portsTaken[machine]++))});
            }
        }
        folder.files.push_back({layout.configFile(u"plan.sh"_s), supervisorSettings(setting, number)});
        if (marker.isSlurm()) {
            QString names;
            for (const Attachments::File& file : folder.files) {
                names += paths::relative(file.path, layout.attemptFolder()) + u'\n';
            }
            folder.files.push_back({layout.configFile(u"files"_s), names});
        }
        folder.files.push_back({layout.runFile(), formatJson(setting.file.json()) + u'\n', true});
        if (marker.isInSweep) {
            RunFile sweep = m_plan.file;
            sweep.set(run_fields::kWorkdir, sweep.workdir());
            folder.files.push_back({layout.sweepFile(), formatJson(sweep.json()) + u'\n', true});
        }
        folder.files.push_back({layout.marker(), formatJson(marker.toJson()) + u'\n'});
        return folder;
    }

    /// See start.sh.
    QString supervisorSettings(const JobSetting& setting, std::size_t number) const {
        QStringList all;
        for (std::size_t index = 0; index < setting.marker.processes.size(); ++index) {
            all << paths::relative(setting.marker.layoutOf(index).processFolder(),
                                   setting.marker.layout.attemptFolder());
        }
        QString text;
        const auto set = [&text](const QString& name, const QString& value, bool applies = true) {
            text += applies ? u"sw_%1=%2\n"_s.arg(name, shellQuote(value)) : QString();
        };
        set(u"all"_s, all.join(u' '));
        set(u"grace"_s, QString::number(setting.file.stopGrace().count() / 10));
        set(u"workdir"_s, setting.workdir);
        const std::optional<CopyPlace> place = plannedPlaceOn(setting.report);
        set(u"copy_record"_s, place ? place->codeFolder() : setting.marker.layout.launchCodeFolder(),
            m_target.copiesWorkdir());
        set(u"link"_s, setting.attachments.profilerAlias, !setting.attachments.profilerAlias.isEmpty());
        set(u"cluster"_s, u"yes"_s, setting.file.strategy().isCluster());
        set(u"slurm"_s, u"yes"_s, setting.marker.isSlurm());
        set(u"sweep"_s, m_plan.sweepFolder, sharesHost());
        set(u"turn"_s, QString::number(number), sharesHost());
        set(u"slots"_s, QString::number(sweepLimit(m_plan.file)), sharesHost());
        return text;
    }

    const std::vector<HostReport>& m_reports;
    const Target m_target;
    const QStringList m_machines;
    const std::vector<RunFile> m_members;
    const QDateTime m_now = QDateTime::currentDateTime();
    int m_gpusPerSlot = 0;
    LaunchPlan m_plan;
    const CopyNotes m_copyNotes = m_plan.copy.notes();
};

Result<RunFile> withMachineConfig(RunFile file) {
    return loadHostProfile(file.target().host())
        .and_then([&file](const HostProfile& profile) -> Result<RunFile> {
            if (profile.machineConfig.isEmpty() || file.attached(machineKind()).isObject()) {
                return file;
            }
            const QString path = absoluteFolder(profile.machineConfig, QDir::homePath());
            return loadConfigValue(path, machineKind()).map([&file](const Json& config) {
                file.set({machineKind().name}, config);
                return file;
            });
        });
}

Result<> refuseErrors(const Problems& problems) {
    return hasErrors(problems) ? failure(errorLines(problems)) : Result<>();
}

} // namespace

QString LaunchPlan::preview() const {
    std::vector<std::pair<QString, QString>> scripts;
    if (slurm) {
        scripts.emplace_back(joinWords(QStringList{u"sbatch"_s} + slurm->arguments), slurm->script);
    }
    for (const HostPlan& host : hosts) {
        for (const PlannedFolder& folder : host.folders) {
            for (const Attachments::File& script : folder.files) {
                if (script.path.endsWith("/job.sh"_L1) || script.path.endsWith("/rank.sh"_L1)) {
                    scripts.emplace_back(paths::onHost(host.host, script.path), script.text);
                }
            }
        }
    }
    QStringList parts;
    for (const auto& [title, text] : scripts) {
        parts << (scripts.size() == 1
                      ? text
                      : u"### %1\n%2"_s.arg(QString(title).replace(u'\n', u"\n### "_s), text));
    }
    return parts.join(u'\n');
}

LaunchPlan planFor(const RunFile& file, const std::vector<HostReport>& reports, const CopyPlan& copy) {
    return Planner(file, reports, copy).plan();
}

QString sketchScripts(const RunFile& file, const HostProfile& profile) {
    if (hasErrors(checkRunFile(file))) {
        return {};
    }
    std::vector<HostReport> reports;
    for (const QString& host : file.target().hosts()) {
        reports.push_back({.host = host,
                           .profile = reports.empty() ? profile : HostProfile(),
                           .machineName = QSysInfo::machineHostName(),
                           .home = u"/"_s + kHomeWord,
                           .runsFolder = u"/"_s,
                           .visibleGpus = QString(),
                           .workdir = file.workdir()});
    }
    LaunchPlan plan = planFor(expandSweep(file, 1).front(), reports);
    const QString root = plan.hosts.front().folders.front().layout.root;
    if (plan.slurm && isSweep(file)) {
        plan.slurm = slurmSubmissionFor(file, u"{sweep_dir}"_s);
    }
    return plan.preview()
        .replace(root, kRunDirWord)
        .replace(u"/"_s + kHomeWord, kHomeWord)
        .replace("cd '~"_L1, u"cd '"_s + kHomeWord);
}

Result<LaunchPlan> planLaunch(const RunFile& file) {
    return refuseErrors(checkRunFile(file))
        .and_then([&file] { return withMachineConfig(file); })
        .and_then([](const RunFile& whole) {
            return refuseErrors(checkRunFile(whole) + checkOnDisk(whole))
                .and_then([&whole] { return surveyHosts(whole); })
                .and_then([&whole](const std::vector<HostReport>& reports) {
                    return refuseErrors(checkAgainstHosts(whole, reports))
                        .and_then([&] { return planCopy(whole, reports); })
                        .map([&](const CopyPlan& copy) { return planFor(whole, reports, copy); });
                });
        });
}

bool isRunFolderName(const QString& name) {
    static const QRegularExpression pattern(uR"(\A\d{8}-\d{6}-[a-z0-9._-]+-[0-9a-f]{6}\z)"_s);
    return name.contains(pattern);
}

} // namespace stepwatch

#include "models/launch/launch_plan.h"

#include "models/base/paths.h"
#include "models/config/editing/opened_config.h"
#include "models/config/machine/machine_kind.h"
#include "models/config/run/sweep.h"
#include "models/launch/backend.h"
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

QString folderName(const QString& text, const QString& fallback) {
    static const QRegularExpression unsafe(uR"([^a-z0-9._]+)"_s);
    static const QRegularExpression edges(uR"(\A[-.]+|[-.]+\z)"_s);
    const QString name = text.toLower().replace(unsafe, u"-"_s).left(48).remove(edges);
    return name.isEmpty() ? fallback : name;
}

QString randomHex(int digits) {
    return u"%1"_s.arg(QRandomGenerator::system()->generate64(), 16, 16, '0'_L1).left(digits);
}

/// What each machine is called below `hosts/`. One that is chosen only when the job starts gets a number.
QStringList machineNames(const Target& target, const std::vector<HostReport>& reports) {
    const auto nameOf = [](const HostReport& report) {
        return folderName(report.host.isEmpty() ? report.machineName : report.host.section(u'@', -1),
                          u"localhost"_s);
    };
    QStringList names;
    for (int index = 0; index < target.machineCount(); ++index) {
        const QString name =
            target.kind().traits().choosesMachines ? u"node-%1"_s.arg(index) : nameOf(reports[index]);
        names << (names.contains(name) ? u"%1-%2"_s.arg(name).arg(index) : name);
    }
    return names;
}

CopyHost copyHostOf(const HostReport& report) {
    return {report.host, report.home, report.runsFolder};
}

/// The list from which attempts.sh copies them for a retry or a requeue.
Attachments::File listOfAttemptFiles(const PlannedFolder& folder) {
    const RunLayout& layout = folder.layout();
    QString names;
    for (const Attachments::File& file : folder.files) {
        if (paths::isWithin(file.path, layout.attemptFolder())) {
            names += paths::relative(file.path, layout.attemptFolder()) + u'\n';
        }
    }
    return {layout.configFile(u"files"_s), names};
}

/// Comes last, since a backend may add to the settings and to the marker.
void addSettingsAndMarker(PlannedFolder& folder) {
    QString settings;
    for (const auto& [name, value] : folder.settings) {
        settings += u"sw_%1=%2\n"_s.arg(name, shellQuote(value));
    }
    folder.files.push_back({folder.layout().supervisorSettings(), settings});
    folder.files.push_back(listOfAttemptFiles(folder));
    folder.files.push_back({folder.layout().marker(), formatJson(folder.marker.toJson()) + u'\n'});
}

/// Plans one run after another.
class Planner {
public:
    Planner(const RunFile& file, const std::vector<HostReport>& reports, const CopyPlan& copy,
            const std::optional<Resumption>& resumption)
        : m_reports(reports), m_target(file.target()), m_machines(machineNames(m_target, reports)),
          m_members(expandSweep(file)), m_plan{.file = file, .copy = copy, .resumption = resumption} {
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
        m_backend.completePlan(m_plan);
        for (HostPlan& host : m_plan.hosts) {
            std::ranges::for_each(host.folders, addSettingsAndMarker);
        }
        return std::move(m_plan);
    }

private:
    bool sharesHost() const { return !m_plan.sweepFolder.isEmpty() && !m_backend.traits().hasQueue; }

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
                         .copyNotes = m_copyNotes,
                         .backend = &m_backend};
        for (const PlannedProcess& process : processes) {
            const HostReport* own = m_reports.size() > 1 ? &m_reports[process.machine] : nullptr;
            marker.processes.push_back(
                {process.name(), m_machines[process.machine],
                 own == nullptr ? std::nullopt
                                : std::optional(Location::onHost(own->host, rootOn(process.machine, name)))});
        }
        if (m_plan.resumption) {
            const RunMarker& earlier = m_plan.resumption->marker;
            marker.resumed = std::exchange(marker.created, earlier.created);
            marker.layout.attempt = earlier.layout.attempt + 1;
            marker.isInSweep = earlier.isInSweep;
            marker.sweep = earlier.sweep;
        }
        const QString alias = u"/tmp/stepwatch-profiler-"_s + randomHex(16);
        for (std::size_t host = 0; host < m_reports.size(); ++host) {
            marker.layout = marker.layoutOf(host).at(rootOn(host, name));
            const Attachments attachments = attachmentsOf(file, marker.layout, alias);
            const JobSetting setting{
                file,         marker, m_reports[host], attachments, workdirOn(m_reports[host], marker.layout),
                m_gpusPerSlot};
            m_plan.hosts[host].folders.push_back(folderFor(setting, processes));
        }
    }

    QString rootOn(std::size_t host, const QString& name) const {
        if (!m_plan.resumption) {
            return paths::join(m_reports[host].runsFolder, name);
        }
        const RunMarker& earlier = m_plan.resumption->marker;
        const std::vector<RunLayout> others = earlier.otherHosts();
        return (host == 0 || host > others.size() ? earlier.layout : others[host - 1]).onItsHost().root;
    }

    /// A preview has not asked the host.
    std::optional<CopyPlace> plannedPlaceOn(const HostReport& report) const {
        for (const Transfer& transfer : m_plan.copy.transfers) {
            if (transfer.place && transfer.place->host == report.host) {
                return transfer.place;
            }
        }
        return copyPlaceOn(copyHostOf(report), m_target);
    }

    QString workdirOn(const HostReport& report, const RunLayout& layout) const {
        if (!m_target.copiesWorkdir()) {
            return report.host.isEmpty() ? m_plan.file.workdir() : report.workdir;
        }
        const std::optional<CopyPlace> place = copyPlaceOn(copyHostOf(report), m_target);
        return place ? place->folder : layout.copiedWorkdir();
    }

    PlannedFolder folderFor(const JobSetting& setting, const std::vector<PlannedProcess>& processes) const {
        const RunMarker& marker = setting.marker;
        const RunLayout& layout = marker.layout;
        PlannedFolder folder{marker, setting.workdir, setting.attachments.files, setting.attachments.folders,
                             supervisorSettings(setting)};
        if (!setting.attachments.profilerAlias.isEmpty()) {
            folder.emptyFolders << layout.profilerFolder();
        }
        std::vector<qsizetype> portsTaken(m_reports.size());
        for (std::size_t index = 0; index < processes.size(); ++index) {
            const int machine = processes[index].machine;
            if (m_backend.traits().choosesMachines || m_machines[machine] == layout.host) {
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
        folder.files.push_back({layout.runFile(), formatJson(setting.file.json()) + u'\n', true});
        if (marker.isInSweep && !m_plan.resumption) {
            RunFile sweep = m_plan.file;
            sweep.set(run_fields::kWorkdir, sweep.workdir());
            folder.files.push_back({layout.sweepFile(), formatJson(sweep.json()) + u'\n', true});
        }
        return folder;
    }

    std::vector<std::pair<QString, QString>> supervisorSettings(const JobSetting& setting) const {
        QStringList all;
        for (std::size_t index = 0; index < setting.marker.processes.size(); ++index) {
            all << paths::relative(setting.marker.layoutOf(index).processFolder(),
                                   setting.marker.layout.attemptFolder());
        }
        std::vector<std::pair<QString, QString>> settings;
        const auto set = [&settings](const QString& name, const QString& value, bool applies = true) {
            if (applies) {
                settings.emplace_back(name, value);
            }
        };
        set(u"all"_s, all.join(u' '));
        set(u"grace"_s, QString::number(setting.file.stopGrace().count() / 10));
        set(u"patience"_s, QString::number(setting.file.leftoverGrace().count() / 10));
        set(u"retries"_s, QString::number(setting.file.retries()), setting.file.retries() > 0);
        set(u"takes_checkpoint"_s, u"yes"_s, setting.file.takesCheckpoint());
        set(u"scheduled"_s, u"yes"_s, m_backend.traits().choosesMachines);
        set(u"workdir"_s, setting.workdir);
        set(u"python"_s, setting.file.command().value(0), setting.file.startsWithPython());
        const std::optional<CopyPlace> place = plannedPlaceOn(setting.report);
        set(u"copy_record"_s, place ? place->codeFolder() : setting.marker.layout.launchCodeFolder(),
            m_target.copiesWorkdir());
        set(u"link"_s, setting.attachments.profilerAlias, !setting.attachments.profilerAlias.isEmpty());
        set(u"cluster"_s, u"yes"_s, setting.file.strategy().isCluster());
        return settings;
    }

    const std::vector<HostReport>& m_reports;
    const Target m_target;
    const Backend& m_backend = backendOf(m_target);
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

/// `scripts` come before those of the plan's processes.
QString previewOf(std::vector<ShownScript> scripts, const LaunchPlan& plan) {
    for (const HostPlan& host : plan.hosts) {
        for (const PlannedFolder& folder : host.folders) {
            for (const Attachments::File& script : folder.files) {
                if (script.path.endsWith("/job.sh"_L1) || script.path.endsWith("/rank.sh"_L1)) {
                    scripts.push_back({Location::onHost(host.host, script.path).toString(), script.text});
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

} // namespace

QString LaunchPlan::launchFolder() const {
    return sweepFolder.isEmpty() ? hosts.front().folders.front().layout().root : sweepFolder;
}

QString LaunchPlan::preview() const {
    return previewOf(backendOf(file.target()).preview(file, launchFolder()), *this);
}

LaunchPlan planFor(const RunFile& file, const std::vector<HostReport>& reports, const CopyPlan& copy,
                   const std::optional<Resumption>& resumption) {
    return Planner(file, reports, copy, resumption).plan();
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
    const LaunchPlan plan = planFor(expandSweep(file, 1).front(), reports);
    const QString root = plan.launchFolder();
    return previewOf(backendOf(file.target()).preview(file, isSweep(file) ? u"{sweep_dir}"_s : root), plan)
        .replace(root, kRunDirWord)
        .replace(u"/"_s + kHomeWord, kHomeWord)
        .replace("cd '~"_L1, u"cd '"_s + kHomeWord);
}

Result<LaunchPlan> planLaunch(const RunFile& file, const std::optional<Resumption>& resumption) {
    return refuseErrors(checkRunFile(file))
        .and_then([&file] { return backendOf(file.target()).prepare(file); })
        .and_then(withMachineConfig)
        .and_then([&resumption](const RunFile& whole) {
            return refuseErrors(checkRunFile(whole) + checkOnDisk(whole))
                .and_then([&whole] { return backendOf(whole.target()).survey(whole); })
                .and_then([&](const std::vector<HostReport>& reports) {
                    std::vector<CopyHost> hosts;
                    std::ranges::transform(reports, std::back_inserter(hosts), copyHostOf);
                    return refuseErrors(checkAgainstHosts(whole, reports))
                        .and_then([&] { return planCopy(whole, hosts); })
                        .map([&](const CopyPlan& copy) { return planFor(whole, reports, copy, resumption); });
                });
        });
}

bool isRunFolderName(const QString& name) {
    static const QRegularExpression pattern(uR"(\A\d{8}-\d{6}-[a-z0-9._-]+-[0-9a-f]{6}\z)"_s);
    return name.contains(pattern);
}

} // namespace stepwatch

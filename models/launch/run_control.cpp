#include "models/launch/run_control.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/hosts/host.h"
#include "models/hosts/ssh_connection.h"
#include "models/launch/host_profiles.h"
#include "models/launch/journal.h"
#include "models/launch/launch_plan.h"
#include "models/launch/launch_records.h"
#include "models/launch/process_status.h"
#include "models/launch/run_folder.h"
#include "models/launch/slurm_queue.h"
#include "models/launch/slurm_status.h"
#include "models/sources/link_check.h"
#include "models/sources/schemes.h"
#include "models/text/shell_words.h"

#include <QDeadlineTimer>

#include <thread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

/// Slurm's own grace period is 30 s unless the cluster says otherwise.
constexpr auto kCancelPatience = 150s;

struct Found {
    RunMarker marker;
    LaunchedRun run;
};

/// The user has asked, so this logs in even where an automatic attempt would not.
Result<> reach(const QString& host) {
    return host.isEmpty() ? Result<>() : SshConnection::to(host).reach();
}

Result<Found> find(const QString& folder) {
    const std::shared_ptr<const Source> source = sourceFor(Location::parse(folder));
    return checkScheme(Location::parse(folder))
        .and_then([&] { return reach(paths::host(folder)); })
        .and_then([&] { return readRunMarker(*source, folder); })
        .and_then([&](const RunMarker& marker) {
            return readLaunchedRun(*source, folder).map([&marker](const LaunchedRun& run) {
                return Found{marker, run};
            });
        });
}

std::chrono::milliseconds graceOf(const RunMarker& marker) {
    return loadRunFileOf(marker.layout.root).value_or(RunFile()).stopGrace();
}

Result<> stopOnHost(const RunLayout& layout, const RunMarker& marker, const QString& blame = {}) {
    const std::chrono::milliseconds grace = graceOf(marker);
    Script script{.patience = 2 * std::chrono::ceil<std::chrono::seconds>(grace) + 120s};
    script.include(u"scripts/processes.sh"_s).include(u"host/stop.sh"_s);
    script.call({u"stop_run"_s, paths::withoutHost(layout.root), layout.at(u"."_s).hostFolder(),
                 QString::number(marker.version), QString::number(grace.count() / 10), blame});
    return outputOn(paths::host(layout.root), script).and_then([&layout](const QString& output) -> Result<> {
        const QString verdict = output.trimmed();
        if (verdict == "stranger"_L1) {
            return failure(Tr::tr("%1 was launched by another user.").arg(layout.root));
        }
        if (verdict == "copy"_L1) {
            return failure(
                Tr::tr("Cannot stop %1. It is a copy, made while the run was going.").arg(layout.root));
        }
        if (verdict.startsWith("survivor"_L1)) {
            return failure(Tr::tr("Process %1 of %2 did not end, even when killed.")
                               .arg(verdict.section(u' ', 1), layout.root));
        }
        return {};
    });
}

/// Goes on after a failure, so that one dead host does not keep the others running.
Result<> stopOtherHosts(const RunMarker& marker) {
    Result<> result;
    for (const RunLayout& other : marker.otherHosts()) {
        const Result<> stopped = stopOnHost(other, marker);
        result = result ? stopped : result;
    }
    return result;
}

/// A call of host/slurm.sh. Fails unless the job is in the queue and was submitted for this very folder,
/// since ids are used again.
Result<QStringList> wordsForSlurm(const RunMarker& marker, const QString& id, const QString& request,
                                  const QStringList& command) {
    const RunLayout& layout = marker.layout;
    const QString cluster = readSlurmCluster(*sourceFor(Location::parse(layout.root)), layout);
    const auto job = findSlurmJob(paths::host(layout.root), id, marker.slurmFolder, cluster);
    if (!job || !*job || (*job)->folder.isEmpty()) {
        return failure(job ? Tr::tr("Slurm no longer knows job %1. Use Run again.").arg(id)
                           : job.error().message);
    }
    const RunLayout there = layout.at(paths::withoutHost(layout.root));
    return QStringList{u"tell_slurm"_s, there.root, paths::join((*job)->folder, id.section(u'_', 1)),
                       paths::withoutHost(request), there.stopRequest()} +
           command + slurmClusterOptions(cluster) + QStringList{id};
}

void addStopRequest(const Source& source, const RunMarker& marker, Script& script) {
    const RunLayout& layout = marker.layout;
    if (!marker.isSlurm()) {
        script.text += u"(%1)\n"_s.arg(
            joinWords({u"ask_to_stop"_s, paths::withoutHost(layout.root), layout.at(u"."_s).hostFolder(),
                       QString::number(marker.version), u"0"_s, QString()}));
    } else if (const QString id = readSlurmJobId(source, layout);
               readSlurmStatus(source, marker, id).isActive()) {
        if (const Result<QStringList> words =
                wordsForSlurm(marker, id, layout.stopRequest(), {u"scancel"_s})) {
            script.call(*words);
        }
    }
}

Result<> tellSlurm(const Found& found, const QString& request, const QStringList& command) {
    const RunLayout& layout = found.marker.layout;
    const QString host = paths::host(layout.root);
    forgetSlurmAnswers(host);
    const Result<QStringList> words = wordsForSlurm(found.marker, found.run.slurmJob, request, command);
    if (!words) {
        return failure(words.error());
    }
    const Script script = Script().include(u"host/slurm.sh"_s).call(*words);
    const Result<QString> output = outputOn(host, script);
    forgetSlurmAnswers(host);
    if (output && output->trimmed() == "copy"_L1) {
        return failure(Tr::tr("%1 is a copy of the folder that job %2 belongs to.")
                           .arg(layout.root, found.run.slurmJob));
    }
    return output.map([](const QString&) {});
}

Result<> cancel(const Found& found) {
    const RunLayout& layout = found.marker.layout;
    const Result<> told = tellSlurm(found, layout.stopRequest(), {u"scancel"_s});
    if (!told && !find(layout.root).value_or(found).run.status.isActive()) { // it has ended meanwhile
        return {};
    }
    return told.and_then([&layout]() -> Result<> {
        for (const QDeadlineTimer deadline(kCancelPatience); !deadline.hasExpired();
             std::this_thread::sleep_for(250ms)) {
            if (const auto run = readLaunchedRun(*sourceFor(Location::parse(layout.root)), layout.root);
                !run || !run->status.isActive()) {
                return {};
            }
        }
        return failure(
            Tr::tr("Slurm has been told to cancel %1, but has not ended it yet.").arg(layout.root));
    });
}

/// Its supervisor is gone, as after a reboot, and has recorded no end. A host out of reach says nothing.
bool wasLost(RunMarker marker, const RunLayout& layout) {
    const std::shared_ptr<const Source> source = sourceFor(Location::parse(layout.root));
    const std::optional<Link> before = source->link();
    marker.layout = layout;
    const RunStatus status = readProcessStatus(*source, marker);
    return (status.state == RunState::Unknown || status.state == RunState::Failed) && !status.exitCode &&
           heldThroughout(before, source->link());
}

/// The first process that has failed on another host, as its number and exit code. Empty if there is none.
QString failureElsewhere(const RunMarker& marker, const QStringList& parts) {
    for (std::size_t index = 0; index < marker.processes.size(); ++index) {
        if (const QString& folder = marker.processes[index].folder; parts.contains(folder)) {
            const Journal journal =
                readJournal(*sourceFor(Location::parse(folder)), marker.layoutOf(index).at(folder));
            if (journal.exitCode.value_or(0) != 0 && !journal.stopped) {
                return u"%1 %2"_s.arg(index).arg(*journal.exitCode);
            }
        }
    }
    for (const RunLayout& other : marker.otherHosts()) {
        if (wasLost(marker, other)) {
            return u"%1 %2"_s.arg(other.process).arg(Journal::Blame::kLost);
        }
    }
    return {};
}

Result<> stopFound(const Found& found) {
    const QString& folder = found.marker.layout.root;
    const RunStatus& status = found.run.status;
    const Journal journal = readJournal(*sourceFor(Location::parse(folder)), found.marker.layout);
    if (status.state == RunState::Queued && !journal.supervisor && found.run.slurmJob.isEmpty()) {
        return failure(Tr::tr("%1 is still starting. Try again in a moment.").arg(folder));
    }
    Result<> result;
    if (found.marker.isSlurm()) {
        result = status.isActive() ? cancel(found) : result;
    } else if (status.isActive() || (found.marker.version > 1 && !journal.isDone)) { // orphans may be left
        result = stopOnHost(found.marker.layout, found.marker);
    }
    if (result && status.state == RunState::Unknown &&
        find(folder).value_or(found).run.status.state == RunState::Unknown) {
        result = failure(Tr::tr("Cannot stop %1. %2").arg(folder, status.detail));
    }
    const Result<> others = stopOtherHosts(found.marker);
    return result ? others : result;
}

} // namespace

void askToStop(const QStringList& folders) {
    std::map<QString, QStringList> byHost;
    for (const QString& folder : folders) {
        byHost[paths::host(folder)] << folder;
    }
    for (const auto& [host, own] : byHost) {
        if (!reach(host)) {
            continue;
        }
        forgetSlurmAnswers(host);
        const std::shared_ptr<const Source> source = sourceFor(Location::parse(own.front()));
        std::vector<ByteRange> markers;
        std::ranges::transform(own, std::back_inserter(markers), markerRange);
        Script script = Script()
                            .include(u"scripts/processes.sh"_s)
                            .include(u"host/stop.sh"_s)
                            .include(u"host/slurm.sh"_s);
        for (qsizetype index = 0; const Result<QByteArray>& bytes : source->read(markers)) {
            if (const Result<RunMarker> marker = parseRunMarker(bytes, own[index++])) {
                addStopRequest(*source, *marker, script);
            }
        }
        std::ignore = runOn(host, script);
        forgetSlurmAnswers(host);
    }
}

Result<> stopRun(const QString& folder) {
    const Result<Found> found = find(folder);
    for (const QString& other :
         found ? QStringList() : recordedElsewhere(folder)) { // they would wait for ever
        std::ignore = find(other).and_then(stopFound);
    }
    return found.and_then(stopFound);
}

Result<> requeueRun(const QString& folder) {
    return find(folder).and_then([&folder](const Found& found) -> Result<> {
        if (found.run.slurmJob.isEmpty()) {
            return failure(Tr::tr("%1 did not go through Slurm.").arg(folder));
        }
        if (found.run.status.state == RunState::Queued) {
            return failure(Tr::tr("%1 is waiting in the queue already.").arg(folder));
        }
        return tellSlurm(found, found.marker.layout.requeueRequest(), {u"scontrol"_s, u"requeue"_s})
            .map([&folder] { recordLaunch(folder); });
    });
}

Result<> deleteRun(const QString& folder) {
    return find(folder).and_then([&folder](const Found& found) -> Result<> {
        if (found.run.status.mayGoOn()) {
            return failure(Tr::tr("%1 may still be going. Stop it first.").arg(folder));
        }
        const QString name = paths::name(folder);
        if (!isRunFolderName(name) || !std::ranges::all_of(found.run.parts, [&name](const QString& part) {
                return paths::name(part) == name;
            })) {
            return failure(
                Tr::tr("%1 was renamed or not made by Stepwatch, so it is yours to delete.").arg(folder));
        }
        Result<> result = stopOtherHosts(found.marker);
        for (const QString& path : found.run.parts + QStringList{folder}) {
            result = result.and_then([&path] {
                return outputOn(paths::host(path), Script{.patience = 1h}
                                                       .include(u"host/delete.sh"_s)
                                                       .call({u"delete_run"_s, paths::withoutHost(path)}))
                    .map([](const QString&) {})
                    .map_error([&path](const Error& error) {
                        return error.reworded(Tr::tr("Cannot delete %1: %2").arg(path, error.message));
                    });
            });
        }
        return result.map([&folder] { forgetLaunch(folder); });
    });
}

Result<bool> settleRun(const QString& folder) {
    const std::shared_ptr<const Source> source = sourceFor(Location::parse(folder));
    return readLaunchedRun(*source, folder).and_then([&](const LaunchedRun& run) -> Result<bool> {
        if (!run.partOf.isEmpty() || run.status.silence != RunStatus::Silence::None) {
            return !run.status.mayGoOn();
        }
        return readRunMarker(*source, folder).and_then([&run](const RunMarker& marker) -> Result<bool> {
            if (!run.status.isActive()) {
                return stopOtherHosts(marker).map([] { return true; });
            }
            const QString blame = failureElsewhere(marker, run.parts);
            if (blame.isEmpty()) {
                return false;
            }
            return stopOnHost(marker.layout, marker, blame)
                .and_then([&marker] { return stopOtherHosts(marker); })
                .map([] { return true; });
        });
    });
}

} // namespace stepwatch

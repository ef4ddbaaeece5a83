#include "models/launch/kubernetes/pod_control.h"

#include "models/base/tr.h"
#include "models/hosts/host.h"
#include "models/launch/installer.h"
#include "models/launch/kubernetes/manifest.h"
#include "models/launch/kubernetes/pod_status.h"
#include "models/launch/run_folder.h"
#include "models/sources/link_check.h"
#include "models/sources/schemes.h"

#include <QDeadlineTimer>

#include <thread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch::kubernetes {
namespace {

constexpr auto kTimeBeyondGrace = 90s;

Result<> runInVolume(const Location& place, const Script& script) {
    return outputOnHostOf(place, script).map([](const QString&) {});
}

/// The folders of the runs of its sweep that are still there, the last first.
Result<QList<Location>> membersBeside(const RunMarker& marker) {
    const Location runs = marker.layout.location().parent();
    const QString sweep = (runs / Placement::of(marker).folderName).path();
    return outputOnHostOf(runs, Script().call({u"find"_s, sweep, u"-mindepth"_s, u"1"_s, u"-xtype"_s, u"d"_s,
                                               u"-printf"_s, u"%f %l\n"_s}))
        .map([&runs](const QString& lines) {
            QMap<int, Location> folders;
            for (const QString& line : lines.split(u'\n', Qt::SkipEmptyParts)) {
                folders.insert(-line.section(u' ', 0, 0).toInt(), runs / line.section(u'/', -1));
            }
            return folders.values();
        });
}

/// Adds the note of its fate to `script`. False if it may still be going.
bool noteEnd(const Source& source, const RunMarker& marker, Script& script) {
    const auto [status, unnoted] = readPodStatus(source, marker);
    if (!unnoted.isEmpty()) {
        script.call({u"put"_s, podFateOf(marker.layout.onItsHost()),
                     unnoted.reason + u'\n' + unnoted.message + u'\n'});
        script.call({u"rm"_s, u"-f"_s, u"--"_s, marker.layout.onItsHost().webhook()});
    }
    return !status.mayGoOn();
}

} // namespace

Result<> submitJob(const LaunchPlan& plan, const QList<Location>& folders) {
    const Volume volume = volumeOf(plan.file.target());
    const QString name = Placement::of(plan.hosts.front().folders.front().marker).job;
    const Result<QString> created = volume.create(jobFor(plan.file, plan.launchFolder(), name));
    forgetAnswers(volume);
    if (created) {
        return {};
    }
    if (created.error().code == Error::Code::Unreachable) {
        const Result<std::optional<Job>> job = findJob(volume, name);
        if (!job || *job) {
            return job ? Result<>()
                       : failure(Tr::tr("%1 The job may have been submitted all the same.")
                                     .arg(created.error().message));
        }
    }
    abandonLaunch(plan, folders);
    return failure(Tr::tr("Kubernetes refused the Job. %1").arg(created.error().message));
}

Result<> askPodsToStop(const std::vector<RunMarker>& markers, Urgency urgency) {
    Script script = Script().include(u"host/install.sh"_s);
    for (const RunMarker& marker : markers) {
        RunLayout layout = marker.layout.onItsHost();
        script.call({u"put"_s, layout.stopRequest(), {}});
        for (int node = 0; node < Placement::of(marker).nodes && urgency == Urgency::AtOnce; ++node) {
            layout.host = u"node-%1"_s.arg(node);
            script.call({u"put"_s, layout.hostFolder() + u"/kill-requested"_s, {}});
        }
    }
    return runInVolume(markers.front().layout.location(), script);
}

bool stopByDeletion(const Location& folder) {
    const Result<Volume> volume = Volume::parse(folder.shellName());
    if (!volume) {
        return false;
    }
    const QString label = kFolderLabel + u'=' + digestOf(folder.path());
    bool hasStopped = false;
    for (const auto& [name, job] :
         jobsIn(volume->get({u"jobs"_s, volume->selector(kRunRole, label)}).value_or(QJsonArray()))) {
        if (!job.hasEnded && volume->deleteJob(kRunRole, name)) {
            noteStopByDeletion(folder);
            hasStopped = true;
        }
    }
    const auto arePodsLeft = [&] {
        return !volume->get({u"pods"_s, volume->selector(kRunRole, label)}).value_or(QJsonArray()).isEmpty();
    };
    for (const QDeadlineTimer deadline(RunFile().stopGrace() + kTimeBeyondGrace);
         hasStopped && !deadline.hasExpired() && arePodsLeft();) {
        std::this_thread::sleep_for(1s);
    }
    if (hasStopped) { // the reader may have room now
        forgetAnswers(*volume);
        sourceFor(folder)->retryNow();
    }
    return hasStopped;
}

Result<> stopPods(const RunMarker& marker, Urgency urgency) {
    const Location folder = marker.layout.location();
    const std::shared_ptr<const Source> source = sourceFor(folder);
    const QDeadlineTimer deadline(loadRunFileOf(folder).value_or(RunFile()).stopGrace() + kTimeBeyondGrace);
    // The marker is read anew, since a retry may have begun another attempt.
    for (int asked = 0; !deadline.hasExpired(); std::this_thread::sleep_for(250ms)) {
        const Result<RunMarker> latest = readRunMarker(*source, folder);
        if (!latest) {
            return failure(latest.error());
        }
        if (!readPodStatus(*source, *latest).status.mayGoOn()) {
            return {};
        }
        if (std::exchange(asked, latest->layout.attempt) != latest->layout.attempt) {
            if (const Result<> told = askPodsToStop({*latest}, urgency); !told && !stopByDeletion(folder)) {
                return told;
            }
        }
    }
    return failure(Tr::tr("%1 has been asked to stop, but has not ended yet.").arg(marker.layout.root));
}

Result<bool> clearAwayJob(const RunMarker& marker) {
    const Location folder = marker.layout.location();
    const std::shared_ptr<const Source> source = sourceFor(folder);
    const std::optional<Link> before = source->link();
    const Placement place = Placement::of(marker);
    Script notes = Script().include(u"host/install.sh"_s);
    const qsizetype emptyLength = notes.text.size();
    // That of the caller may be from before a retry.
    const Result<RunMarker> own = readRunMarker(*source, folder);
    if (!own || !noteEnd(*source, *own, notes)) {
        return own.map([](const RunMarker&) { return false; });
    }
    const Result<std::optional<Job>> job = jobOfRun(marker);
    if (!job) { // under another path, it is not ours to clear away
        return job.error().code == Error::Code::Unreachable ? failure(job.error()) : Result<bool>(true);
    }
    const Result<QList<Location>> members =
        place.isInSweep() && *job ? membersBeside(marker) : QList<Location>();
    const bool haveAllEnded =
        members && std::ranges::all_of(*members, [&](const Location& member) {
            const Result<RunMarker> other = readRunMarker(*source, member);
            // It may have been resumed in a Job of its own.
            return other && (Placement::of(*other).job != place.job || noteEnd(*source, *other, notes));
        });
    if (!heldThroughout(before, source->link())) {
        return false;
    }
    // Without a Job there is nothing to lose, as for a folder that is another user's.
    const Result<> noted = notes.text.size() > emptyLength ? runInVolume(folder, notes) : Result<>();
    return (*job ? noted : Result<>())
        .and_then([&] { return Volume::parse(folder.shellName()); })
        .and_then([&](const Volume& volume) {
            const Result<> deleted =
                haveAllEnded && *job ? volume.deleteJob(kRunRole, place.job) : Result<>();
            forgetAnswers(volume);
            return deleted.map([] { return true; });
        });
}

} // namespace stepwatch::kubernetes

#include "models/launch/kubernetes/pod_status.h"

#include "models/base/tr.h"
#include "models/hosts/shell_route.h"
#include "models/launch/launch_records.h"
#include "models/launch/recorded_end.h"

using namespace Qt::StringLiterals;

namespace stepwatch::kubernetes {
namespace {

constexpr qint64 kCauseBytes = 4096;
/// A folder appears a moment before its Job.
constexpr qint64 kSubmissionSeconds = 30;
constexpr int kKilled = 137;

/// What the run's folder says of its latest attempt.
struct PodRecord {
    Journal journal;
    Cause end;
    Cause fate;
    bool wasAskedToStop = false;
};

Cause causeOfLines(const Result<QByteArray>& bytes) {
    const QString text = QString::fromUtf8(bytes.value_or(QByteArray()));
    return text.count(u'\n') < 2 ? Cause()
                                 : Cause{text.section(u'\n', 0, 0), text.section(u'\n', 1).trimmed()};
}

/// It stands for any attempt, since the folder could not be read. A new launch of the run removes the record.
constexpr int kAnyAttempt = 0;
const QString kStoppedState = u"STOPPED"_s;

bool wasStoppedByDeletion(const Location& folder) {
    return recordedJobEnd(folder, kAnyAttempt) == kStoppedState;
}

PodRecord readPodRecord(const Source& source, const RunLayout& layout, ByteRange::Use use) {
    std::vector<ByteRange> ranges = podStateRanges(layout);
    for (ByteRange& range : ranges) {
        range.use = use;
    }
    const std::vector<Result<QByteArray>> causes = source.read(ranges);
    return {readJournal(source, layout, use), causeOfLines(causes[0]), causeOfLines(causes[1]),
            source.examineOne(layout.stopRequest()).kind == Entry::Kind::File ||
                wasStoppedByDeletion(layout.location())};
}

QString withWordsOf(const Cause& cause, const QString& meaning) {
    return cause.message.isEmpty()
               ? meaning
               : meaning + u' ' + Tr::tr("Kubernetes says: %1").arg(sentenceOf(cause.message));
}

/// Nothing for a reason that tells no more than the journal.
std::optional<std::pair<RunStatus::Ending, QString>> meaningOfEnd(const Cause& cause,
                                                                  const Journal& journal) {
    using enum RunStatus::Ending;
    const QString& reason = cause.reason;
    if (reason == "Lacks"_L1) {
        return std::pair(
            Told,
            Tr::tr("The image lacks what Stepwatch's scripts need, so the training has not started: %1.")
                .arg(cause.message));
    }
    if (reason == "OOMKilled"_L1) {
        return std::pair(MemoryLimit, Tr::tr("Its pod used more memory than it had asked for."));
    }
    if (reason == "PreemptionByScheduler"_L1) {
        return std::pair(Preemption, withWordsOf(cause, Tr::tr("Its node was given to another pod.")));
    }
    if (u"Evicted EvictionByEvictionAPI TerminationByKubelet DeletionByTaintManager DeletionByPodGC"_s
            .split(u' ')
            .contains(reason)) {
        return std::pair(Machine, withWordsOf(cause, Tr::tr("Its pod was evicted.")));
    }
    if (reason == "Terminated"_L1) {
        return std::pair(Machine, Tr::tr("Its pod was evicted, preempted or deleted."));
    }
    if (reason == "Lost"_L1) {
        return std::pair(Machine, Tr::tr("The pod of %1 has vanished.").arg(cause.message));
    }
    if (cause.isEmpty() || reason == "Ended"_L1 || reason == "Retrying"_L1 || journal.exitCode) {
        return std::nullopt;
    }
    return std::pair(Told,
                     withWordsOf(cause, journal.supervisor
                                            ? Tr::tr("Its pod has failed (%1).").arg(reason)
                                            : Tr::tr("Its pod could not start the run (%1).").arg(reason)));
}

RunStatus endOf(const PodRecord& record, const Cause& cause, const RunMarker& marker) {
    const Journal& journal = record.journal;
    const bool endedByItself = journal.exitCode && !journal.stopped;
    if (record.wasAskedToStop && !endedByItself) {
        return {RunState::Stopped, journal.exitCode};
    }
    if (const auto meaning =
            endedByItself && journal.exitCode == 0 ? std::nullopt : meaningOfEnd(cause, journal)) {
        return {.state = RunState::Failed,
                .exitCode = endedByItself ? journal.exitCode : std::nullopt,
                .detail = meaning->second,
                .ending = meaning->first};
    }
    if (journal.exitCode) {
        return recordedEnd(journal, marker);
    }
    return {.detail = journal.supervisor ? Tr::tr("Its pod is gone, and it recorded no end.")
                                         : Tr::tr("Its Job is gone, and there is no record that it started."),
            .isGone = true};
}

std::optional<RunStatus> provenEnd(const PodRecord& record, const RunMarker& marker) {
    if (!record.fate.isEmpty()) {
        return endOf(record, record.fate, marker);
    }
    // Only the cluster can tell whether a kill was for memory.
    const bool isPlain =
        record.end.reason == "Ended"_L1 && (record.wasAskedToStop || record.journal.exitCode != kKilled);
    return isPlain || record.end.reason == "Lacks"_L1 ? std::optional(endOf(record, record.end, marker))
                                                      : std::nullopt;
}

/// The most telling of what the pods and the folder say.
Cause causeAmong(const std::vector<Pod>& pods, const PodRecord& record) {
    Cause plain = record.end;
    for (const Pod& pod : pods) {
        if (!pod.end.isEmpty() && pod.end.reason != "Error"_L1) {
            return pod.end;
        }
        plain = plain.isEmpty() ? pod.end : plain;
    }
    return plain.isEmpty() ? Cause{u"Ended"_s} : plain;
}

QString whyWaiting(const Volume& volume, const Placement& place, const Job& job,
                   const std::vector<Pod>& live) {
    if (job.isSuspended) {
        return Tr::tr("Its Job is suspended, as it is until a queue such as Kueue's admits it.");
    }
    if (const auto pod = std::ranges::find_if_not(live, &Pod::isRunning); pod != live.end()) {
        const Cause warning = pod->waiting.message.isEmpty() ? findTrouble(volume, pod->name) : Cause();
        return describeWaiting(warning.isEmpty() ? pod->waiting : warning);
    }
    if (job.countBefore(place.firstIndex() + place.nodes - 1) >= job.parallelism) {
        return Tr::tr("An earlier run of its sweep has to end first.");
    }
    return describeWaiting(std::ssize(live) < place.nodes ? findTrouble(volume, place.job) : Cause());
}

QString whereRunning(const std::vector<Pod>& live) {
    QStringList nodes;
    std::ranges::transform(live, std::back_inserter(nodes), &Pod::node);
    nodes.removeDuplicates();
    return nodes.isEmpty() ? QString() : Tr::tr("It runs on %1.").arg(nodes.join(u", "_s));
}

} // namespace

std::vector<ByteRange> podStateRanges(const RunLayout& layout) {
    return {{podEndOf(layout), 0, kCauseBytes}, {podFateOf(layout), 0, kCauseBytes}};
}

Result<std::optional<Job>> jobOfRun(const RunMarker& marker) {
    const Location folder = marker.layout.location();
    if (folder.scheme() != kScheme) {
        return failure(Tr::tr("Open the run by its k8s:// path."));
    }
    const Placement place = Placement::of(marker);
    const QString digest = digestOf((place.isInSweep() ? folder.parent() / place.folderName : folder).path());
    return Volume::parse(folder.shellName())
        .and_then([&place](const Volume& volume) { return findJob(volume, place.job); })
        .and_then([&](const std::optional<Job>& job) -> Result<std::optional<Job>> {
            if (!job || job->folderDigest == digest) {
                return job;
            }
            if (job->hasEndedAt(place.firstIndex())) {
                return std::nullopt;
            }
            return failure(
                Tr::tr("Its Job %1 goes on, but this folder has been moved or copied since.").arg(place.job));
        });
}

void noteStopByDeletion(const Location& folder) {
    recordJobEnd(folder, kAnyAttempt, kStoppedState);
}

std::optional<RunStatus> readProvenEnd(const Source& source, const RunMarker& marker) {
    return provenEnd(readPodRecord(source, marker.layout, ByteRange::Use::Once), marker);
}

PodStatus readPodStatus(const Source& source, const RunMarker& marker) {
    const PodRecord record = readPodRecord(source, marker.layout, ByteRange::Use::Once);
    if (const std::optional<RunStatus> end = provenEnd(record, marker)) {
        return {*end};
    }
    const std::optional<Link> link = source.link();
    const Result<std::optional<Job>> found = !link || link->isUp() ? jobOfRun(marker) : failure(link->error);
    if (!found) {
        return {{.detail = Tr::tr("Kubernetes cannot be asked: %1").arg(found.error().message),
                 .silence = RunStatus::Silence::Backend}};
    }
    const bool isNew =
        std::abs(marker.submitted().secsTo(QDateTime::currentDateTimeUtc())) < kSubmissionSeconds;
    if (!*found && isNew && !record.wasAskedToStop && record.end.isEmpty()) {
        return {{record.journal.supervisor ? RunState::Running : RunState::Queued}};
    }
    const Placement place = Placement::of(marker);
    Job job = found->value_or(Job{.hasEnded = true});
    std::erase_if(job.pods, [&place](const Pod& pod) { return pod.index / place.nodes != place.member; });
    std::vector<Pod> live = job.pods;
    std::erase_if(live, std::mem_fn(&Pod::hasEnded));
    const bool chiefLives = std::ranges::count(live, place.firstIndex(), &Pod::index) > 0;
    const bool isBetweenAttempts =
        !record.journal.supervisor || (record.end.reason == "Terminated"_L1 && record.journal.isDone);

    // A pod that has ended proves nothing by itself: that of a suspended Job comes back.
    if ((!chiefLives && job.hasEndedAt(place.firstIndex())) || (record.wasAskedToStop && isBetweenAttempts)) {
        const PodRecord latest = readPodRecord(source, marker.layout, ByteRange::Use::Recheck);
        const Cause cause = latest.fate.isEmpty() ? causeAmong(job.pods, latest) : latest.fate;
        return {endOf(latest, cause, marker), cause};
    }
    if (isBetweenAttempts && (job.isSuspended || !record.journal.supervisor || chiefLives)) {
        const Volume volume = Volume::parse(marker.layout.location().shellName()).value_or(Volume());
        return {{.state = RunState::Queued, .detail = whyWaiting(volume, place, job, live)}};
    }
    return {{.state = RunState::Running, .detail = whereRunning(live), .isStopping = record.wasAskedToStop}};
}

} // namespace stepwatch::kubernetes

#include "models/launch/direct/process_status.h"

#include "models/base/tr.h"
#include "models/hosts/host.h"
#include "models/launch/recorded_end.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// A folder appears a moment before its start script has recorded anything.
constexpr qint64 kStartingSeconds = 30;

QString inProc(const RunLayout& layout, const QString& path) {
    return layout.location().withPath(u"/proc/"_s + path).toString();
}

QString readLine(const Source& source, const QString& path) {
    return QString::fromUtf8(source.readOne({path, 0, 256}).value_or(QByteArray())).trimmed();
}

RunStatus withDetail(RunState state, const QString& detail) {
    return {.state = state, .detail = detail};
}

/// The start script works in its own run folder, which tells that from a copy.
bool supervisesAnotherFolder(const Source& source, const ProcessId& supervisor, const RunLayout& layout) {
    const std::vector<Entry> entries =
        source.examine({inProc(layout, u"%1/cwd"_s.arg(supervisor.pid)), layout.root});
    return entries[0].kind == Entry::Kind::Folder && entries[0].identity != entries[1].identity;
}

std::optional<RunStatus> liveStatus(const Source& source, const RunLayout& layout, const Journal& journal,
                                    bool isStopping) {
    const QString host = layout.location().host();
    if (isAlive(source, host, *journal.supervisor)) {
        if (supervisesAnotherFolder(source, *journal.supervisor, layout)) {
            return withDetail(RunState::Unknown, Tr::tr("This is a copy, made while the run was going."));
        }
        if (journal.wasQueued && !journal.job) {
            return withDetail(RunState::Queued,
                              Tr::tr("It is waiting for an earlier run of its sweep to end."));
        }
        return RunStatus{.state = RunState::Running,
                         .detail = isStopping
                                       ? Tr::tr("It was asked to stop, and has time to write a checkpoint.")
                                       : QString(),
                         .isStopping = isStopping};
    }
    if (journal.job && isAlive(source, host, *journal.job)) {
        return withDetail(RunState::Running,
                          Tr::tr("Its start script was killed, and it goes on unsupervised."));
    }
    return std::nullopt;
}

} // namespace

RunStatus readProcessStatus(const Source& source, const RunMarker& marker) {
    const RunLayout& layout = marker.layout;
    const Journal journal = readJournal(source, layout);
    if (journal.isDone) {
        return recordedEnd(journal, marker);
    }
    if (!journal.supervisor) {
        return std::abs(marker.submitted().secsTo(QDateTime::currentDateTimeUtc())) < kStartingSeconds &&
                       marker.created.isValid()
                   ? RunStatus{RunState::Queued}
                   : withDetail(RunState::Unknown, Tr::tr("There is no record that it started."));
    }
    if (!shellHostOf(layout.location())) { // a copy in a bucket
        return journal.exitCode
                   ? recordedEnd(journal, marker)
                   : withDetail(RunState::Unknown, Tr::tr("This is a copy, made while the run was going."));
    }
    const bool wasAskedToStop = source.examineOne(layout.stopRequest()).kind == Entry::Kind::File;
    const QString bootId = readLine(source, inProc(layout, u"sys/kernel/random/boot_id"_s));
    const bool sameBoot = journal.bootId == bootId;
    // A job's children may outlive it, and the start script stays until they are gone.
    if (const auto live = sameBoot ? liveStatus(source, layout, journal, wasAskedToStop) : std::nullopt) {
        return *live;
    }
    // It may have ended since the first look.
    if (const Journal latest = readJournal(source, layout, ByteRange::Use::Recheck);
        latest.exitCode || latest.isDone) {
        return recordedEnd(latest, marker);
    }
    if (!sameBoot &&
        (bootId.isEmpty() || journal.host != readLine(source, inProc(layout, u"sys/kernel/hostname"_s)))) {
        return withDetail(RunState::Unknown,
                          Tr::tr("It was started on %1, and has recorded no end.").arg(journal.host));
    }
    if (wasAskedToStop) {
        return {RunState::Stopped};
    }
    if (sameBoot) {
        return {.detail = Tr::tr("Its processes are gone, and no exit code was recorded."), .isGone = true};
    }
    return {.state = RunState::Failed,
            .detail = journal.wasQueued && !journal.job
                          ? Tr::tr("The machine restarted before its turn came.")
                          : Tr::tr("The machine restarted while it was running."),
            .ending = RunStatus::Ending::Machine};
}

} // namespace stepwatch

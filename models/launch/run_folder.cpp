#include "models/launch/run_folder.h"

#include "models/launch/journal.h"
#include "models/launch/run_marker.h"

#include <QCoreApplication>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RunFolder)
};

/// A folder appears a moment before its start script has recorded anything.
constexpr qint64 kStartingSeconds = 30;

QString readLine(const Source& source, const QString& path) {
    return QString::fromUtf8(source.readOne({path, 0, 256}).value_or(QByteArray())).trimmed();
}

bool isThisBoot(const Source& source, const Journal& journal) {
    return journal.bootId == readLine(source, u"/proc/sys/kernel/random/boot_id"_s);
}

/// The start script works in its own run folder, which tells that from a copy.
bool supervisesAnotherFolder(const Source& source, const ProcessId& supervisor, const QString& folder) {
    const std::vector<Entry> entries = source.examine({u"/proc/%1/cwd"_s.arg(supervisor.pid), folder});
    return entries[0].kind == Entry::Kind::Folder && entries[0].identity != entries[1].identity;
}

RunStatus recordedEnd(const Journal& journal) {
    const RunState state = journal.stopped         ? RunState::Stopped
                           : journal.exitCode == 0 ? RunState::Finished
                                                   : RunState::Failed;
    return {state, journal.exitCode};
}

RunStatus withDetail(RunState state, const QString& detail) {
    return {.state = state, .detail = detail};
}

std::optional<RunStatus> liveStatus(const Source& source, const RunLayout& layout, const Journal& journal,
                                    bool isStopping) {
    if (isAlive(source, *journal.supervisor)) {
        if (!supervisesAnotherFolder(source, *journal.supervisor, layout.root)) {
            return withDetail(RunState::Running, isStopping ? Text::tr("It is being stopped.") : QString());
        }
        return withDetail(RunState::Unknown, Text::tr("This is a copy, made while the run was going."));
    }
    if (journal.job && isAlive(source, *journal.job)) {
        return withDetail(RunState::Running,
                          Text::tr("Its start script was killed, so its exit code will not be known."));
    }
    return std::nullopt;
}

RunStatus readStatus(const Source& source, const RunMarker& marker) {
    const Journal journal = readJournal(source, marker.layout);
    if (journal.exitCode && !journal.stopped) {
        return recordedEnd(journal);
    }
    if (!journal.supervisor) {
        return std::abs(marker.created.secsTo(QDateTime::currentDateTimeUtc())) < kStartingSeconds &&
                       marker.created.isValid()
                   ? RunStatus{RunState::Queued}
                   : withDetail(RunState::Unknown, Text::tr("There is no record that it started."));
    }
    const bool wasAskedToStop = source.examineOne(marker.layout.stopRequest()).kind == Entry::Kind::File;
    const bool sameBoot = isThisBoot(source, journal);
    // A stopped job's children may outlive it, and the start script stays until they are gone.
    if (const auto live =
            sameBoot ? liveStatus(source, marker.layout, journal, wasAskedToStop) : std::nullopt) {
        return *live;
    }
    // It may have ended since the first look.
    if (const Journal latest = readJournal(source, marker.layout); latest.exitCode) {
        return recordedEnd(latest);
    }
    if (!sameBoot && journal.host != readLine(source, u"/proc/sys/kernel/hostname"_s)) {
        return withDetail(RunState::Unknown,
                          Text::tr("It was started on %1, and has recorded no end.").arg(journal.host));
    }
    if (wasAskedToStop) {
        return {RunState::Stopped};
    }
    return sameBoot ? withDetail(RunState::Unknown,
                                 Text::tr("Its processes are gone, and no exit code was recorded."))
                    : withDetail(RunState::Failed, Text::tr("The machine restarted while it was running."));
}

} // namespace

bool isRunFolder(const Listing& listing) {
    static const QString marker = QFileInfo(RunLayout().marker()).fileName();
    return std::ranges::any_of(
        listing, [](const Entry& entry) { return entry.kind == Entry::Kind::File && entry.name == marker; });
}

Result<LaunchedRun> readLaunchedRun(const Source& source, const QString& folder) {
    return readRunMarker(source, folder).map([&source](const RunMarker& marker) {
        return LaunchedRun{marker.name, marker.created, readStatus(source, marker), marker.layout.console()};
    });
}

Result<RunFile> loadRunFileOf(const QString& folder) {
    return loadRunFile(RunLayout{folder}.runFile());
}

} // namespace stepwatch

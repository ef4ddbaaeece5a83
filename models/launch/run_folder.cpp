#include "models/launch/run_folder.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/hosts/shell_route.h"
#include "models/launch/backend.h"
#include "models/launch/journal.h"
#include "models/launch/run_times.h"
#include "models/sources/link_check.h"
#include "models/sources/schemes.h"
#include "models/text/config_file.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr qint64 kLargestRunFileBytes = 1 << 20;

RunStatus statusWithoutLink(const Source& source, const RunMarker& marker, const QString& jobId) {
    if (const auto end = marker.backend->endWithoutLink(source, marker, jobId)) {
        return *end;
    }
    return {
        .detail =
            Tr::tr("There is no connection to %1, which does not affect the job.").arg(source.link()->host),
        .silence = RunStatus::Silence::Link};
}

void addConsoles(const RunMarker& marker, LaunchedRun& run) {
    // A marker of a few kilobytes can claim millions of ranks.
    constexpr std::size_t kMostRankConsoles = 65'536;
    std::vector<LaunchedRun::Console> launchers;
    for (std::size_t index = 0; index < marker.processes.size(); ++index) {
        const RunMarker::Process& process = marker.processes[index];
        const RunLayout layout = marker.layoutOf(index).at(
            process.folder && run.parts.contains(*process.folder) ? process.folder->toString()
                                                                  : marker.layout.root);
        (marker.ranks > 0 ? launchers : run.consoles).push_back({process.name, layout.console()});
        for (int local = 0; local < marker.ranks && run.consoles.size() < kMostRankConsoles; ++local) {
            const QString rank = QString::number(layout.process * marker.ranks + local);
            run.consoles.push_back({u"rank "_s + rank, layout.rankConsole(rank)});
        }
    }
    std::ranges::move(launchers, std::back_inserter(run.consoles));
    std::ranges::move(marker.backend->consoles(marker), std::back_inserter(run.consoles));
    run.consolePath = run.consoles.front().path;
}

Result<RunFile> loadLaunchedFile(const Location& file) {
    const QString path = file.toString();
    if (file.isLocal()) {
        return loadRunFile(path);
    }
    return sourceFor(Location::parse(path))
        ->readOne({path, 0, kLargestRunFileBytes})
        .and_then([&path](const QByteArray& bytes) { return parseJson(bytes, path); })
        .and_then([&](Json json) -> Result<RunFile> {
            Problems problems = checkRunFile(RunFile(json));
            if (const Problems ofVersion = takeWithin({u"version"_s}, problems); hasErrors(ofVersion)) {
                return failure(u"%1: %2"_s.arg(path, errorLines(ofVersion)));
            }
            // It may have been launched on that machine itself, or from one that has another name for it.
            const JsonPath target{target_fields::kTarget.key};
            json.setAt(target + JsonPath{target_fields::kKindKey},
                       backendOf(RunFile(json).target()).kindFromElsewhere());
            if (const Target own = RunFile(json).target();
                own.hasField(target_fields::kHost) && own.hosts().size() == 1) {
                json.setAt(target + JsonPath{target_fields::kHost.key}, file.host());
            }
            return RunFile(json);
        });
}

} // namespace

bool isRunFolder(const Listing& listing) {
    static const QString marker = paths::name(RunLayout().marker());
    return std::ranges::any_of(
        listing, [](const Entry& entry) { return entry.kind == Entry::Kind::File && entry.name == marker; });
}

QStringList textsOf(const QList<Location>& folders) {
    QStringList texts;
    std::ranges::transform(folders, std::back_inserter(texts), &Location::toString);
    return texts;
}

Result<LaunchedRun> readLaunchedRun(const Source& source, const Location& folder) {
    return readRunMarker(source, folder).map([&source](const RunMarker& marker) {
        const std::optional<Link> before = source.link();
        LaunchedRun run{.name = marker.name,
                        .created = marker.created,
                        .attempt = marker.layout.attempt,
                        .backend = marker.backend,
                        .jobId = marker.backend->readJobId(source, marker),
                        .partOf = marker.layout.process > 0 ? marker.processes.front().folder : std::nullopt,
                        .isInSweep = marker.isInSweep,
                        .sweep = marker.sweep,
                        .copyNotes = marker.copyNotes};
        for (const RunLayout& other : marker.otherHosts()) {
            if (source.examineOne(other.at(marker.layout.root).jobScript()).kind == Entry::Kind::Missing) {
                run.parts << other.location();
            }
        }
        addConsoles(marker, run);
        run.status = marker.backend->status(source, marker, run.jobId);
        if (!heldThroughout(before, source.link())) {
            run.status = statusWithoutLink(source, marker, run.jobId);
        }
        const Journal journal = readJournal(source, marker.layout);
        run.code = journal.code;
        run.started = journal.started;
        run.ended = journal.ended;
        run.counting = journal.counting;
        run.deadline = journal.deadline;
        const EarlierAttempts earlier = readEarlierAttempts(source, marker.layout);
        run.earlierSeconds = earlier.seconds;
        run.starts = earlier.starts;
        if (run.started) {
            run.starts.insert(run.attempt, *run.started);
        }
        return run;
    });
}

std::vector<ByteRange> stateFilesOf(const Source& source, const QList<Location>& folders) {
    std::vector<ByteRange> ranges;
    for (const RunMarker& marker : readRunMarkers(source, folders)) {
        ranges.push_back(journalRange(marker.layout));
        ranges.push_back(runFileRange(source, marker.layout.location()));
        std::ranges::move(marker.backend->stateRanges(source, marker), std::back_inserter(ranges));
    }
    return ranges;
}

ByteRange runFileRange(const Source& source, const Location& folder) {
    const QString path = RunLayout{folder.toString()}.runFile();
    return {path, 0, std::min(source.examineOne(path).size, kLargestRunFileBytes)};
}

QStringList secretMarksOf(const Source& source, const Location& folder, int attempts) {
    constexpr int kMostAttempts = 100;
    constexpr qint64 kMostBytes = 8192;
    QStringList marks;
    const bool mayHaveSome = folder.isLocal() || (!folder.isSsh() && hasShellRoute(folder.scheme()));
    for (int attempt = 1; attempt <= std::min(attempts, kMostAttempts) && mayHaveSome; ++attempt) {
        const RunLayout layout{.root = folder.toString(), .attempt = attempt};
        marks +=
            QString::fromLatin1(source.readOne({layout.secretMarks(), 0, kMostBytes}).value_or(QByteArray()))
                .split(u'\n', Qt::SkipEmptyParts);
    }
    return marks;
}

Result<RunFile> loadRunFileOf(const Location& folder) {
    return loadLaunchedFile(folder.withPath(RunLayout{folder.path()}.runFile()));
}

Result<RunFile> loadSweepOf(const Location& folder) {
    return loadLaunchedFile(folder.withPath(RunLayout{folder.path()}.sweepFile()));
}

} // namespace stepwatch

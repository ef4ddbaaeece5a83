#include "models/watch/run_reader.h"

#include "models/base/tr.h"
#include "models/text/config_file.h"
#include "models/watch/database_reader.h"
#include "models/watch/document_reader.h"
#include "models/watch/indexed_reader.h"
#include "models/watch/stream_reader.h"
#include "models/watch/whole_file_reader.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr std::size_t kFilesPerRequest = 256;
constexpr auto kReadingPerFile = 15us;
constexpr auto kReadingPerSeries = 50us;
constexpr std::chrono::milliseconds kShortestPause = 500ms;
constexpr std::chrono::milliseconds kLongestPause = 15s;

using ReaderEntry = std::pair<const QString, std::unique_ptr<FileReader>>;

bool hasWork(const ReaderEntry& entry) {
    return entry.second->hasWork();
}

bool hasFault(const ReaderEntry& entry) {
    return entry.second->fault() != FileReader::Fault::None;
}

std::unique_ptr<FileReader> createReader(FoundFile file, RunContext& run) {
    if (file.format->recognise != nullptr) {
        return std::make_unique<DocumentReader>(std::move(file), run);
    }
    if (file.format->isDatabase) {
        return std::make_unique<DatabaseReader>(std::move(file), run);
    }
    if (file.format->readWhole != nullptr || file.format->notePayload != nullptr) {
        return std::make_unique<WholeFileReader>(std::move(file), run);
    }
    return std::make_unique<StreamReader>(std::move(file), run);
}

} // namespace

RunReader::RunReader(const Source& source, QString path, bool isLaunched, ReadingHints hints,
                     CacheFolder* cache)
    : m_source(source), m_path(std::move(path)), m_isLaunched(isLaunched),
      m_context{.hints = std::move(hints),
                .hasIdentities = source.traits().hasIdentities,
                .source = &source,
                .isLaunched = isLaunched,
                .cache = cache} {}

bool RunReader::ReadingOrder::operator()(const QString& one, const QString& other) const {
    const auto rankOf = [](QStringView path) {
        return isNamedAsDatabase(path) ? 0 : path.endsWith(u".log") || path.endsWith(u".out") ? 2 : 1;
    };
    const int difference = rankOf(one) - rankOf(other);
    if (difference != 0) {
        return difference < 0;
    }
    // The tenth attempt comes after the second.
    const qsizetype same = std::ranges::mismatch(one, other).in1 - one.begin();
    const qsizetype start = same > 0 ? one.lastIndexOf(u'/', same - 1) + 1 : 0;
    const qsizetype longer = QStringView(one).first(start).endsWith(u"/attempts/")
                                 ? one.indexOf(u'/', start) - other.indexOf(u'/', start)
                                 : 0;
    return longer != 0 ? longer < 0 : QStringView(one).sliced(same) < QStringView(other).sliced(same);
}

RunReader::Visit RunReader::visit(std::vector<FoundFile> changes,
                                  const std::shared_ptr<const OwnedFiles>& owned,
                                  const QDeadlineTimer& deadline) {
    if (!m_sleepingFiles.empty()) {
        if (changes.empty() && std::ranges::all_of(m_sleepingFiles, [&owned](const FoundFile& file) {
                return !owned || owned->ownerOf(file.path, file.entry).isEmpty();
            })) {
            return {};
        }
        wakeUp(changes);
    }
    useOwnedFiles(owned, changes);
    bool stateChanged = m_isLaunched && readLaunchedState();
    if (m_isLaunched) {
        joinStarts(changes);
    }
    apply(std::move(changes));
    resumeAfterReconnection();
    retryIfDue();
    if (m_jobLogs.readNewLines(m_source)) {
        m_published.jobLogs = std::make_shared<const std::vector<JobLog>>(m_jobLogs.lists().logs());
        stateChanged = true;
    }
    const SharedOptional<LaunchedRun>& launched = m_published.launched;
    m_context.isWriterAtWork = launched ? std::optional(launched->status.mayGoOn()) : std::nullopt;
    lookAgain(FileReader::Occasion::Visit);
    // Each visit also looks at all the files and series, so with very many it must read for long enough to
    // pay for that.
    const auto inProportion = [this](const QDeadlineTimer& start) {
        return start + std::chrono::duration_cast<std::chrono::milliseconds>(
                           kReadingPerFile * m_readers.size() +
                           kReadingPerSeries * m_context.builder->allScalars().size());
    };
    const QDeadlineTimer start = QDeadlineTimer::current();
    Visit result{.hasMore = readUntil(deadline)};
    if (result.hasMore && !inProportion(start).hasExpired()) {
        result.hasMore = readUntil(inProportion(start));
    }
    for (const auto& [path, reader] : m_readers) {
        reader->endVisit();
    }
    m_isReloading = m_isReloading && result.hasMore;
    if (m_hasNews || stateChanged) {
        result.snapshot = snapshot();
        result.isHidden = isHidden();
        result.reports = m_isReloading ? std::nullopt : newReports();
    }
    m_isWaiting = false;
    for (const auto& [path, reader] : m_readers) {
        m_isWaiting = m_isWaiting || reader->state() == FileReader::State::AwaitsRest ||
                      reader->state() == FileReader::State::AwaitsIndex;
        result.holdsUpLoading = result.holdsUpLoading || reader->holdsUpLoading();
    }
    for (const auto& [path, file] : m_leftOut) {
        result.owners.insert(file.second);
    }
    result.returnAfter = nextLook();
    return result;
}

void RunReader::fallAsleep() {
    const auto isDone = [](const ReaderEntry& entry) {
        return entry.second->state() == FileReader::State::Idle && !entry.second->file().format->isDatabase;
    };
    if (m_hasSlept || m_isLaunched || m_hasNews || m_readers.empty() || !m_leftOut.empty() ||
        m_published.bytesTotal > FileReader::kChunkBytes || !m_published.problems.isEmpty() ||
        !std::ranges::all_of(m_readers, isDone)) {
        return;
    }
    m_hasSlept = true;
    m_sleepingFiles.reserve(m_readers.size());
    for (const auto& [path, reader] : std::exchange(m_readers, {})) {
        m_sleepingFiles.push_back(reader->file());
    }
    m_context.builder.reset();
}

void RunReader::wakeUp(std::vector<FoundFile>& changes) {
    const std::vector<FoundFile> files = std::exchange(m_sleepingFiles, {});
    changes.insert(changes.begin(), files.begin(), files.end());
    restart();
}

void RunReader::apply(std::vector<FoundFile> changes) {
    for (FoundFile& file : changes) {
        m_leftOut.erase(file.path);
        if (file.format == &JobLogReader::kFormat) {
            m_jobLogs.noteChanged(file);
        } else if (file.entry.kind == Entry::Kind::Missing) {
            noteGone(file);
        } else if (leaveOut(file)) {
            continue;
        } else if (std::unique_ptr<FileReader>& reader = m_readers[file.finishedPath]) {
            reader->update(std::move(file));
        } else {
            reader = createReader(std::move(file), m_context);
        }
    }
    std::vector<FoundFile> needed;
    for (const auto& [path, left] : m_leftOut) {
        if (isStartOfLongerRun(left.first)) {
            needed.push_back(left.first);
        }
    }
    if (!needed.empty()) {
        apply(std::move(needed));
        restart(); // so that the starts are read in their order
    }
}

void RunReader::joinStarts(std::vector<FoundFile>& changes) {
    bool hasRegrouped = m_published.launched && m_startFolders.setAttempts(m_published.launched->attempt);
    for (const FoundFile& file : changes) {
        hasRegrouped |= file.entry.kind != Entry::Kind::Missing && m_startFolders.add(file.folderInRun);
    }
    if (hasRegrouped) {
        std::vector<FoundFile> known;
        for (const auto& [path, reader] : std::exchange(m_readers, {})) {
            FoundFile& file = known.emplace_back(reader->file());
            file.folderInRun = m_ownFolders.value(file.finishedPath, file.folderInRun);
        }
        changes.insert(changes.begin(), known.begin(), known.end());
        restart();
    }
    for (FoundFile& file : changes) {
        if (const QString shown = m_startFolders.shownAs(file.folderInRun); shown != file.folderInRun) {
            m_ownFolders.insert(file.finishedPath, std::exchange(file.folderInRun, shown));
        }
    }
}

void RunReader::useOwnedFiles(const std::shared_ptr<const OwnedFiles>& owned,
                              std::vector<FoundFile>& changes) {
    if (m_isLaunched || std::exchange(m_owned, owned) == owned) {
        return;
    }
    std::vector<FoundFile> files;
    files.reserve(m_leftOut.size());
    for (const auto& [path, file] : m_leftOut) {
        files.push_back(file.first);
    }
    for (const auto& [path, reader] : m_readers) {
        if (!owned->ownerOf(reader->file().path, reader->file().entry).isEmpty()) {
            files.push_back(reader->file());
        }
    }
    changes.insert(changes.begin(), files.begin(), files.end());
}

bool RunReader::isStartOfLongerRun(const FoundFile& file) const {
    const std::optional<Claim> claim = file.format->claim(file.path, false);
    return claim && !claim->resumedRun.isEmpty() &&
           std::ranges::any_of(m_readers, [&](const ReaderEntry& entry) {
               const FoundFile& other = entry.second->file();
               return other.format == file.format && other.path != file.path &&
                      m_owned->ownerOf(other.path, other.entry).isEmpty();
           });
}

bool RunReader::leaveOut(const FoundFile& file) {
    const QString owner = m_owned ? m_owned->ownerOf(file.path, file.entry) : QString();
    if (owner.isEmpty() || isStartOfLongerRun(file)) {
        return false;
    }
    m_leftOut[file.path] = {file, owner};
    if (const auto known = m_readers.find(file.finishedPath); known != m_readers.end()) {
        dropReader(known);
        m_hasNews = true;
    }
    return true;
}

void RunReader::dropReader(Readers::iterator reader) {
    const FileReader::Outcome outcome = reader->second->withdraw();
    m_readers.erase(reader);
    take(outcome);
}

void RunReader::noteGone(const FoundFile& file) {
    const auto known = m_readers.find(file.finishedPath);
    if (known == m_readers.end() || known->second->file().path != file.path) {
        return;
    }
    // A listing that races with a rename can miss both names.
    if (file.path != file.finishedPath) {
        if (Entry entry = m_source.examineOne(file.finishedPath); entry.kind == Entry::Kind::File) {
            known->second->update(
                {file.finishedPath, file.finishedPath, file.folderInRun, file.format, std::move(entry)});
            return;
        }
    }
    dropReader(known);
}

void RunReader::restart() {
    qInfo("Reading %s afresh", qUtf8Printable(m_path));
    // The old readers refer to the old builder, and the new ones to the new.
    const auto oldBuilder = std::exchange(m_context.builder, std::make_unique<RunBuilder>());
    for (auto& [path, reader] : m_readers) {
        reader = reader->restarted();
    }
    m_hasNews = true;
    m_isReloading = true;
}

bool RunReader::take(FileReader::Outcome outcome) {
    if (outcome == FileReader::Outcome::Rewritten) {
        restart();
        return false;
    }
    m_hasNews = m_hasNews || outcome == FileReader::Outcome::Advanced;
    return true;
}

void RunReader::lookAgain(FileReader::Occasion occasion) {
    for (const auto& [path, reader] : m_readers) {
        reader->lookAgain(occasion);
    }
}

void RunReader::retryIfDue() {
    if (m_nextRetry.hasExpired()) {
        lookAgain(FileReader::Occasion::Retry);
        m_retryPause = std::ranges::any_of(m_readers, hasFault) ? std::min(m_retryPause * 2, kLongestPause)
                                                                : kShortestPause;
        m_nextRetry.setRemainingTime(m_retryPause);
    }
}

void RunReader::resumeAfterReconnection() {
    const std::optional<Link> link = m_source.link();
    const int generation = link && link->isUp() ? link->generation : 0;
    if (std::exchange(m_generation, generation) != generation && generation != 0) {
        lookAgain(FileReader::Occasion::Reconnection);
    }
}

bool RunReader::readUntil(const QDeadlineTimer& deadline) {
    auto next = std::ranges::find_if(m_readers, hasWork);
    while (next != m_readers.end()) {
        if (m_source.traits().isCostly) {
            consultIndexes(next);
        }
        next = std::find_if(readBatch(next) ? next : m_readers.begin(), m_readers.end(), hasWork);
        if (deadline.hasExpired()) {
            break;
        }
    }
    return next != m_readers.end();
}

void RunReader::consultIndexes(Readers::iterator first) {
    std::vector<Readers::iterator> indexed;
    std::vector<const FoundFile*> files;
    std::size_t count = 0;
    for (auto next = first; next != m_readers.end() && count < kFilesPerRequest;
         next = std::find_if(std::next(next), m_readers.end(), hasWork)) {
        FileReader& reader = *next->second;
        const IndexState state =
            reader.canUseIndex() ? indexStateOf(m_source, reader.file()) : IndexState::None;
        if (state == IndexState::Present) {
            indexed.push_back(next);
            files.push_back(&reader.file());
        }
        count += state == IndexState::Expected && reader.awaitIndex() ? 0 : 1;
    }
    std::vector<Result<std::optional<Outline>>> outlines = readOutlines(m_source, files);
    for (std::size_t index = 0; index < indexed.size(); ++index) {
        if (outlines[index] && *outlines[index]) {
            indexed[index]->second =
                std::make_unique<IndexedReader>(*files[index], std::move(**outlines[index]), m_context);
        }
    }
}

bool RunReader::readBatch(Readers::iterator first) {
    // Small files share a request. A file is finished before the next begins, so that arrival order is file
    // order.
    std::vector<std::pair<FileReader*, std::size_t>> batch;
    std::vector<ByteRange> ranges;
    qint64 bytes = 0;
    for (auto next = std::find_if(first, m_readers.end(), hasWork); next != m_readers.end();
         next = std::find_if(std::next(next), m_readers.end(), hasWork)) {
        FileReader::Request request = next->second->request();
        batch.emplace_back(next->second.get(), request.ranges.size());
        for (ByteRange& range : request.ranges) {
            bytes += ranges.emplace_back(std::move(range)).length;
        }
        if (!request.isLast || bytes >= FileReader::kChunkBytes || batch.size() == kFilesPerRequest) {
            break;
        }
    }
    const std::vector<Result<QByteArray>> answers = m_source.read(ranges);
    std::span<const Result<QByteArray>> rest = answers;
    for (const auto& [reader, count] : batch) {
        const auto own = std::exchange(rest, rest.subspan(count)).first(count);
        if (!own.front() && m_source.examineOne(reader->file().path).isAbsent()) {
            // It was renamed or deleted since it was listed. That is no fault, and the next listing says
            // which.
            reader->postpone();
        } else if (!take(reader->accept(own))) {
            return false;
        }
    }
    return true;
}

bool RunReader::readLaunchedState() {
    const Result<LaunchedRun> launched = readLaunchedRun(m_source, Location::parse(m_path));
    const bool isResumed =
        launched && m_published.launched && launched->attempt != m_published.launched->attempt;
    // A pod marks its secrets only when it starts.
    const bool hasStarted =
        launched && m_published.launched && launched->started != m_published.launched->started;
    if (launched && (!m_published.runFile || isResumed || hasStarted)) {
        readRunFile();
        m_published.secretMarks = secretMarksOf(m_source, Location::parse(m_path), launched->attempt);
    }
    const QString error = errorMessage(launched);
    const SharedOptional<LaunchedRun> state = launched ? SharedOptional(*launched) : std::nullopt;
    const bool errorChanged = std::exchange(m_launchedError, error) != error;
    return std::exchange(m_published.launched, state) != state || errorChanged;
}

void RunReader::readRunFile() {
    const ByteRange range = runFileRange(m_source, Location::parse(m_path));
    const Result<QByteArray> bytes = m_source.readOne(range);
    if (bytes || m_source.isConnected()) {
        m_published.runFile = std::make_shared<const Json>(
            parseJson(bytes.value_or(QByteArray()), range.path).value_or(Json()));
    }
}

bool RunReader::isHidden() const {
    const RunData& data = *m_published.data;
    return !m_isLaunched && data.isEmpty() && data.gpuNotes.isEmpty() && data.namedRuns.empty() &&
           std::ranges::all_of(m_readers, [](const auto& entry) {
               return entry.second->file().format->isGuess && !hasFault(entry);
           });
}

std::optional<FileReports> RunReader::newReports() {
    FileReports reports;
    for (const auto& [path, reader] : m_readers) {
        if (std::shared_ptr<const FileReport> report = reader->report()) {
            reports.push_back(std::move(report));
        }
    }
    return std::exchange(m_reports, reports) != reports ? std::optional(std::move(reports)) : std::nullopt;
}

RunSnapshot RunReader::snapshot() {
    if (m_hasNews && !m_isReloading) {
        m_published.data = m_context.builder->publish();
        m_hasNews = false;
    }
    m_published.problems = m_launchedError.isEmpty() ? QStringList() : QStringList{m_launchedError};
    const QString name = m_published.launched ? m_published.launched->name : m_path;
    for (const QString& note : m_context.builder->hookNotes()) {
        m_published.problems << Tr::tr("The hook in “%1”: %2").arg(name, note);
    }
    m_published.problems += m_jobLogs.lists().problems();
    if (m_context.builder->hasTooManySeries()) {
        m_published.problems << Tr::tr(
                                    "%1 has more series than the limit of %2. The later ones are left out.")
                                    .arg(m_path)
                                    .arg(RunBuilder::kMostSeries);
    }
    if (m_context.builder->hasTooManyRuns()) {
        m_published.problems
            << Tr::tr("The files in %1 name more runs than the limit of %2. The later ones are left out.")
                   .arg(m_path)
                   .arg(RunBuilder::kMostNamedRuns);
    }
    m_published.isUnreadable = !m_readers.empty() && std::ranges::all_of(m_readers, [](const auto& entry) {
        return entry.second->fault() == FileReader::Fault::Unreadable;
    });
    m_published.bytesDone = 0;
    m_published.bytesTotal = 0;
    m_published.modifiedMs = 0;
    for (const auto& [path, reader] : m_readers) {
        m_published.bytesDone += reader->bytesDone();
        m_published.bytesTotal += reader->file().entry.size;
        if (!reader->isForeign()) {
            m_published.modifiedMs =
                std::max(m_published.modifiedMs, reader->file().entry.modifiedNs / 1'000'000);
        }
        m_published.problems += reader->problems();
    }
    return m_published;
}

std::optional<std::chrono::milliseconds> RunReader::nextLook() {
    const SharedOptional<LaunchedRun>& launched = m_published.launched;
    const std::optional<Link> link = m_source.link();
    const bool awaitsConnection = link && (!link->isUp() || link->generation != m_generation);
    if (m_isWaiting || awaitsConnection || (launched && launched->status.mayGoOn())) {
        return kShortestPause;
    }
    if (m_published.problems.size() >
        m_context.builder->hookNotes().size() + m_jobLogs.lists().problems().size()) {
        return m_retryPause;
    }
    return launched && launched->status.state == RunState::Unknown ? std::optional(kLongestPause)
                                                                   : std::nullopt;
}

} // namespace stepwatch

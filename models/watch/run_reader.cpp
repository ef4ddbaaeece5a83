#include "models/watch/run_reader.h"

#include "models/base/tr.h"
#include "models/text/config_file.h"

#include <spdlog/spdlog.h>

#include <algorithm>

using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr std::size_t kFilesPerRequest = 256;
constexpr std::chrono::milliseconds kShortestPause = 500ms;
constexpr std::chrono::milliseconds kLongestPause = 15s;

bool hasWork(const std::pair<const QString, FileTail>& entry) {
    return entry.second.hasWork();
}

} // namespace

RunReader::RunReader(const Source& source, QString path, bool isLaunched, ReadingHints hints)
    : m_source(source), m_path(std::move(path)), m_isLaunched(isLaunched), m_hints(std::move(hints)) {}

RunReader::Visit RunReader::visit(std::vector<FoundFile> changes, const QDeadlineTimer& deadline) {
    apply(std::move(changes));
    resumeAfterLogin();
    if (m_nextRetry.hasExpired()) {
        bool retried = false;
        for (auto& [path, tail] : m_tails) {
            retried = tail.retry() || retried;
        }
        m_retryPause = retried ? std::min(m_retryPause * 2, kLongestPause) : kShortestPause;
        m_nextRetry.setRemainingTime(m_retryPause);
    }
    const bool stateChanged = m_isLaunched && readLaunchedState();
    const std::optional<LaunchedRun>& launched = m_published.launched;
    for (auto& [path, tail] : m_tails) {
        tail.setWriterAtWork(launched ? std::optional(launched->status.mayGoOn()) : std::nullopt);
        tail.retryIfAtRest();
    }
    Visit result{.hasMore = readUntil(deadline)};
    m_isReloading = m_isReloading && result.hasMore;
    if (m_hasNews || stateChanged) {
        result.snapshot = snapshot();
        result.isHidden = isHidden();
    }
    m_isWaiting = false;
    for (const auto& [path, tail] : m_tails) {
        m_isWaiting = m_isWaiting || tail.awaitsRest() || tail.awaitsIndex();
        result.holdsUpLoading = result.holdsUpLoading || tail.holdsUpLoading();
    }
    result.returnAfter = nextLook();
    return result;
}

void RunReader::apply(std::vector<FoundFile> changes) {
    for (FoundFile& file : changes) {
        if (file.entry.kind == Entry::Kind::Missing) {
            noteGone(file);
        } else if (const auto [tail, isNew] = m_tails.try_emplace(file.finishedPath, file); !isNew) {
            tail->second.update(std::move(file));
        }
    }
}

void RunReader::noteGone(const FoundFile& file) {
    const auto tail = m_tails.find(file.finishedPath);
    if (tail == m_tails.end() || tail->second.file().path != file.path) {
        return;
    }
    // A listing that races with a rename can miss both names.
    if (file.path != file.finishedPath) {
        if (Entry entry = m_source.examineOne(file.finishedPath); entry.kind == Entry::Kind::File) {
            tail->second.update(
                {file.finishedPath, file.finishedPath, file.folderInRun, file.format, std::move(entry)});
            return;
        }
    }
    const bool wasRead = tail->second.hasDecoder() && !tail->second.isForeign();
    m_hasNews = m_builder->removeDocument(file.path) || m_hasNews;
    m_tails.erase(tail);
    if (wasRead) {
        restart();
    }
}

void RunReader::restart() {
    spdlog::info("Reading {} afresh", m_path.toStdString());
    for (auto& [path, tail] : m_tails) {
        tail.restart();
    }
    m_builder = std::make_unique<RunBuilder>();
    m_hasNews = true;
    m_isReloading = true;
}

bool RunReader::readUntil(const QDeadlineTimer& deadline) {
    auto next = std::ranges::find_if(m_tails, hasWork);
    while (next != m_tails.end()) {
        consultIndexes(next);
        next = std::find_if(readBatch(next) ? next : m_tails.begin(), m_tails.end(), hasWork);
        if (deadline.hasExpired()) {
            break;
        }
    }
    return next != m_tails.end();
}

void RunReader::resumeAfterLogin() {
    const std::optional<Link> link = m_source.link();
    const int generation = link && link->isUp() ? link->generation : 0;
    if (std::exchange(m_generation, generation) != generation && generation != 0) {
        for (auto& [path, tail] : m_tails) {
            tail.resume();
        }
    }
}

void RunReader::consultIndexes(Tails::iterator first) {
    if (!m_source.link()) {
        return;
    }
    std::vector<FileTail*> tails;
    std::vector<const FoundFile*> files;
    std::size_t count = 0;
    for (auto next = first; next != m_tails.end() && count < kFilesPerRequest;
         next = std::find_if(std::next(next), m_tails.end(), hasWork)) {
        FileTail& tail = next->second;
        const IndexState state = tail.isUntouched() ? indexStateOf(m_source, tail.file()) : IndexState::None;
        if (state == IndexState::Present) {
            tails.push_back(&tail);
            files.push_back(&tail.file());
        }
        count += state == IndexState::Expected && tail.awaitIndex() ? 0 : 1;
    }
    std::vector<Result<std::optional<Outline>>> outlines = readOutlines(m_source, files);
    for (std::size_t index = 0; index < tails.size(); ++index) {
        if (outlines[index] && *outlines[index]) {
            tails[index]->setOutline(std::move(**outlines[index]));
        }
    }
}

bool RunReader::readBatch(Tails::iterator first) {
    // Small files share a request. A file is finished before the next begins, so that arrival order is file
    // order.
    std::vector<std::pair<FileTail*, std::size_t>> batch;
    std::vector<ByteRange> ranges;
    qint64 bytes = 0;
    for (auto next = std::find_if(first, m_tails.end(), hasWork); next != m_tails.end();
         next = std::find_if(std::next(next), m_tails.end(), hasWork)) {
        FileTail& tail = next->second;
        const std::vector<ByteRange> wanted = tail.requests();
        batch.emplace_back(&tail, wanted.size());
        ranges.insert(ranges.end(), wanted.begin(), wanted.end());
        for (const ByteRange& range : wanted) {
            bytes += range.length;
        }
        if (!tail.nextRequestIsLast() || bytes >= FileTail::kChunkBytes || batch.size() == kFilesPerRequest) {
            break;
        }
    }
    const std::vector<Result<QByteArray>> answers = m_source.read(ranges);
    std::span<const Result<QByteArray>> rest = answers;
    for (const auto& [tail, count] : batch) {
        const auto own = std::exchange(rest, rest.subspan(count)).first(count);
        if (!own.front()) {
            // Renamed or deleted since it was listed: no fault, and the next listing will say which.
            if (const Entry now = m_source.examineOne(tail->file().path);
                now.kind == Entry::Kind::Missing && now.error.isEmpty()) {
                tail->postpone();
                continue;
            }
        }
        if (!tail->hasDecoder() && !tail->isDocument()) {
            tail->start(m_nextFileNumber++, m_hints, *m_builder);
        }
        const FileTail::Outcome outcome =
            tail->isDocument() ? tail->acceptDocument(own.front(), *m_builder) : tail->accept(own);
        if (outcome == FileTail::Outcome::Rewritten) {
            restart();
            return false;
        }
        m_hasNews = m_hasNews || outcome == FileTail::Outcome::Advanced;
    }
    return true;
}

bool RunReader::readLaunchedState() {
    const Result<LaunchedRun> launched = readLaunchedRun(m_source, Location::parse(m_path));
    if (launched && !m_published.runFile) {
        readRunFile();
    }
    const QString error = errorMessage(launched);
    const std::optional<LaunchedRun> state = launched ? std::optional(*launched) : std::nullopt;
    const bool errorChanged = std::exchange(m_launchedError, error) != error;
    return std::exchange(m_published.launched, state) != state || errorChanged;
}

void RunReader::readRunFile() {
    const ByteRange range = runFileRange(m_source, Location::parse(m_path));
    const Result<QByteArray> bytes = m_source.readOne(range);
    if (bytes || !m_source.link() || m_source.link()->isUp()) {
        m_published.runFile = std::make_shared<const Json>(
            parseJson(bytes.value_or(QByteArray()), range.path).value_or(Json()));
    }
}

bool RunReader::isHidden() const {
    const RunData& data = *m_published.data;
    return !m_isLaunched && data.scalars.empty() && data.samples.empty() && data.documents.isEmpty() &&
           data.gpuNotes.isEmpty() && data.namedRuns.empty() &&
           std::ranges::all_of(m_tails, [](const auto& entry) {
               const FileTail& tail = entry.second;
               return tail.file().format->isGuess && !tail.isDamaged() && !tail.isUnreadable();
           });
}

RunSnapshot RunReader::snapshot() {
    if (m_hasNews && !m_isReloading) {
        m_published.data = m_builder->publish();
        m_hasNews = false;
    }
    m_published.problems = m_launchedError.isEmpty() ? QStringList() : QStringList{m_launchedError};
    for (const QString& note : m_builder->hookNotes()) {
        m_published.problems << Tr::tr("The hook in “%1”: %2")
                                    .arg(m_published.launched ? m_published.launched->name : m_path, note);
    }
    if (m_builder->hasTooManySeries()) {
        m_published.problems << Tr::tr(
                                    "%1 has more series than the limit of %2. The later ones are left out.")
                                    .arg(m_path)
                                    .arg(RunBuilder::kMostSeries);
    }
    if (m_builder->hasTooManyRuns()) {
        m_published.problems
            << Tr::tr("The files in %1 name more runs than the limit of %2. The later ones are left out.")
                   .arg(m_path)
                   .arg(RunBuilder::kMostNamedRuns);
    }
    m_published.isUnreadable = !m_tails.empty() && std::ranges::all_of(m_tails, [](const auto& entry) {
        return entry.second.isUnreadable();
    });
    m_published.bytesDone = 0;
    m_published.bytesTotal = 0;
    m_published.modifiedMs = 0;
    for (const auto& [path, tail] : m_tails) {
        m_published.bytesDone += tail.bytesDone();
        m_published.bytesTotal += tail.file().entry.size;
        if (!tail.isForeign()) {
            m_published.modifiedMs =
                std::max(m_published.modifiedMs, tail.file().entry.modifiedNs / 1'000'000);
        }
        if (tail.hasProblems()) {
            m_published.problems += tail.problems();
        }
    }
    return m_published;
}

std::optional<std::chrono::milliseconds> RunReader::nextLook() {
    const std::optional<LaunchedRun>& launched = m_published.launched;
    const std::optional<Link> link = m_source.link();
    const bool awaitsLogin = link && (!link->isUp() || link->generation != m_generation);
    if (m_isWaiting || awaitsLogin || (launched && launched->status.mayGoOn())) {
        return kShortestPause;
    }
    if (m_published.problems.size() > m_builder->hookNotes().size()) {
        return m_retryPause;
    }
    return launched && launched->status.state == RunState::Unknown ? std::optional(kLongestPause)
                                                                   : std::nullopt;
}

} // namespace stepwatch

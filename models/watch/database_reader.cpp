#include "models/watch/database_reader.h"

#include "models/base/tr.h"

#include <QElapsedTimer>

#include <algorithm>

namespace stepwatch {
namespace {

constexpr std::chrono::seconds kDatabaseRestsAfter{2};
/// A pause is this many times as long as the read before it.
constexpr qint64 kPauseFactor = 3;
constexpr qint64 kLongestPauseMs = 5000;
constexpr int kMostDisturbedReads = 20;
constexpr int kMostRestartsAtRest = 2;

} // namespace

DatabaseReader::DatabaseReader(FoundFile file, RunContext& run)
    : FileReader(std::move(file), run), m_store(logFile(), *run.builder) {
    if (!hasBeenStillFor(kDatabaseRestsAfter)) {
        m_lastLook = QDeadlineTimer(kDatabaseRestsAfter);
    }
}

std::unique_ptr<FileReader> DatabaseReader::restarted() const {
    auto fresh = std::make_unique<DatabaseReader>(file(), run());
    fresh->m_restartsAtRest = m_restartsAtRest;
    return fresh;
}

void DatabaseReader::update(FoundFile now) {
    setFile(std::move(now));
    noteChange();
    chooseState();
}

void DatabaseReader::noteChange() {
    m_isDue = true;
    m_restartsAtRest = 0;
    m_mayBeRepaired = m_store.hasGaps();
    m_lastLook = QDeadlineTimer(kDatabaseRestsAfter);
}

bool DatabaseReader::examineSideFiles() {
    // They are in no listing if only the database was opened.
    const std::vector<Entry> now = run().source->examine(m_store.pages().sideFiles());
    return std::exchange(m_sideFiles, now) != now;
}

void DatabaseReader::lookAgain(Occasion occasion) {
    if (occasion != Occasion::Visit) {
        m_isDue = m_isDue || m_error;
    } else if (!m_isDue && m_store.pages().dependsOnSideFiles() && examineSideFiles()) {
        noteChange();
    }
    chooseState();
}

void DatabaseReader::chooseState() {
    m_isDue = m_isDue || (m_lastLook && m_lastLook->hasExpired());
    const bool polls = m_isDue || m_lastLook || m_store.pages().dependsOnSideFiles();
    setState(m_isDue && m_pause.hasExpired() ? State::HasWork : polls ? State::AwaitsRest : State::Idle);
}

FileReader::Request DatabaseReader::request() const {
    return {.ranges = {{file().path, 0, 0, ByteRange::Use::Passing}}, .isLast = false};
}

FileReader::Outcome DatabaseReader::accept(std::span<const Result<QByteArray>> /*answers*/) {
    if (m_lastLook && m_lastLook->hasExpired()) {
        m_lastLook.reset();
        if (m_mayBeRepaired) {
            return Outcome::Rewritten;
        }
    }
    if (m_sideFiles.empty()) {
        examineSideFiles();
    }
    QElapsedTimer timer;
    timer.start();
    Result<StoreFollower::Progress> result = m_store.advance();
    if (result && result->isRewritten) {
        if (++m_restartsAtRest <= kMostRestartsAtRest) {
            return Outcome::Rewritten;
        }
        result = failure(Tr::tr("%1 is damaged: %2.").arg(file().path, Tr::tr("its rows are out of order")));
    }
    const std::optional<Error> error = result ? std::nullopt : std::optional(result.error());
    const bool errorChanged = std::exchange(m_error, error) != error;
    const StoreFollower::Progress progress = result.value_or(StoreFollower::Progress());
    m_isDue = progress.hasMore || progress.wasDisturbed;
    if (progress.hasMore) {
        setOffset(m_store.pages().reach());
    } else {
        constexpr qint64 kShortestPauseMs = 50;
        m_pause.setRemainingTime(
            std::clamp(kPauseFactor * timer.elapsed(), kShortestPauseMs, kLongestPauseMs));
        m_disturbedReads += progress.wasDisturbed && m_disturbedReads < kMostDisturbedReads ? 1 : 0;
    }
    chooseState();
    return progress.hasNews || errorChanged ? Outcome::Advanced : Outcome::Unchanged;
}

FileReader::Outcome DatabaseReader::withdraw() {
    return m_store.isStore()        ? Outcome::Rewritten
           : fault() == Fault::None ? Outcome::Unchanged
                                    : Outcome::Advanced;
}

bool DatabaseReader::holdsUpLoading() const {
    return m_isDue && !m_store.hasLoaded() && !m_error && m_disturbedReads < kMostDisturbedReads;
}

FileReader::Fault DatabaseReader::fault() const {
    return m_error ? Fault::Unreadable : m_store.problems().isEmpty() ? Fault::None : Fault::Damaged;
}

QStringList DatabaseReader::problems() const {
    return m_error ? QStringList{m_error->message} + m_store.problems() : m_store.problems();
}

} // namespace stepwatch

#include "models/watch/stream_reader.h"

#include <algorithm>

namespace stepwatch {
namespace {

/// How many bytes are compared at the start of the file, before the offset, and after damage.
constexpr qint64 kCheckedBytes = CachedLog::kLastBytes;
constexpr std::size_t kMostCheckedRanges = 256;
constexpr qint64 kBytesAfterSkipping = 8192;
constexpr std::chrono::seconds kRestsAfter{1};
/// A writer that buffers its output can pause within a number for this long.
constexpr std::chrono::minutes kLiveFor{15};

std::size_t checksumOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

} // namespace

StreamReader::StreamReader(FoundFile file, RunContext& run)
    : DecodingReader(std::move(file), run), m_distrustsLastLine(run.hints.awaitsLineEnds) {}

std::unique_ptr<FileReader> StreamReader::restarted() const {
    auto fresh = std::make_unique<StreamReader>(file(), run());
    fresh->m_distrustsLastLine = m_distrustsLastLine;
    if (m_content != Content::Replaced) {
        fresh->setForesight(foresight());
    }
    return fresh;
}

void StreamReader::update(FoundFile now) {
    if (isReplacedBy(now.entry)) {
        checkAndRead(Content::Replaced);
    } else if (!isForeign() || m_content == Content::Replaced) {
        checkAndRead(Content::Unchecked);
    }
    m_hasGrown = true;
    setFile(std::move(now));
}

bool StreamReader::isReplacedBy(const Entry& now) const {
    const Entry& before = file().entry;
    const bool wasWritten = now.modifiedNs != before.modifiedNs;
    const bool wasSwapped =
        run().hasIdentities ? now.identity != before.identity : wasWritten && now.size <= before.size;
    if (isForeign()) { // only a file that starts anew gets another chance
        return wasSwapped || now.size < before.size;
    }
    if (offset() == 0) {
        return false;
    }
    // A text that nobody is adding to was edited, if it changes and keeps its length.
    const bool wasEdited = decoder()->takesRest() && (!m_hasGrown || hasBeenStillFor(kLiveFor)) &&
                           wasWritten && now.size == before.size;
    // A copy that was swapped in and is no longer than the old file did not come to add anything.
    return wasEdited || (wasSwapped && now.size <= before.size);
}

void StreamReader::checkAndRead(Content content) {
    const bool cannotGoOn =
        m_cache && m_cache->isRestored() && decoder()->caching() != Decoder::Caching::Resumable;
    m_content = cannotGoOn ? Content::Replaced : std::max(m_content, content);
    setState(State::HasWork);
}

void StreamReader::lookAgain(Occasion occasion) {
    if (occasion == Occasion::Visit) {
        if (state() == State::AwaitsIndex || (state() == State::AwaitsRest && isAtRest())) {
            setState(State::HasWork);
        }
    } else if (fault() != Fault::None) {
        checkAndRead(Content::Unchecked);
    } else if (occasion == Occasion::Reconnection && offset() < file().entry.size && !isForeign()) {
        setState(State::HasWork);
    }
}

bool StreamReader::awaitsLineEnd() const {
    return decoder() != nullptr && decoder()->restIsLine() &&
           run().isWriterAtWork.value_or(m_distrustsLastLine && !hasBeenStillFor(kLiveFor));
}

bool StreamReader::isAtRest() const {
    return hasBeenStillFor(kRestsAfter) && !awaitsLineEnd();
}

qint64 StreamReader::nextLength() const {
    const qint64 unread = std::max<qint64>(file().entry.size - offset(), 0);
    // What is read of an unfinished item is read again, so little is taken beyond a large one.
    const bool endsLargeItem = m_wanted > kChunkBytes / 2 && m_wanted <= unread;
    const qint64 preferred =
        decoder() != nullptr && !run().source->traits().isCostly ? decoder()->preferredPieceBytes() : 0;
    const qint64 chunk = endsLargeItem                               ? m_wanted + kBytesAfterSkipping
                         : m_position == Position::AfterSkippedBytes ? kBytesAfterSkipping
                                                                     : std::max(preferred, kChunkBytes);
    // A length from the file is believed only as far as the file really goes.
    return std::min(unread, m_wanted <= unread ? std::max(chunk, m_wanted) : chunk);
}

FileReader::Request StreamReader::request() const {
    if (isComparing()) {
        const auto [begin, end] = m_cache->uncompared();
        return {{{file().path, begin, std::min(end - begin, kChunkBytes)}}, false};
    }
    Request request{{{file().path, offset() - m_lastBytes.size(), m_lastBytes.size() + nextLength(),
                      ByteRange::Use::Stream}},
                    nextRequestIsLast()};
    if (m_content == Content::Unchecked) {
        for (const CheckedRange& range : m_checkedRanges) {
            request.ranges.push_back({file().path, range.offset, range.length, range.use});
        }
    }
    return request;
}

bool StreamReader::stillHolds(std::span<const Result<QByteArray>> answers) const {
    if (m_content == Content::Replaced || !answers.front()->startsWith(m_lastBytes)) {
        return false;
    }
    for (std::size_t index = 1; index < answers.size(); ++index) {
        if (checksumOf(viewOf(*answers[index])) != m_checkedRanges[index - 1].checksum) {
            return false;
        }
    }
    return true;
}

void StreamReader::begin(const LogFile& log) {
    if (run().cache != nullptr && run().cache->mayHold(file().entry.size) &&
        decoder()->caching() != Decoder::Caching::None) {
        m_cache = std::make_unique<CachedLog>(*run().cache, log, file().entry, *run().builder, *decoder());
    }
}

bool StreamReader::restoreFromCache(std::string_view start) {
    std::optional<CachedLog::Restored> restored = m_cache->restore(*run().source, file().path);
    if (!restored) {
        if (!run().cache->isWorthHolding(file().entry.size)) {
            m_cache.reset();
        }
        return false;
    }
    addCheckedRanges(start, restored->offset);
    m_lastBytes = std::move(restored->lastBytes);
    setOffset(restored->offset);
    setState(isComparing() || offset() < file().entry.size ? State::HasWork : State::Idle);
    return true;
}

void StreamReader::endVisit() {
    if (m_cache && !isForeign()) {
        const bool isResting = !hasWork() && m_position == Position::AfterItem && fault() == Fault::None;
        m_cache->catchUp(file().entry, isResting ? &m_lastBytes : nullptr);
    }
    if (decoder() != nullptr && !hasWork() && !m_hasGrown) { // most logs never grow
        decoder()->rest();
    }
}

FileReader::Outcome StreamReader::decode(std::span<const Result<QByteArray>> answers) {
    if (isComparing()) {
        if (!m_cache->compare(*answers.front())) {
            return Outcome::Rewritten;
        }
        const bool hasMore = isComparing() || m_content != Content::Checked || offset() < file().entry.size;
        setState(hasMore ? State::HasWork : State::Idle);
        return Outcome::Unchanged;
    }
    if (!stillHolds(answers)) {
        return Outcome::Rewritten;
    }
    m_content = Content::Checked;

    const QByteArray& bytes = *answers.front();
    const std::string_view fresh = viewOf(bytes).substr(m_lastBytes.size());
    if (m_cache && offset() == 0 && !std::exchange(m_hasAskedCache, true) && restoreFromCache(fresh)) {
        return Outcome::Advanced;
    }
    if (m_position == Position::AfterUnendedLine) {
        if (fresh.empty()) {
            return Outcome::Unchanged;
        }
        if (fresh.front() != '\n' && fresh.front() != '\r') {
            m_distrustsLastLine = true; // or each of its pauses would have the whole run read again
            return Outcome::Rewritten;
        }
    }
    const bool reachedEnd = nextRequestIsLast() || std::ssize(fresh) < nextLength();
    Decoder::Progress progress = decoder()->decode(fresh, offset());
    const bool hasSkipped = progress.consumed > std::ssize(fresh);
    m_position = hasSkipped ? Position::AfterSkippedBytes : Position::AfterItem;
    if (reachedEnd && !hasSkipped) {
        progress.consumed += offerRest(fresh.substr(progress.consumed), offset() + progress.consumed);
    }
    addCheckedRanges(fresh, progress.consumed);
    if (m_cache && (hasSkipped || !m_cache->noteDecoded(fresh.substr(0, progress.consumed)))) {
        m_cache.reset();
    }
    const qint64 end = m_lastBytes.size() + progress.consumed;
    m_lastBytes = hasSkipped
                      ? QByteArray()
                      : QByteArrayView(bytes).first(end).last(std::min(end, kCheckedBytes)).toByteArray();
    setOffset(offset() + progress.consumed);
    m_wanted = progress.wanted;
    if (!reachedEnd && !isForeign() && offset() + m_wanted <= file().entry.size) {
        setState(State::HasWork);
    }
    return progress.consumed > 0 ? Outcome::Advanced : Outcome::Unchanged;
}

qint64 StreamReader::offerRest(std::string_view rest, qint64 restOffset) {
    if (rest.empty() || !decoder()->takesRest() || isForeign()) {
        return 0;
    }
    if (!isAtRest()) {
        setState(State::AwaitsRest);
        return 0;
    }
    if (!decoder()->decodeRest(rest, restOffset)) {
        return 0;
    }
    m_position = Position::AfterUnendedLine;
    // It may be a whole file that people edit.
    m_checkedRanges.push_back({restOffset, std::ssize(rest), checksumOf(rest)});
    return std::ssize(rest);
}

void StreamReader::addCheckedRanges(std::string_view fresh, qint64 consumed) {
    const auto add = [&](qint64 begin, qint64 end, ByteRange::Use use) {
        begin = std::max(begin, offset());
        end = std::min(end, offset() + std::ssize(fresh));
        if (begin < end) {
            m_checkedRanges.push_back(
                {begin, end - begin, checksumOf(fresh.substr(begin - offset(), end - begin)), use});
        }
    };
    add(0, std::min(kCheckedBytes, offset() + consumed), ByteRange::Use::Once);
    for (const Damage& damage : decoder()->takeNewDamage()) {
        // The bad bytes of a file's last record can lie past what was skipped.
        add(damage.offset, damage.offset + damage.length + kCheckedBytes, ByteRange::Use::Recheck);
    }
    // Holes that fill are recent, so the oldest damage makes way.
    if (m_checkedRanges.size() > kMostCheckedRanges) {
        m_checkedRanges.erase(m_checkedRanges.begin() + 1, m_checkedRanges.end() - (kMostCheckedRanges - 1));
    }
}

} // namespace stepwatch

#include "models/watch/file_tail.h"

#include "models/store/run_builder.h"

#include <QDateTime>

#include <algorithm>

namespace stepwatch {
namespace {

constexpr qint64 kWitnessBytes = 64;
/// Another large item is likely to follow.
constexpr qint64 kBytesAfterPassing = 8192;
constexpr qint64 kRestMs = 1000;
/// A writer that buffers its output can pause within a number for this long.
constexpr qint64 kLiveMs = qint64{15} * 60 * 1000;
constexpr qint64 kIndexPatienceMs = 30'000;
constexpr std::size_t kMostWitnesses = 256;

std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

std::size_t checksumOf(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

/// The file's clock may be ahead of ours.
QDeadlineTimer stillFor(qint64 spanMs, const Entry& entry) {
    return QDeadlineTimer(std::clamp<qint64>(
        entry.modifiedNs / 1'000'000 + spanMs - QDateTime::currentMSecsSinceEpoch(), 0, spanMs));
}

} // namespace

FileTail::FileTail(FoundFile file)
    : m_file(std::move(file)), m_restsAt(stillFor(kRestMs, m_file.entry)),
      m_liveUntil(stillFor(kLiveMs, m_file.entry)),
      m_indexLapsesAt(stillFor(kIndexPatienceMs, m_file.entry)) {}

void FileTail::update(FoundFile file) {
    if (isDocument()) {
        m_file = std::move(file);
        m_hasWork = true;
        return;
    }
    if (isForeign()) { // only a file that starts anew gets another chance
        m_isReplaced = m_hasWork = m_isReplaced || file.entry.size < m_file.entry.size ||
                                   file.entry.identity != m_file.entry.identity;
        m_file = std::move(file);
        return;
    }
    // A text that nobody is adding to was edited, if it changes and keeps its length.
    m_isReplaced =
        m_isReplaced || (m_decoder && m_decoder->takesRest() && (!m_hasGrown || m_liveUntil.hasExpired()) &&
                         file.entry.size == m_file.entry.size && m_offset > 0 &&
                         file.entry.modifiedNs != m_file.entry.modifiedNs);
    m_hasGrown = true;
    m_restsAt.setRemainingTime(kRestMs);
    m_liveUntil.setRemainingTime(kLiveMs);
    m_indexLapsesAt.setRemainingTime(kIndexPatienceMs);
    m_isReplaced = m_isReplaced || m_outline; // such a file was finished
    // A copy that was swapped in and is no longer than the old file did not come to add anything.
    m_isReplaced = m_isReplaced || (m_offset > 0 && file.entry.identity != m_file.entry.identity &&
                                    file.entry.size <= m_file.entry.size);
    m_file = std::move(file);
    m_hasWork = true;
    m_witnessesAreDue = true;
}

void FileTail::restart() {
    FileTail fresh(m_file);
    fresh.m_isWriterAtWork = m_isWriterAtWork;
    fresh.m_distrustsLastLine = m_distrustsLastLine;
    *this = std::move(fresh);
}

bool FileTail::awaitsLineEnd() const {
    return m_decoder && m_decoder->restIsLine() &&
           m_isWriterAtWork.value_or(m_distrustsLastLine && !m_liveUntil.hasExpired());
}

bool FileTail::retry() {
    if (hasProblems()) {
        m_hasWork = true;
        m_witnessesAreDue = true;
    }
    return hasProblems();
}

void FileTail::retryIfAtRest() {
    m_hasWork = m_hasWork || (m_awaitsRest && isAtRest()) || std::exchange(m_awaitsIndex, false);
}

void FileTail::resume() {
    m_hasWork = m_hasWork || retry() || (m_offset < m_file.entry.size && (isDocument() || !isForeign()));
}

bool FileTail::awaitIndex() {
    m_awaitsIndex = !m_indexLapsesAt.hasExpired();
    m_hasWork = !m_awaitsIndex;
    return m_awaitsIndex;
}

void FileTail::start(int fileNumber, const ReadingHints& hints, RunBuilder& run) {
    m_distrustsLastLine = m_distrustsLastLine || hints.awaitsLineEnds;
    m_decoder = m_file.format->createDecoder(
        {m_file.finishedPath, m_file.folderInRun, fileNumber, m_file.entry.modifiedNs / 1'000'000, hints},
        run);
}

qint64 FileTail::nextLength() const {
    const qint64 unread = std::max<qint64>(m_file.entry.size - m_offset, 0);
    // What is read of an unfinished item is read again, so little is taken beyond a large one.
    const bool endsLargeItem = m_wanted > kChunkBytes / 2 && m_wanted <= unread;
    const qint64 chunk = endsLargeItem ? m_wanted + kBytesAfterPassing
                         : m_isPassing ? kBytesAfterPassing
                                       : kChunkBytes;
    // A length from the file is believed only as far as the file really goes.
    return std::min(unread, m_wanted <= unread ? std::max(chunk, m_wanted) : chunk);
}

bool FileTail::nextRequestIsLast() const {
    return m_outline || isDocument() || m_offset + nextLength() >= m_file.entry.size;
}

std::vector<ByteRange> FileTail::requests() const {
    if (isDocument()) {
        return {{m_file.path, 0, std::min(m_file.entry.size, Format::kBytesToRecognise)}};
    }
    if (m_outline) {
        return m_offset == 0 ? m_outline->rest : std::vector<ByteRange>{{m_file.path}};
    }
    std::vector<ByteRange> ranges{{m_file.path, m_offset - m_lastBytes.size(),
                                   m_lastBytes.size() + nextLength(), ByteRange::Use::Stream}};
    if (m_witnessesAreDue) {
        for (const Witness& witness : m_witnesses) {
            ranges.push_back({m_file.path, witness.offset, witness.length, witness.use});
        }
    }
    return ranges;
}

FileTail::Outcome FileTail::accept(std::span<const Result<QByteArray>> answers) {
    const auto failed = std::ranges::find_if(answers, [](const auto& answer) { return !answer; });
    const QString error = failed == answers.end() ? QString() : failed->error().message;
    const bool errorChanged = std::exchange(m_error, error) != error;
    m_awaitsRest = false;
    if (!error.isEmpty()) {
        m_hasWork = false;
        return errorChanged ? Outcome::Advanced : Outcome::Unchanged;
    }
    if (m_outline) {
        return acceptOutlined(answers);
    }
    const QByteArray& bytes = *answers.front();
    if (m_isReplaced || !bytes.startsWith(m_lastBytes)) {
        return Outcome::Rewritten;
    }
    for (std::size_t index = 1; index < answers.size(); ++index) {
        if (checksumOf(viewOf(*answers[index])) != m_witnesses[index - 1].checksum) {
            return Outcome::Rewritten;
        }
    }
    m_witnessesAreDue = false;

    const std::string_view fresh = viewOf(bytes).substr(m_lastBytes.size());
    const bool reachedEnd = nextRequestIsLast() || std::ssize(fresh) < nextLength();
    if (!fresh.empty() && std::exchange(m_owesLineEnd, false) && fresh.front() != '\n' &&
        fresh.front() != '\r') {
        m_distrustsLastLine = true; // or each of its pauses would have the whole run read again
        return Outcome::Rewritten;
    }
    Decoder::Progress progress = m_decoder->decode(fresh, m_offset);
    m_isPassing = progress.consumed > std::ssize(fresh);
    if (reachedEnd && !m_isPassing) {
        progress.consumed += offerRest(fresh.substr(progress.consumed), m_offset + progress.consumed);
    }
    addWitnesses(fresh, progress.consumed);
    const qint64 end = m_lastBytes.size() + progress.consumed;
    m_lastBytes = m_isPassing
                      ? QByteArray()
                      : QByteArrayView(bytes).first(end).last(std::min(end, kWitnessBytes)).toByteArray();
    m_offset += progress.consumed;
    m_wanted = progress.wanted;
    m_hasWork = !reachedEnd && !isForeign() && m_offset + m_wanted <= m_file.entry.size;
    return progress.consumed > 0 || errorChanged ? Outcome::Advanced : Outcome::Unchanged;
}

FileTail::Outcome FileTail::acceptDocument(const Result<QByteArray>& start, RunBuilder& run) {
    m_hasWork = false;
    if (!start) { // its reader will say why, if it is known to be one
        return Outcome::Unchanged;
    }
    m_offset = m_file.entry.size;
    const bool wasListed = run.removeDocument(std::exchange(m_listedAs, {}));
    if (const std::optional<Document::Kind> kind = m_file.format->recognise(m_file.path, *start)) {
        run.setDocument({*kind, m_listedAs = m_file.path, m_file.entry.size, m_file.entry.modifiedNs});
    }
    return wasListed || !m_listedAs.isEmpty() ? Outcome::Advanced : Outcome::Unchanged;
}

FileTail::Outcome FileTail::acceptOutlined(std::span<const Result<QByteArray>> answers) {
    if (m_isReplaced) {
        return Outcome::Rewritten;
    }
    for (std::size_t index = 0; index < m_outline->rest.size(); ++index) {
        m_decoder->decode(viewOf(*answers[index]), m_outline->rest[index].offset);
        if (index < m_outline->tensors.size()) {
            m_decoder->passOver(m_outline->tensors[index]);
        }
    }
    *m_outline = {};
    m_offset = m_file.entry.size;
    m_hasWork = false;
    return Outcome::Advanced;
}

qint64 FileTail::offerRest(std::string_view rest, qint64 offset) {
    if (rest.empty() || !m_decoder->takesRest() || isForeign()) {
        return 0;
    }
    m_awaitsRest = !isAtRest();
    m_owesLineEnd = !m_awaitsRest && m_decoder->decodeRest(rest, offset);
    if (!m_owesLineEnd) {
        return 0;
    }
    m_witnesses.push_back(
        {offset, std::ssize(rest), checksumOf(rest)}); // it may be a whole file that people edit
    return std::ssize(rest);
}

void FileTail::addWitnesses(std::string_view fresh, qint64 consumed) {
    const auto add = [&](qint64 begin, qint64 end, ByteRange::Use use) {
        begin = std::max(begin, m_offset);
        end = std::min(end, m_offset + std::ssize(fresh));
        if (begin < end) {
            m_witnesses.push_back(
                {begin, end - begin, checksumOf(fresh.substr(begin - m_offset, end - begin)), use});
        }
    };
    add(0, std::min(kWitnessBytes, m_offset + consumed), ByteRange::Use::Once);
    for (const Damage& damage : m_decoder->takeNewDamage()) {
        // The bad bytes of a file's last record can lie past what was skipped.
        add(damage.offset, damage.offset + damage.length + kWitnessBytes, ByteRange::Use::Recheck);
    }
    if (m_witnesses.size() > kMostWitnesses) { // holes that fill are recent, so the oldest damage makes way
        m_witnesses.erase(m_witnesses.begin() + 1, m_witnesses.end() - (kMostWitnesses - 1));
    }
}

bool FileTail::hasProblems() const {
    return !m_error.isEmpty() || isDamaged();
}

QStringList FileTail::problems() const {
    QStringList messages;
    if (!m_error.isEmpty()) {
        messages << m_error;
    }
    if (!m_decoder) {
        return messages;
    }
    for (const Damage& damage : m_decoder->damage()) {
        messages << tr("%1 is damaged at offset %2: %3. Bytes skipped: %4.")
                        .arg(m_file.path, QString::number(damage.offset), damage.cause,
                             QString::number(damage.length));
    }
    if (const qint64 unlisted = m_decoder->damagedPlaces() - std::ssize(m_decoder->damage()); unlisted > 0) {
        messages << tr("%1 is damaged in further places: %2.").arg(m_file.path, QString::number(unlisted));
    }
    return messages;
}

} // namespace stepwatch

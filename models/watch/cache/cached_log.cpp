#include "models/watch/cache/cached_log.h"

#include "models/base/checksum.h"

#include <QDateTime>

namespace stepwatch {
namespace {

/// With fewer points than that, a log is mostly media, and reading it is all that loading takes.
constexpr qint64 kMostBytesPerPoint = 1000;

CacheIndex::Stamp settledStampOf(const Entry& entry) {
    // A file system's clock ticks in milliseconds, or in seconds.
    const qint64 tickMs = entry.changedNs % 1'000'000'000 == 0 ? 2000 : 20;
    const bool isSettled =
        entry.changedNs > 0 && QDateTime::currentMSecsSinceEpoch() - entry.changedNs / 1'000'000 > tickMs;
    return isSettled ? CacheIndex::Stamp::of(entry) : CacheIndex::Stamp();
}

} // namespace

CachedLog::CachedLog(CacheFolder& folder, const LogFile& log, const Entry& entry, RunBuilder& run,
                     Decoder& decoder)
    : m_folder(folder), m_decoder(decoder), m_points(folder, log, run), m_stamp(settledStampOf(entry)),
      m_firstSize(entry.size) {}

std::optional<CachedLog::Restored> CachedLog::restore(const Source& source, const QString& path) {
    std::optional<CacheIndex> index = m_points.storedIndex();
    if (!index) {
        return std::nullopt;
    }
    const CacheIndex::Place place = index->place;
    const qint64 length = std::min(place.offset, kLastBytes);
    const QByteArray lastBytes = source.readOne({path, place.offset - length, length}).value_or(QByteArray());
    const bool mayMatch = lastBytes.size() == length && crc32c(lastBytes) == place.checksumOfEnd &&
                          (m_decoder.caching() == Decoder::Caching::Resumable || m_firstSize == place.offset);
    if (!mayMatch || !m_points.restore(std::move(*index))) {
        m_points.removeIndex();
        return std::nullopt;
    }
    m_decoder.restoreState(place.decoderState);
    m_restored = place;
    m_offset = place.offset;
    // The listing may be older than the last change, where a run is read again.
    if (place.stamp == CacheIndex::Stamp::of(source.examineOne(path))) {
        m_compared = place.offset;
        m_checksum = place.checksum;
        m_nextSave = m_nextSpill = m_offset + m_folder.stride();
    }
    return Restored{place.offset, lastBytes};
}

bool CachedLog::compare(QByteArrayView bytes) {
    m_checksum = crc32c(bytes, m_checksum);
    m_compared += bytes.size();
    const bool mayMatch =
        m_compared < m_restored.offset ? !bytes.isEmpty() : m_checksum == m_restored.checksum;
    if (!mayMatch) {
        m_points.removeIndex();
    }
    return mayMatch;
}

bool CachedLog::noteDecoded(QByteArrayView bytes) {
    m_checksum = crc32c(bytes, m_checksum);
    const bool isJudgedNow = m_offset < m_folder.stride() && m_offset + bytes.size() >= m_folder.stride();
    m_offset += bytes.size();
    return !isJudgedNow || m_points.pointCount() * kMostBytesPerPoint >= m_offset;
}

void CachedLog::catchUp(const Entry& entry, const QByteArray* lastBytes) {
    if (m_compared < m_restored.offset || m_offset < m_folder.stride()) {
        return;
    }
    if (CacheIndex::Stamp::of(entry) != m_stamp) {
        m_stamp = {};
    }
    // Where a decoder cannot resume, the points of a log that has grown are of no use to the next reading.
    const bool isOfUse = m_decoder.caching() == Decoder::Caching::Resumable ||
                         (m_offset == m_firstSize && entry.size == m_firstSize);
    // A damaged stretch is looked at again and again, since it may be a hole that fills.
    if (lastBytes != nullptr && m_offset >= m_nextSave && isOfUse && m_decoder.damagedPlaces() == 0) {
        const std::optional<QByteArray> state = m_decoder.savedState();
        const qint64 cost =
            state ? m_points.save({m_offset, m_checksum, crc32c(*lastBytes), m_stamp, *state}) : 0;
        // Each index replaces the last, so they must be rare enough to waste little.
        m_nextSave = m_offset + std::max(m_folder.stride(), 256 * cost);
    }
    if (m_offset >= m_nextSpill) {
        m_points.spill();
        m_nextSpill = m_offset + m_folder.stride();
    }
}

} // namespace stepwatch

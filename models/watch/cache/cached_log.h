#pragma once

#include "models/watch/cache/cached_points.h"

namespace stepwatch {

/// Decides for a StreamReader whether the cache still matches its log, and when to add to it.
///
/// A log counts as unchanged only if its inode says so. Otherwise its points show at once if the bytes where
/// reading had stopped are still there, and then all bytes before those are *compared* with their checksum.
class CachedLog {
public:
    struct Restored {
        qint64 offset = 0;
        QByteArray lastBytes;
    };

    /// Of the bytes before an offset that restore() looks at.
    static constexpr qint64 kLastBytes = 64;

    /// `entry` is the log before any of it is read. The references must outlive it.
    CachedLog(CacheFolder& folder, const LogFile& log, const Entry& entry, RunBuilder& run, Decoder& decoder);

    /// Instead of reading from the start. `path` is the log's present name.
    std::optional<Restored> restore(const Source& source, const QString& path);
    /// The bytes that have yet to be compared. Empty if there are none.
    std::pair<qint64, qint64> uncompared() const { return {m_compared, m_restored.offset}; }
    /// Takes the next of them. False if the log is no longer what was cached.
    bool compare(QByteArrayView bytes);
    bool isRestored() const { return m_restored.offset > 0; }

    /// The bytes that the decoder has used next. False if there is no point in caching this log.
    bool noteDecoded(QByteArrayView bytes);
    /// For the end of each visit. `lastBytes` is null unless the reader rests at the end of an item.
    void catchUp(const Entry& entry, const QByteArray* lastBytes);

private:
    CacheFolder& m_folder;
    Decoder& m_decoder;
    CachedPoints m_points;
    /// Empty if the log had changed just before, so that another change might not show.
    CacheIndex::Stamp m_stamp;
    const qint64 m_firstSize;
    CacheIndex::Place m_restored;
    qint64 m_compared = 0;
    qint64 m_offset = 0;
    /// Of the bytes so far, be they compared or decoded.
    quint32 m_checksum = 0;
    /// The offsets at which each is due next.
    qint64 m_nextSpill = 0;
    qint64 m_nextSave = 0;
};

} // namespace stepwatch

#pragma once

#include "models/sources/source.h"
#include "models/store/run_data.h"

namespace stepwatch {

/// The small file that says what the cache holds of one log. It is replaced as a whole, after the points that
/// it lists have been written.
struct CacheIndex {
    /// All that a listing tells of the log's content.
    struct Stamp {
        qint64 size = -1;
        qint64 modifiedNs = 0;
        qint64 changedNs = 0;
        std::pair<quint64, quint64> identity;

        static Stamp of(const Entry& entry) {
            return {entry.size, entry.modifiedNs, entry.changedNs, entry.identity};
        }
        bool operator==(const Stamp&) const = default;
    };

    /// How far the log has been read.
    struct Place {
        qint64 offset = 0;
        /// Of all the bytes before that.
        quint32 checksum = 0;
        /// Of the few just before it.
        quint32 checksumOfEnd = 0;
        /// Empty unless the log had this stamp all the while that those bytes were read.
        Stamp stamp;
        /// See Decoder::savedState.
        QByteArray decoderState;
    };

    struct Series {
        SeriesKey key;
        bool expectsOrder = false;
        /// The points that earlier logs had put into the block where this one's begin.
        quint64 lead = 0;
    };

    /// Of the file of points.
    struct Bundle {
        qint64 offset = 0;
        qint64 length = 0;
        quint32 checksum = 0;
    };

    Place place;
    QString pointsFile;
    QList<Series> series;
    QList<Bundle> bundles;
    /// How many of those hold finished blocks. The rest hold each series' last, and the next index drops
    /// them.
    qint64 finishedBundles = 0;

    QByteArray toBytes() const;
    /// Nothing if they are damaged.
    static std::optional<CacheIndex> fromBytes(const QByteArray& bytes);
};

} // namespace stepwatch

#pragma once

#include "models/formats/format.h"
#include "models/watch/cache/block_bundle.h"
#include "models/watch/cache/cache_folder.h"
#include "models/watch/cache/cache_index.h"

namespace stepwatch {

class SharedFile;

/// The cache's copy of the points that one log has given. Blocks move from the heap to its file as they fill,
/// and are mapped from there. Whatever fails, the points stay on the heap, and it writes no more. Blocks.
class CachedPoints {
public:
    /// `folder` and `run` must outlive it.
    CachedPoints(CacheFolder& folder, const LogFile& log, RunBuilder& run);
    ~CachedPoints();
    Q_DISABLE_COPY_MOVE(CachedPoints)

    /// The one that an earlier reading has left, if it is whole.
    std::optional<CacheIndex> storedIndex() const;
    /// Adds its points to the run. False, with none added, if any is damaged or missing.
    bool restore(CacheIndex index);
    /// For one that has turned out not to match the log.
    void removeIndex() const;

    /// Of this log, in the run.
    qint64 pointCount() const;
    /// Moves the finished blocks to the file.
    void spill();
    /// Writes an index too. Returns the bytes that this took, which the next one takes again.
    qint64 save(CacheIndex::Place place);

private:
    struct Cursor {
        SeriesBuilder* builder;
        /// The log's points before this index are in finished bundles.
        std::size_t next;
    };

    /// Where a block lies in its series, if it is one of the series' own.
    using Home = std::optional<std::size_t>;

    struct Pieces {
        std::vector<bundle::Member> members;
        std::vector<Home> homes;
    };

    QString indexPath() const { return m_folder.pathOf(m_name + CacheFolder::kIndexSuffix.toString()); }
    void findNewSeries();
    Pieces takeFinished();
    Pieces unfinished() const;
    /// Appends them in bundles, and puts the mapped blocks into their homes.
    void write(const Pieces& pieces);
    PointBlock::Body mapped(const SharedFile& file, const CacheIndex::Bundle& bundle);
    void moveIn(std::span<const bundle::Member> members, std::span<const Home> homes) const;

    CacheFolder& m_folder;
    RunBuilder& m_run;
    const int m_fileNumber;
    /// What its files' names start with.
    const QString m_name;
    CacheIndex m_index;
    /// By the index's series.
    std::vector<Cursor> m_cursors;
    QSet<const SeriesBuilder*> m_known;
    PointBlock::Body m_mapping;
    qint64 m_mappedBytes = 0;
    bool m_hasIndex = false;
    bool m_hasFailed = false;
};

} // namespace stepwatch

#pragma once

#include "models/store/chapter.h"
#include "models/store/shared_list.h"

#include <functional>
#include <memory>
#include <optional>

namespace stepwatch {

/// Every point of one curve, in order of arrival. Copies share their blocks and never see later appends, so a
/// copy can be handed to another thread with no lock.
class ScalarSeries {
public:
    /// Points `[begin, end)` of one branch. A branch is one line: a resumed run starts another, and writers
    /// that log at the same time take turns, each on its own.
    struct Segment {
        std::size_t begin;
        std::size_t end;
        std::size_t branch;
        /// Set only by piecesOf().
        bool isSuperseded = false;
    };

    ScalarSeries();

    void append(std::span<const Point> points);
    /// Only while all its blocks are full.
    void appendBlock(BlockPtr added);
    /// Puts blocks with the same steps and times in the place of those from `first` on.
    void replaceBlocks(std::size_t first, std::span<const BlockPtr> blocks);
    /// Puts `points` in the place of `[begin, end)`, in a series of one branch whose steps ascend, and still
    /// do afterwards. It then has a new lineage.
    void splice(std::size_t begin, std::size_t end, std::span<const Point> points);
    /// Grows into a copy of `source`, of which it must be such a copy so far, with other values. `change` is
    /// given the new ones, a block at a time, with the index of the first.
    void follow(const ScalarSeries& source,
                const std::function<void(std::size_t first, std::span<double> values)>& change);
    /// Puts the points from `index` on, which may be yet to come, on that branch. Indices must ascend.
    void switchBranch(std::size_t index, std::size_t branch);

    /// Our hook gives a point the count of optimiser steps as its `step`. Its trial numbers every call of the
    /// model instead, and this is that number. Nothing for any other point.
    std::optional<qint64> trialStep(std::size_t index) const;
    /// The point may be yet to come. Indices must ascend.
    void setTrialStep(std::size_t index, qint64 step);

    /// The steps count within each epoch, so going back is no resume.
    void noteRepeatingSteps() { m_hasRepeatingSteps = true; }
    bool hasRepeatingSteps() const { return m_hasRepeatingSteps; }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Point operator[](std::size_t index) const {
        return block(index / PointBlock::kCapacity).point(index % PointBlock::kCapacity);
    }
    /// All blocks but the last are full.
    const PointBlock& block(std::size_t index) const { return *sharedBlock(index); }
    const BlockPtr& sharedBlock(std::size_t index) const {
        const std::size_t number = index / Chapter::kBlocks;
        return number < m_chapters.size() ? m_chapters[number]->blocks[index % Chapter::kBlocks]
                                          : m_lastBlocks[index % Chapter::kBlocks];
    }
    std::size_t blockCount() const { return m_chapters.size() * Chapter::kBlocks + m_lastBlocks.size(); }
    /// The one that begins with the point at `index` and ends by `end`, or null.
    const Chapter* chapterAt(std::size_t index, std::size_t end) const {
        const bool fits = index % Chapter::kPoints == 0 && index + Chapter::kPoints <= std::min(end, m_size);
        return fits ? m_chapters[index / Chapter::kPoints].get() : nullptr;
    }
    /// In order of arrival.
    std::vector<Segment> segments() const;

    /// These three need a series that is not empty.
    qint64 lowestStep() const { return m_lowestStep; }
    qint64 highestStep() const { return m_highestStep; }
    /// Of several points equally near, the last to arrive that has `value`, or else the last.
    std::size_t indexNearest(qint64 step, std::optional<double> value = {}) const;

    /// Of the known times. Without any, the earliest is infinite and the latest 0.
    double earliestTime() const { return m_earliestTime; }
    double latestTime() const { return m_latestTime; }

    /// Equal for a series and everything that grew from it. A run that is read afresh gets new lineages.
    quint64 lineage() const { return m_lineage; }

private:
    /// Removes the last block, unless it is full. Copies may be reading it, so it is never extended.
    BlockPtr takeOpenBlock();

    std::vector<std::shared_ptr<const Chapter>> m_chapters;
    /// Those that make no chapter yet.
    std::vector<BlockPtr> m_lastBlocks;
    /// Without their ends.
    SharedList<Segment> m_switches;
    /// By point, and negative where there is none. It may end before the points do.
    SharedList<qint64> m_trialSteps;
    std::size_t m_size = 0;
    qint64 m_lowestStep = std::numeric_limits<qint64>::max();
    qint64 m_highestStep = std::numeric_limits<qint64>::min();
    double m_earliestTime = std::numeric_limits<double>::infinity();
    double m_latestTime = 0;
    quint64 m_lineage;
    bool m_hasRepeatingSteps = false;
};

/// Adds points to a series, a block at a time. The last are added when it is destroyed.
class SeriesAppender {
public:
    explicit SeriesAppender(ScalarSeries& series) : m_series(series) {}
    ~SeriesAppender() { m_series.append(m_points); }
    Q_DISABLE_COPY_MOVE(SeriesAppender)

    void add(const Point& point) {
        m_points.push_back(point);
        if ((m_series.size() + m_points.size()) % PointBlock::kCapacity == 0) {
            m_series.append(m_points);
            m_points.clear();
        }
    }

private:
    ScalarSeries& m_series;
    std::vector<Point> m_points;
};

using SeriesPtr = std::shared_ptr<const ScalarSeries>;

} // namespace stepwatch

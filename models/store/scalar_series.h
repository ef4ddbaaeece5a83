#pragma once

#include "models/store/point_block.h"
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
        return m_blocks[index / PointBlock::kCapacity]->point(index % PointBlock::kCapacity);
    }
    /// All blocks but the last are full.
    const PointBlock& block(std::size_t index) const { return *m_blocks[index]; }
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
    void addBlock(std::span<const Point> points);

    std::vector<std::shared_ptr<const PointBlock>> m_blocks;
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

using SeriesPtr = std::shared_ptr<const ScalarSeries>;

} // namespace stepwatch

#pragma once

#include "models/store/point_block.h"

#include <memory>

namespace stepwatch {

/// Every point of one curve, in order of arrival. Copies share their blocks and never see later appends, so a
/// copy can be handed to another thread with no lock.
class ScalarSeries {
public:
    /// Points `[begin, end)` that belong to one line. A resumed run starts a new branch.
    struct Branch {
        std::size_t begin;
        std::size_t end;
    };

    ScalarSeries();

    void append(std::span<const Point> points);
    /// Makes the point at `index`, which may be yet to come, the first of a new branch. Indices must ascend.
    void startBranch(std::size_t index) { m_branchStarts.push_back(index); }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Point operator[](std::size_t index) const {
        return m_blocks[index / PointBlock::kCapacity]->point(index % PointBlock::kCapacity);
    }
    /// All blocks but the last are full.
    const PointBlock& block(std::size_t index) const { return *m_blocks[index]; }
    std::vector<Branch> branches() const;

    /// These three need a series that is not empty.
    qint64 lowestStep() const { return m_lowestStep; }
    qint64 highestStep() const { return m_highestStep; }
    /// Of several points equally near, the one that arrived last.
    std::size_t indexNearest(qint64 step) const;

    /// Equal for a series and everything that grew from it. A run that is read afresh gets new lineages.
    quint64 lineage() const { return m_lineage; }

private:
    void addBlock(std::span<const Point> points);

    std::vector<std::shared_ptr<const PointBlock>> m_blocks;
    std::vector<std::size_t> m_branchStarts;
    std::size_t m_size = 0;
    qint64 m_lowestStep = std::numeric_limits<qint64>::max();
    qint64 m_highestStep = std::numeric_limits<qint64>::min();
    quint64 m_lineage;
};

using SeriesPtr = std::shared_ptr<const ScalarSeries>;

} // namespace stepwatch

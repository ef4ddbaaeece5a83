#pragma once

#include "models/store/columns.h"

#include <array>

namespace stepwatch {

/// Up to kCapacity consecutive points of a series, packed and indexed. Immutable, so any thread may read it.
///
/// The index lists the *notable* points of the block and of each group in it: those with the lowest and
/// highest step, the lowest, lowest positive and highest finite value, and one of each kind of non-finite
/// value. Where a block or group falls within one pixel column, its notable points draw the same picture as
/// all of them.
class PointBlock {
public:
    static constexpr std::size_t kCapacity = 1024;
    static constexpr std::size_t kGroupSize = 64;

    /// The first places of the lowest and the highest value of some points.
    struct Extremes {
        double lowest = 0;
        double highest = 0;
        quint16 lowestAt = 0;
        quint16 highestAt = 0;

        void include(const Extremes& later);
    };

    /// `points` must not be empty.
    explicit PointBlock(std::span<const Point> points);
    /// The same points with other values, one for each.
    PointBlock(const PointBlock& other, std::span<const double> values);

    std::size_t size() const { return m_size; }
    qint64 step(std::size_t index) const { return m_steps[index]; }
    double value(std::size_t index) const { return m_values[index]; }
    Point point(std::size_t index) const {
        return {m_steps[index], m_wallTimes[index], m_values[index], m_modeSteps[index]};
    }

    void copyValues(std::span<double> values) const;

    /// Whether the steps ascend and all values are finite, as nearly always.
    bool isPlain() const { return m_isPlain; }
    /// Only of a plain block. `[begin, end)` must not be empty.
    Extremes extremes(std::size_t begin, std::size_t end) const;

    /// For a reader that will soon come to them.
    void prefetchValues(std::size_t begin, std::size_t end) const;
    void prefetchIndex() const;

    qint64 lowestStep() const { return m_lowestStep; }
    qint64 highestStep() const { return m_highestStep; }
    /// Indices into the block, ascending.
    std::span<const quint16> notables() const { return {m_notables.data(), m_notableCount}; }
    /// Bit `n` stands for the point at `group * kGroupSize + n`.
    quint64 notablesOfGroup(std::size_t group) const { return m_groups[group].notables; }

private:
    struct Group {
        quint64 notables = 0;
        /// Only in a plain block.
        Extremes extremes;
    };

    void index();

    IntegerColumn m_steps;
    IntegerColumn m_modeSteps;
    RealColumn m_wallTimes;
    RealColumn m_values;
    std::vector<Group> m_groups;
    Extremes m_extremes;
    qint64 m_lowestStep = 0;
    qint64 m_highestStep = 0;
    std::array<quint16, 8> m_notables{};
    quint16 m_notableCount = 0;
    quint16 m_size = 0;
    bool m_ascends = false;
    bool m_isPlain = false;
};

} // namespace stepwatch

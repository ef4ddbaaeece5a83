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

    /// `points` must not be empty.
    explicit PointBlock(std::span<const Point> points);

    std::size_t size() const { return m_size; }
    qint64 step(std::size_t index) const { return m_steps[index]; }
    double value(std::size_t index) const { return m_values[index]; }
    Point point(std::size_t index) const {
        return {m_steps[index], m_wallTimes[index], m_values[index], m_modeSteps[index]};
    }

    qint64 lowestStep() const { return m_lowestStep; }
    qint64 highestStep() const { return m_highestStep; }
    /// Indices into the block, ascending.
    std::span<const quint16> notables() const { return {m_notables.data(), m_notableCount}; }
    /// Bit `n` stands for the point at `group * kGroupSize + n`.
    quint64 notablesOfGroup(std::size_t group) const { return m_groupNotables[group]; }

private:
    IntegerColumn m_steps;
    IntegerColumn m_modeSteps;
    RealColumn m_wallTimes;
    RealColumn m_values;
    std::vector<quint64> m_groupNotables;
    qint64 m_lowestStep = 0;
    qint64 m_highestStep = 0;
    std::array<quint16, 8> m_notables{};
    quint16 m_notableCount = 0;
    quint16 m_size = 0;
};

} // namespace stepwatch

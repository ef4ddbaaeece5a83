#pragma once

#include "models/store/columns.h"

#include <array>
#include <bit>
#include <memory>

namespace stepwatch {

/// Up to kCapacity consecutive points of a series, packed and indexed. Immutable, so any thread may read it.
///
/// The index lists the *notable* points of the block and of each group in it: those with the lowest and
/// highest step, the lowest, lowest positive and highest finite value, and one of each kind of non-finite
/// value. Where a block or group falls within one pixel column, its notable points draw the same picture as
/// all of them.
///
/// Its *body* is one stretch of bytes without pointers, so it may lie in a mapped file. What is asked of
/// whole blocks is answered by the *head*, which touches no such page.
class PointBlock {
public:
    static constexpr std::size_t kCapacity = 1024;
    static constexpr std::size_t kGroupSize = 64;
    static constexpr std::size_t kMostNotables = 8;

    /// The first places of the lowest and the highest value of some points.
    struct Extremes {
        double lowest = 0;
        double highest = 0;
        quint32 lowestAt = 0;
        quint32 highestAt = 0;

        void include(const Extremes& later);
    };

    struct Head {
        IntegerColumn steps;
        IntegerColumn modeSteps;
        IntegerColumn wallTimes;
        Extremes extremes;
        qint64 lowestStep = 0;
        qint64 highestStep = 0;
        /// See ScalarSeries::earliestTime.
        double earliestTime = 0;
        double latestTime = 0;
        std::array<double, kMostNotables> notableValues{};
        std::array<quint16, kMostNotables> notables{};
        quint16 bodyBytes = 0;
        quint16 size = 0;
        quint8 notableCount = 0;
        bool hasFloats = false;
        bool ascends = false;
        bool isPlain = false;
    };

    using Body = std::shared_ptr<const std::byte>;

    /// `points` must not be empty.
    explicit PointBlock(std::span<const Point> points);
    /// The same points with other values, one for each.
    PointBlock(const PointBlock& other, std::span<const double> values);
    /// From the parts of a block that was made of points. The body must be aligned for doubles.
    PointBlock(const Head& head, const Body& body) : m_head(head), m_body(body), m_keys(body) {}

    const Head& head() const { return m_head; }
    /// Its size is a multiple of that alignment.
    std::span<const std::byte> body() const { return {m_body.get(), m_head.bodyBytes}; }

    std::size_t size() const { return m_head.size; }
    qint64 step(std::size_t index) const { return m_head.steps.at(m_keys.get(), index); }
    double value(std::size_t index) const {
        return m_head.hasFloats ? valuesAs<float>()[index] : valuesAs<double>()[index];
    }
    Point point(std::size_t index) const {
        return {step(index), std::bit_cast<double>(m_head.wallTimes.at(m_keys.get(), index)), value(index),
                m_head.modeSteps.at(m_keys.get(), index)};
    }

    void copyValues(std::span<double> values) const;

    /// Whether each step is above the one before.
    bool ascends() const { return m_head.ascends; }
    /// Whether the steps ascend and all values are finite, as nearly always.
    bool isPlain() const { return m_head.isPlain; }
    /// Only of a plain block. `[begin, end)` must not be empty.
    Extremes extremes(std::size_t begin, std::size_t end) const;

    /// For a reader that will soon come to them.
    void prefetchValues(std::size_t begin, std::size_t end) const;
    void prefetchIndex() const;

    qint64 lowestStep() const { return m_head.lowestStep; }
    qint64 highestStep() const { return m_head.highestStep; }
    /// Indices into the block, ascending, and the value at each.
    std::span<const quint16> notables() const { return {m_head.notables.data(), m_head.notableCount}; }
    std::span<const double> notableValues() const {
        return {m_head.notableValues.data(), m_head.notableCount};
    }
    /// Bit `n` stands for the point at `group * kGroupSize + n`.
    quint64 notablesOfGroup(std::size_t group) const { return groups()[group].notables; }

private:
    struct Group {
        quint64 notables = 0;
        /// Only in a plain block.
        Extremes extremes;
    };

    // A body holds the groups, the values, and then the columns.
    std::size_t groupCount() const { return (size() + kGroupSize - 1) / kGroupSize; }
    std::size_t startOfValues() const { return groupCount() * sizeof(Group); }
    const Group* groups() const { return reinterpret_cast<const Group*>(m_body.get()); }

    template <class Real>
    const Real* valuesAs() const {
        return reinterpret_cast<const Real*>(m_body.get() + startOfValues());
    }

    /// Calls `use` with a pointer to the floats or the doubles.
    template <class Use>
    auto withValues(Use use) const {
        return m_head.hasFloats ? use(valuesAs<float>()) : use(valuesAs<double>());
    }

    std::byte* allocateBody(std::size_t bytes);
    void noteTimes(std::span<const Point> points);
    void index(std::byte* body);

    Head m_head;
    Body m_body;
    /// The body that has the steps and times: its own, or that of the block whose values it replaces.
    Body m_keys;
};

using BlockPtr = std::shared_ptr<const PointBlock>;

} // namespace stepwatch

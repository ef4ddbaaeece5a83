#include "models/store/envelope.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace stepwatch {
namespace {

using Vertex = Envelope::Vertex;

struct Column {
    std::optional<Vertex> first;
    std::optional<Vertex> last;
    std::optional<Vertex> lowest;
    std::optional<Vertex> highest;
    quint8 offScaleKinds = 0;
};

/// Sorts points into pixel columns. The outermost two columns collect everything beyond the edges.
class Reducer {
public:
    Reducer(const Viewport& viewport, Envelope& result)
        : m_viewport(viewport), m_start(warped(viewport.left)),
          m_columnsPerUnit(viewport.columns / (warped(viewport.right) - m_start)),
          m_columns(viewport.columns + 2), m_result(result) {}

    /// `begin` and `end` are indices into the block.
    void addBlock(const PointBlock& block, std::size_t begin, std::size_t end) {
        if (end - begin == block.size() && columnOf(block.lowestStep()) == columnOf(block.highestStep())) {
            for (const quint16 index : block.notables()) {
                add(block, index);
            }
            return;
        }
        while (begin < end) {
            const std::size_t groupEnd =
                std::min(end, (begin / PointBlock::kGroupSize + 1) * PointBlock::kGroupSize);
            if (groupEnd - begin < PointBlock::kGroupSize || !addNotablesOfGroup(block, begin)) {
                for (std::size_t index = begin; index < groupEnd; ++index) {
                    add(block, index);
                }
            }
            begin = groupEnd;
        }
    }

    /// Turns the columns into lines and empties them for the next branch.
    void finishBranch() {
        for (std::size_t number = m_firstUsed; number <= m_lastUsed; ++number) {
            const Column column = std::exchange(m_columns[number], {});
            if (!column.first ||
                (m_viewport.hasLogarithmicX && m_viewport.scale.positionOf(column.last->step) <= 0)) {
                continue;
            }
            if (number > 0) {
                extendLine(*column.first);
            }
            if (isVisible(number) && column.lowest) {
                const bool falls = column.highest->step < column.lowest->step;
                extendLine(falls ? *column.highest : *column.lowest);
                extendLine(falls ? *column.lowest : *column.highest);
            }
            if (number + 1 < m_columns.size()) {
                extendLine(*column.last);
            }
        }
        m_firstUsed = std::numeric_limits<std::size_t>::max();
        m_lastUsed = 0;
        m_lineIsOpen = false;
    }

private:
    double warped(double position) const {
        return m_viewport.hasLogarithmicX ? std::log(position) : position;
    }

    std::size_t columnOf(qint64 step) const {
        const double position = m_viewport.scale.positionOf(step);
        if (position < m_viewport.left) {
            return 0;
        }
        if (position > m_viewport.right) {
            return m_columns.size() - 1;
        }
        // A viewport of no width makes the product NaN, which std::min passes over.
        const double column =
            std::min(m_viewport.columns - 1.0, (warped(position) - m_start) * m_columnsPerUnit);
        return 1 + static_cast<std::size_t>(static_cast<int>(column));
    }

    bool isVisible(std::size_t number) const { return number > 0 && number + 1 < m_columns.size(); }
    bool isOnScale(double value) const {
        return std::isfinite(value) && (value > 0 || !m_viewport.positiveOnly);
    }

    /// Adds nothing and returns false if the group spans several columns.
    bool addNotablesOfGroup(const PointBlock& block, std::size_t begin) {
        const quint64 mask = block.notablesOfGroup(begin / PointBlock::kGroupSize);
        const std::size_t column = columnOf(block.step(begin));
        for (quint64 rest = mask; rest != 0; rest &= rest - 1) {
            if (columnOf(block.step(begin + std::countr_zero(rest))) != column) {
                return false;
            }
        }
        for (quint64 rest = mask; rest != 0; rest &= rest - 1) {
            add(block, begin + std::countr_zero(rest));
        }
        return true;
    }

    void add(const PointBlock& block, std::size_t index) {
        const Vertex vertex{block.step(index), block.value(index)};
        const std::size_t number = columnOf(vertex.step);
        m_firstUsed = std::min(m_firstUsed, number);
        m_lastUsed = std::max(m_lastUsed, number);
        Column& column = m_columns[number];
        if (!column.first || vertex.step < column.first->step) {
            column.first = vertex;
        }
        if (!column.last || vertex.step >= column.last->step) {
            column.last = vertex;
        }
        if (isOnScale(vertex.value)) {
            if (!column.lowest || vertex.value < column.lowest->value) {
                column.lowest = vertex;
            }
            if (!column.highest || vertex.value > column.highest->value) {
                column.highest = vertex;
            }
        } else if (isVisible(number)) {
            const quint8 kind = std::isnan(vertex.value)   ? 1
                                : vertex.value > 0         ? 2
                                : std::isinf(vertex.value) ? 4
                                                           : 8;
            if ((column.offScaleKinds & kind) == 0) {
                column.offScaleKinds |= kind;
                m_result.offScale.push_back(vertex);
            }
        }
    }

    void extendLine(const Vertex& vertex) {
        if (!isOnScale(vertex.value)) {
            m_lineIsOpen = false;
            return;
        }
        if (!std::exchange(m_lineIsOpen, true)) {
            m_result.lines.emplace_back();
        }
        auto& line = m_result.lines.back();
        if (line.empty() || line.back().step != vertex.step || line.back().value != vertex.value) {
            line.push_back(vertex);
        }
    }

    Viewport m_viewport;
    double m_start;
    double m_columnsPerUnit;
    std::vector<Column> m_columns;
    std::size_t m_firstUsed = std::numeric_limits<std::size_t>::max();
    std::size_t m_lastUsed = 0;
    bool m_lineIsOpen = false;
    Envelope& m_result;
};

} // namespace

Envelope envelopeOf(const ScalarSeries& series, const Viewport& viewport) {
    return envelopeOf(series, series.segments(), viewport);
}

Envelope envelopeOf(const ScalarSeries& series, Pieces pieces, const Viewport& viewport) {
    constexpr std::size_t kCapacity = PointBlock::kCapacity;
    Envelope envelope;
    Reducer reducer(viewport, envelope);
    std::ranges::stable_sort(pieces, {}, &ScalarSeries::Segment::branch);
    for (std::size_t current = 0; const ScalarSeries::Segment& piece : pieces) {
        const std::size_t end = std::min(piece.end, series.size());
        const std::size_t begin = std::min(piece.begin, end);
        if (std::exchange(current, piece.branch) != piece.branch) {
            reducer.finishBranch();
        }
        for (std::size_t start = begin / kCapacity * kCapacity; start < end; start += kCapacity) {
            reducer.addBlock(series.block(start / kCapacity), std::max(begin, start) - start,
                             std::min(end - start, kCapacity));
        }
    }
    reducer.finishBranch();
    return envelope;
}

} // namespace stepwatch

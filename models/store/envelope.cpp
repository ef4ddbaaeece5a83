#include "models/store/envelope.h"

#include "models/base/memory.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <optional>

namespace stepwatch {
namespace {

using Vertex = Envelope::Vertex;

constexpr std::size_t kMostPointsDrawnExactly = 4 * Chapter::kPoints;

struct Column {
    std::size_t number;
    Vertex first;
    Vertex last;
    std::optional<Vertex> lowest;
    std::optional<Vertex> highest;
    quint8 offScaleKinds = 0;

    void include(const Vertex& low, const Vertex& high) {
        lowest = !lowest || low.value < lowest->value ? low : *lowest;
        highest = !highest || high.value > highest->value ? high : *highest;
    }
};

/// Sorts points into pixel columns. The outermost two columns collect everything beyond the edges.
class Reducer {
public:
    Reducer(const Viewport& viewport, Envelope& result)
        : m_viewport(viewport), m_start(warped(viewport.left)),
          m_columnsPerUnit(viewport.columns / (warped(viewport.right) - m_start)),
          m_places(viewport.columns + 2), m_result(result) {
        m_columns.reserve(m_places.size());
    }

    /// `begin` and `end` are indices into the block.
    void addBlock(const PointBlock& block, std::size_t begin, std::size_t end) {
        if (block.isPlain() && isOnScale(block.extremes(0, block.size()).lowest)) {
            addPlain(block, begin, end);
            return;
        }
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

    /// For a whole block of a very long series, whose values lie far apart in memory. Where two or three
    /// columns share it, they part between its groups, so its index alone draws it. False if it is not such a
    /// block.
    bool addByGroups(const PointBlock& block) {
        if (!isNarrow(block)) {
            return false;
        }
        const auto addVertex = [this](qint64 step, double value) {
            const Vertex vertex{step, value};
            columnWith(columnOf(step), vertex, vertex).include(vertex, vertex);
        };
        addVertex(block.lowestStep(), block.notableValues().front());
        const std::size_t last = columnOf(block.highestStep());
        for (std::size_t number = columnOf(block.lowestStep()), begin = 0; begin < block.size(); ++number) {
            const std::size_t guess =
                number < last ? guessEndOfColumn(block, number, 0, block.size()).value_or(0) : block.size();
            const std::size_t end =
                (guess + PointBlock::kGroupSize / 2) / PointBlock::kGroupSize * PointBlock::kGroupSize;
            if (end > begin) {
                const PointBlock::Extremes extremes = block.extremes(std::exchange(begin, end), end);
                addVertex(block.step(extremes.lowestAt), extremes.lowest);
                addVertex(block.step(extremes.highestAt), extremes.highest);
            }
        }
        addVertex(block.highestStep(), block.notableValues().back());
        return true;
    }

    bool isNarrow(const PointBlock& block) const {
        constexpr std::size_t kMostEdges = 2;
        const std::size_t first = columnOf(block.lowestStep());
        const std::size_t last = columnOf(block.highestStep());
        return first != last && last - first <= kMostEdges && isVisible(first) && isVisible(last) &&
               !m_viewport.hasLogarithmicX && block.size() == PointBlock::kCapacity &&
               block.head().steps.isEven() && block.isPlain() && isOnScale(block.head().extremes.lowest);
    }

    /// Whether its outline draws it: it lies in one column, or each of its blocks is a fraction of one wide.
    bool isFarAway(const Chapter& chapter) const {
        constexpr double kWidestBlock = 0.5;
        const qint64 lowest = chapter.outline.lowestStep();
        const qint64 highest = chapter.outline.highestStep();
        // An axis that is not linear is stretched most at one end.
        const auto isNarrowFrom = [&](quint64 step) {
            const auto at = [this](quint64 key) {
                return warped(m_viewport.scale.positionOf(static_cast<qint64>(key)));
            };
            return (at(step + chapter.widestBlock) - at(step)) * m_columnsPerUnit <= kWidestBlock;
        };
        const std::size_t first = columnOf(lowest);
        const std::size_t last = columnOf(highest);
        return first == last || (isVisible(first) && isVisible(last) && isNarrowFrom(lowest) &&
                                 isNarrowFrom(highest - chapter.widestBlock));
    }

    /// Fetches what addBlock() will read if the steps are even: the index, and the groups where columns meet.
    void prefetchFor(const PointBlock& block) const {
        const std::size_t first = columnOf(block.lowestStep());
        const std::size_t last = columnOf(block.highestStep());
        if (first >= last) {
            return;
        }
        block.prefetchIndex();
        if (last - first >= block.size() / PointBlock::kGroupSize) {
            block.prefetchValues(0, block.size());
            return;
        }
        for (std::size_t number = first; number < last; ++number) {
            if (const auto guess = guessEndOfColumn(block, number, 0, block.size())) {
                const std::size_t group = *guess / PointBlock::kGroupSize * PointBlock::kGroupSize;
                block.prefetchValues(group, std::min(group + PointBlock::kGroupSize, block.size()));
            }
        }
    }

    void prefetchOutline(const PointBlock& outline) const {
        if (columnOf(outline.lowestStep()) != columnOf(outline.highestStep())) {
            prefetch(outline.body().data(), outline.body().size());
        }
    }

    /// Turns the columns into lines and empties them for the next branch.
    void finishBranch() {
        if (!std::ranges::is_sorted(m_columns, {}, &Column::number)) {
            std::ranges::sort(m_columns, {}, &Column::number);
        }
        for (const Column& column : m_columns) {
            const std::size_t number = column.number;
            m_places[number] = 0;
            if (m_viewport.hasLogarithmicX && m_viewport.scale.positionOf(column.last.step) <= 0) {
                continue;
            }
            if (number > 0) {
                extendLine(column.first);
            }
            if (isVisible(number) && column.lowest) {
                const bool falls = column.highest->step < column.lowest->step;
                extendLine(falls ? *column.highest : *column.lowest);
                extendLine(falls ? *column.lowest : *column.highest);
            }
            if (number + 1 < m_places.size()) {
                extendLine(column.last);
            }
        }
        m_columns.clear();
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
            return m_places.size() - 1;
        }
        // A viewport of no width makes the product NaN, which std::min passes over.
        const double column =
            std::min(m_viewport.columns - 1.0, (warped(position) - m_start) * m_columnsPerUnit);
        return 1 + static_cast<std::size_t>(static_cast<int>(column));
    }

    bool isVisible(std::size_t number) const { return number > 0 && number + 1 < m_places.size(); }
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

    /// Ascending steps give each column one stretch, of which only the ends and the extremes matter.
    void addPlain(const PointBlock& block, std::size_t begin, std::size_t end) {
        const auto vertexAt = [&block](std::size_t index) {
            // The head has both ends, which spares a wait for the body's memory.
            return index == 0                  ? Vertex{block.lowestStep(), block.notableValues().front()}
                   : index + 1 == block.size() ? Vertex{block.highestStep(), block.notableValues().back()}
                                               : Vertex{block.step(index), block.value(index)};
        };
        const std::size_t lastNumber = columnOf(block.step(end - 1));
        while (begin < end) {
            const std::size_t number = columnOf(block.step(begin));
            const std::size_t next = number == lastNumber ? end : endOfColumn(block, number, begin, end);
            const PointBlock::Extremes extremes = block.extremes(begin, next);
            Column& column = columnWith(number, vertexAt(begin), vertexAt(next - 1));
            column.include({block.step(extremes.lowestAt), extremes.lowest},
                           {block.step(extremes.highestAt), extremes.highest});
            begin = next;
        }
    }

    /// The column's last point, if the steps of `[begin, end)` were even.
    std::optional<std::size_t> guessEndOfColumn(const PointBlock& block, std::size_t number,
                                                std::size_t begin, std::size_t end) const {
        const double first = m_viewport.scale.positionOf(block.step(begin));
        const double share = (m_viewport.left + double(number) / m_columnsPerUnit - first) /
                             (m_viewport.scale.positionOf(block.step(end - 1)) - first);
        if (share >= 0 && share < 1 && !m_viewport.hasLogarithmicX) {
            return begin + static_cast<std::size_t>(share * double(end - 1 - begin));
        }
        return std::nullopt;
    }

    /// The point at `begin` lies in that column, and the one before `end` does not.
    std::size_t endOfColumn(const PointBlock& block, std::size_t number, std::size_t begin,
                            std::size_t end) const {
        const auto isInColumn = [&](std::size_t index) { return columnOf(block.step(index)) == number; };
        std::size_t inside = begin;
        std::size_t outside = end - 1;
        if (const auto guess = guessEndOfColumn(block, number, begin, end)) {
            // Where steps are uneven, as in an outline, the end is still near.
            const bool isBeyond = !isInColumn(*guess);
            (isBeyond ? outside : inside) = *guess;
            for (std::size_t stride = 1; inside + stride < outside; stride *= 2) {
                const std::size_t probe = isBeyond ? outside - stride : inside + stride;
                (isInColumn(probe) ? inside : outside) = probe;
            }
        }
        while (inside + 1 < outside) {
            const std::size_t middle = (inside + outside) / 2;
            (isInColumn(middle) ? inside : outside) = middle;
        }
        return outside;
    }

    Column& columnWith(std::size_t number, const Vertex& first, const Vertex& last) {
        if (m_places[number] == 0) {
            m_columns.push_back({number, first, last});
            m_places[number] = static_cast<quint32>(m_columns.size());
        }
        Column& column = m_columns[m_places[number] - 1];
        column.first = first.step < column.first.step ? first : column.first;
        column.last = last.step >= column.last.step ? last : column.last;
        return column;
    }

    void add(const PointBlock& block, std::size_t index) {
        const Vertex vertex{block.step(index), block.value(index)};
        const std::size_t number = columnOf(vertex.step);
        Column& column = columnWith(number, vertex, vertex);
        if (isOnScale(vertex.value)) {
            column.include(vertex, vertex);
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
    /// Only those with points.
    std::vector<Column> m_columns;
    /// By a column's number: one more than its index, or 0.
    std::vector<quint32> m_places;
    bool m_lineIsOpen = false;
    Envelope& m_result;
};

} // namespace

Envelope envelopeOf(const ScalarSeries& series, const Viewport& viewport) {
    return envelopeOf(series, series.segments(), viewport);
}

Envelope envelopeOf(const ScalarSeries& series, Pieces pieces, const Viewport& viewport) {
    constexpr std::size_t kCapacity = PointBlock::kCapacity;
    const bool isVeryLong = series.size() > kMostPointsDrawnExactly;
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
            if (const Chapter* chapter = start >= begin ? series.chapterAt(start, end) : nullptr;
                chapter != nullptr && reducer.isFarAway(*chapter)) {
                if (const Chapter* later = series.chapterAt(start + 2 * Chapter::kPoints, end)) {
                    prefetch(&later->outline);
                }
                if (const Chapter* next = series.chapterAt(start + Chapter::kPoints, end)) {
                    reducer.prefetchOutline(next->outline);
                }
                reducer.addBlock(chapter->outline, 0, chapter->outline.size());
                start += Chapter::kPoints - kCapacity;
                continue;
            }
            // Long curves do not fit the cache, and most of the time would go into waiting for memory.
            if (start + 6 * kCapacity < end) {
                prefetch(&series.block(start / kCapacity + 6));
                const PointBlock& soon = series.block(start / kCapacity + 3);
                isVeryLong&& reducer.isNarrow(soon) ? soon.prefetchIndex() : reducer.prefetchFor(soon);
            }
            const PointBlock& block = series.block(start / kCapacity);
            if (!isVeryLong || start < begin || end - start < kCapacity || !reducer.addByGroups(block)) {
                reducer.addBlock(block, std::max(begin, start) - start, std::min(end - start, kCapacity));
            }
        }
    }
    reducer.finishBranch();
    return envelope;
}

} // namespace stepwatch

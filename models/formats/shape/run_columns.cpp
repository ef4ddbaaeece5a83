#include "models/formats/shape/run_columns.h"

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

/// Of a column whose name does not say that it tells runs apart.
constexpr qsizetype kMostWords = 100;

} // namespace

bool RunColumns::Changes::differsFrom(const TableCell& cell) const {
    return rows > 0 && (number != cell.number || text != cell.text);
}

bool RunColumns::Cycle::goOn(double value, Move move) {
    constexpr std::size_t kMostRunsInTurn = 16;
    if (rounds == 0 && (values.empty() || move == Move::RepeatAtStart)) {
        const bool isNew = std::ranges::find(values, value) == values.end();
        values.push_back(value);
        return isNew && values.size() <= kMostRunsInTurn && value == std::floor(value);
    }
    // A run may end before the others.
    const auto from = move == Move::Onward ? 0 : static_cast<std::ptrdiff_t>(place) + 1;
    place =
        std::find(values.begin() + std::min(from, std::ssize(values)), values.end(), value) - values.begin();
    rounds += move == Move::Onward ? 1 : 0;
    return values.size() > 1 && place < values.size() && (move == Move::Onward || move == Move::Repeat);
}

RunColumns::Layout RunColumns::layoutOf(const TableRow& row, const TableColumns& columns) {
    Layout layout{numberIn(row, m_step), columns.outerCountIn(row, m_step), columns.labelsOf(row)};
    layout.progress = layout.step != nullptr ? &m_progress[layout.labels.key()] : nullptr;
    layout.cells.reserve(row.size());
    for (const TableCell& cell : row) {
        layout.cells.push_back(&cell);
    }
    return layout;
}

RunColumns::Move RunColumns::moveTo(const Layout& row) const {
    if (!m_step) {
        return Move::Repeat;
    }
    if (row.step == nullptr) {
        return Move::Onward;
    }
    const Place now{row.epoch != nullptr ? row.epoch->number.value_or(0) : 0, row.step->number.value_or(0)};
    std::optional<Progress>& progress = *row.progress;
    if (!progress) {
        progress = {now, now};
        return Move::Onward;
    }
    const Place last = std::exchange(progress->last, now);
    const bool isAtStart = now <= progress->first;
    return now == last  ? (isAtStart ? Move::RepeatAtStart : Move::Repeat)
           : now < last ? (isAtStart ? Move::BackToStart : Move::Back)
                        : Move::Onward;
}

void RunColumns::observe(std::span<HeldRow> rows, const TableColumns& columns) {
    m_changes.resize(columns.all().size());
    MemosByPattern<Layout> layouts;
    for (HeldRow& held : rows) {
        const TableRow& row = held.cells();
        std::optional<Layout>& layout = layouts.of(held);
        observe(layout ? *layout : layout.emplace(layoutOf(row, columns)), columns);
    }
}

void RunColumns::observe(Layout& row, const TableColumns& columns) {
    const Move move = moveTo(row);
    const bool isExplained = std::ranges::any_of(row.cells, [&](const TableCell* cell) {
        return columns.of(*cell).meaning.isRunName && m_changes[cell->column].differsFrom(*cell);
    });
    bool hasSettledCells = false;
    for (const TableCell*& place : row.cells) {
        const TableCell& cell = *place;
        Changes& changes = m_changes[cell.column];
        const TableColumn& column = columns.of(cell);
        if (changes.cycle && (!cell.number || isExplained || !changes.cycle->goOn(*cell.number, move))) {
            changes.cycle.reset();
        }
        if (changes.isRuledOut || row.labels.has(cell) || column.meaning.stepRank ||
            (!cell.number && cell.text.isEmpty())) {
            place = changes.cycle || column.meaning.isRunName ? place : nullptr;
            hasSettledCells = hasSettledCells || place == nullptr;
            continue;
        }
        const bool differs = changes.differsFrom(cell);
        if (differs) {
            ++(move == Move::Onward ? changes.onward : changes.atReturns);
            const bool isStart = move == Move::BackToStart || move == Move::RepeatAtStart;
            changes.atStarts += isStart && !isExplained ? 1 : 0;
        }
        if (!column.meaning.isRunName && (differs || changes.rows == 0)) {
            changes.words << cell.text;
            // A number that changes anywhere but at a start is a metric.
            changes.isRuledOut =
                changes.words.size() > kMostWords ||
                (cell.number && ((differs && move != Move::BackToStart) || !std::isfinite(*cell.number)));
        }
        if (changes.isRuledOut) {
            changes.words = {};
        }
        changes.number = cell.number;
        changes.text = cell.text;
        ++changes.rows;
    }
    if (hasSettledCells) {
        std::erase(row.cells, nullptr);
    }
}

std::vector<std::size_t> RunColumns::found(const TableColumns& columns) const {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < m_changes.size(); ++index) {
        const Changes& changes = m_changes[index];
        const TableColumn& column = columns.all()[index];
        const bool changesWithRuns = changes.atReturns > 0 && changes.onward <= 2 * changes.atReturns;
        const bool hasRuns = changes.number ? changes.rows > 2 * (changes.atReturns + 1)
                                            : changes.rows >= 2 * changes.words.size();
        const bool isMetric = changes.number && column.meaning.metric == ColumnMeaning::Metric::Surely &&
                              !column.meaning.isLearningRate;
        const bool takesTurns = changes.cycle && changes.cycle->rounds >= 2 && !column.meaning.stepRank &&
                                column.meaning.metric == ColumnMeaning::Metric::No;
        if (column.chosenRole ? column.chosenRole == ColumnRole::Runs
                              : takesTurns || (changesWithRuns && (column.meaning.isRunName ||
                                                                   (!changes.isRuledOut && !isMetric &&
                                                                    changes.atStarts > 0 && hasRuns)))) {
            found.push_back(index);
        }
    }
    return found;
}

} // namespace stepwatch

#include "models/formats/shape/step_survey.h"

#include <algorithm>
#include <cmath>

namespace stepwatch {
namespace {

/// `mostRises` is of any of the columns.
bool canBeStep(const StepSurvey::Moves& moves, const ColumnMeaning& meaning, int mostRises) {
    const bool isConstant = moves.rises == 0 && mostRises > 0;
    const bool jumps = moves.falls >= 2 && 3 * moves.falls > moves.rises + moves.repeats;
    return !isConstant && !jumps && !moves.needsFractions && !(moves.isFractional && meaning.isDoubtfulStep);
}

/// An episode's length may rise too, and a count within the epoch may stand beside the global one.
bool isSteady(const StepSurvey::Moves& moves) {
    return moves.rises > 0 && moves.restarts == 0 && 2 * moves.repeats <= moves.rises;
}

} // namespace

StepSurvey::Likeness StepSurvey::likenessOf(const TableRow& row, const TableColumns& columns) {
    Likeness likeness{.kind = qHash(columns.labelsOf(row).key())};
    for (const TableCell& cell : row) {
        const ColumnMeaning& meaning = columns.of(cell).meaning;
        likeness.kind =
            qHashMulti(likeness.kind, cell.column, meaning.isRunName ? spellingOf(cell) : QString());
        if (!cell.text.isEmpty() && cell.text.front().isLetter()) {
            likeness.words = qHashMulti(likeness.words, cell.text);
        } else if (cell.number && !meaning.stepRank) {
            likeness.numbers = qHashMulti(likeness.numbers, *cell.number);
        }
    }
    return likeness;
}

void StepSurvey::observe(const TableRow& row, const TableColumns& columns) {
    const auto isStep = [&columns](const TableCell& cell) {
        return cell.number && std::isfinite(*cell.number) && columns.of(cell).meaning.stepRank;
    };
    if (isComplete() || std::ranges::none_of(row, isStep)) {
        return;
    }
    ++m_rowsWithStep;
    const Likeness now = likenessOf(row, columns);
    const std::optional<Likeness> before = std::exchange(m_last, now);
    const std::optional<double> outerCount = columns.outerCountOf(row, std::nullopt);
    const bool isNewEpoch = std::exchange(m_lastOuterCount, outerCount) < outerCount;
    m_hasWords = m_hasWords || now.words != 0;
    m_hasNamedMetrics = m_hasNamedMetrics || columns.labelsOf(row).name != nullptr;
    m_doNumbersVary = m_doNumbersVary || (before && before->numbers != now.numbers);
    for (const TableCell& cell : row) {
        if (!isStep(cell)) {
            continue;
        }
        const double value = cell.number.value_or(0);
        const auto [known, isNew] = m_moves.try_emplace(cell.column);
        Moves& moves = known->second;
        const double last = std::exchange(moves.last, value);
        moves.hasChanged = moves.hasChanged || (!isNew && value != last);
        moves.isFractional = moves.isFractional || value != std::floor(value);
        moves.needsFractions =
            moves.needsFractions || (!isNew && value != last && std::floor(value) == std::floor(last));
        if (!before || before->kind != now.kind) {
            continue;
        }
        // Each row of a log by episodes has a new one, which excuses no fall of the episodes' lengths.
        const bool startsAgain = isNewEpoch && m_hasOuterCountRested;
        moves.rises += value > last ? 1 : 0;
        moves.falls += value < last && !startsAgain ? 1 : 0;
        moves.restarts += value < last && startsAgain ? 1 : 0;
        moves.repeats += value == last ? 1 : 0;
        moves.plainRepeats += value == last && before->words == now.words ? 1 : 0;
    }
    m_hasOuterCountRested = m_hasOuterCountRested || (before && outerCount && !isNewEpoch);
}

std::optional<std::size_t> StepSurvey::bestColumn(const TableColumns& columns) const {
    int mostRises = 0;
    for (const auto& [column, moves] : m_moves) {
        mostRises = std::max(mostRises, moves.rises);
    }
    const auto best = std::ranges::min_element(m_moves, {}, [&](const auto& candidate) {
        const auto& [column, moves] = candidate;
        const ColumnMeaning& meaning = columns.all()[column].meaning;
        const bool isChosen = columns.all()[column].chosenRole.has_value();
        const bool isFit = canBeStep(moves, meaning, mostRises);
        // Of the unfit, one that only has fractions still tells the order of the rows.
        return std::tuple(!isChosen, !isFit, isFit ? !isSteady(moves) : moves.rises == 0, meaning.stepRank);
    });
    return best != m_moves.end() ? std::optional(best->first) : std::nullopt;
}

} // namespace stepwatch

#include "models/formats/shape/table_survey.h"

#include <algorithm>

namespace stepwatch {
namespace {

using Refusal = TableShape::Refusal;

/// A file with fewer, and without steps, holds results rather than curves.
constexpr qint64 kFewestCountedRows = 3;
constexpr int kMostRowsPerStep = 32;
constexpr int kMostRepeatsOfOneStep = 8;

/// More than several processes would write, each with one row for an epoch.
bool hasManyRowsPerStep(const StepSurvey::Moves& moves) {
    constexpr int kMostWriters = 8;
    return moves.plainRepeats >= kMostWriters * (moves.rises + 1);
}

QStringList namesIn(const TableRow& row) {
    QStringList names;
    std::ranges::transform(row, std::back_inserter(names), &TableCell::name);
    return names;
}

} // namespace

TableSurvey::TableSurvey(const QString& path, const std::optional<TableChoice>& choice,
                         bool isChoiceForOthersToo)
    : m_hasChoice(choice.has_value()), m_isNamedAsLog(isNamedAsLog(path)),
      m_columns(choice.value_or(TableChoice()), isChoiceForOthersToo) {}

void TableSurvey::observe(std::span<HeldRow> rows, qint64 firstIndex) {
    const RowPattern* previous = nullptr;
    for (qint64 index = firstIndex; HeldRow & held : rows) {
        if (std::exchange(previous, held.pattern) == held.pattern && previous != nullptr &&
            m_steps.isComplete()) {
            m_rowCount = std::max(m_rowCount, ++index); // it has nothing new
            continue;
        }
        TableRow& row = held.cells();
        m_isChosen = m_isChosen ||
                     (m_hasChoice && index < StepSurvey::kJudgedRows && m_columns.choiceFits(namesIn(row)));
        if (held.pattern == nullptr || !std::exchange(held.pattern->isResolved, true)) {
            m_columns.resolve(row);
        }
        if (index++ < m_rowCount) {
            continue;
        }
        if (++m_rowCount <= StepSurvey::kJudgedRows && m_trainer == nullptr) {
            m_trainer = KnownTrainer::of(namesIn(row));
        }
        observeLabels(row);
        if (!m_steps.isComplete()) {
            m_steps.observe(row, m_columns);
            m_judgedColumns = m_columns.all().size();
        }
    }
    if (m_isFrozen) {
        return;
    }
    if (const TableShape old = std::exchange(m_shape, decide()); old.order != m_shape.order) {
        m_runs = RunColumns(m_shape.order);
        m_rowsSeenByRuns = 0;
    }
    if (const qint64 seen = m_rowsSeenByRuns - firstIndex; seen >= 0 && seen < std::ssize(rows)) {
        m_runs.observe(rows.subspan(seen), m_columns);
        m_rowsSeenByRuns = firstIndex + std::ssize(rows);
    }
    if (m_shape.refusal == Refusal::None) {
        m_shape.runColumns = m_runs.found(m_columns);
        m_shape.sharesCount = !m_shape.step && m_doLabelsTakeTurns;
    }
}

void TableSurvey::observeLabels(const TableRow& row) {
    const QString key = m_doLabelsTakeTurns ? m_lastLabels : m_columns.labelsOf(row).key();
    if (std::exchange(m_lastLabels, key) != key) {
        m_doLabelsTakeTurns = m_labelsSeen.contains(key);
        m_labelsSeen.insert(key);
    }
}

ColumnMeaning::Metric TableSurvey::surestMetric() const {
    ColumnMeaning::Metric surest = ColumnMeaning::Metric::No;
    for (const TableColumn& column : judgedColumns()) {
        surest = column.hasNumbers ? std::max(surest, column.meaning.metric) : surest;
    }
    return surest;
}

Refusal TableSurvey::refusalWith(std::size_t step) const {
    const ColumnMeaning::Metric metric = surestMetric();
    const auto hasColumn = [this](bool ColumnMeaning::* trait) {
        return std::ranges::any_of(judgedColumns(),
                                   [trait](const TableColumn& column) { return column.meaning.*trait; });
    };
    if (m_isChosen || m_isNamedAsLog || hasColumn(&ColumnMeaning::isLoss)) {
        return Refusal::None;
    }
    if (hasColumn(&ColumnMeaning::isOfDataset)) {
        return Refusal::DatasetColumns;
    }
    if (metric == ColumnMeaning::Metric::Surely) {
        return Refusal::None;
    }
    if (m_columns.all()[step].meaning.isDoubtfulStep && metric == ColumnMeaning::Metric::No) {
        return Refusal::NoMetric;
    }
    const StepSurvey::Moves& moves = m_steps.movesOf(step);
    return !m_steps.isComplete()                                                ? Refusal::None
           : moves.falls > StepSurvey::kJudgedRows / 4                          ? Refusal::StepJumps
           : moves.repeats > kMostRowsPerStep * (moves.rises + moves.falls + 1) ? Refusal::StepRepeats
           : m_steps.hasNothingToPlot()                                         ? Refusal::NothingToPlot
                                                                                : Refusal::None;
}

TableShape TableSurvey::shapeOfCountedRows() const {
    const bool isLog =
        m_isNamedAsLog && surestMetric() != ColumnMeaning::Metric::No && m_rowCount >= kFewestCountedRows;
    return {m_isChosen || isLog ? Refusal::None : Refusal::NoStep};
}

TableShape TableSurvey::decide() const {
    if (m_trainer != nullptr && !m_columns.isStepChosen()) {
        const std::optional<std::size_t> step = m_columns.find(m_trainer->step);
        return {Refusal::None, step, m_trainer->addsUpStep ? std::nullopt : step, m_trainer};
    }
    const std::optional<std::size_t> best = m_steps.bestColumn(m_columns);
    if (!best) {
        return shapeOfCountedRows();
    }
    const StepSurvey::Moves& moves = m_steps.movesOf(*best);
    const TableColumn& column = m_columns.all()[*best];
    if (column.meaning.isOuterCount && hasManyRowsPerStep(moves)) {
        return {refusalWith(*best)};
    }
    // Such as the results of a search, each with the same number of `epochs`.
    const bool hasRowForEachMetric =
        m_steps.hasNamedMetrics() || std::cmp_greater(m_judgedColumns, StepSurvey::kJudgedRows);
    if (!moves.hasChanged && !column.chosenRole && !hasRowForEachMetric) {
        if (m_steps.isComplete() && !m_isChosen && !m_isNamedAsLog) {
            return {Refusal::StepRepeats};
        }
        if (moves.repeats >= kMostRepeatsOfOneStep) {
            return shapeOfCountedRows();
        }
    }
    return {refusalWith(*best), column.chosenRole || !moves.needsFractions ? best : std::nullopt, best};
}

bool TableSurvey::isRefusedForGood() const {
    return m_shape.refusal != Refusal::None && (m_steps.isComplete() || m_isFrozen);
}

QString TableSurvey::reason() const {
    const std::optional<std::size_t> best = m_steps.bestColumn(m_columns);
    const QString step = best ? m_columns.all()[*best].name : QString();
    switch (m_shape.refusal) {
    case Refusal::None:
        break;
    case Refusal::NoStep:
        return best ? tr("“%1” is the same in all rows").arg(step) : tr("no column is named like a step");
    case Refusal::NoMetric:
        return tr("“%1” may be a step, but no column is named like a metric").arg(step);
    case Refusal::DatasetColumns:
        return tr("it has the columns of a dataset, such as observations or prompts");
    case Refusal::StepJumps:
        return tr("“%1” jumps back and forth, as in a dataset").arg(step);
    case Refusal::StepRepeats:
        return tr("each “%1” has more than %2 rows, as in a dataset")
            .arg(step, QString::number(kMostRowsPerStep));
    case Refusal::NothingToPlot:
        return tr("none of its numbers changes");
    }
    return {};
}

bool TableSurvey::namesAStep(const QStringList& names) const {
    return std::ranges::any_of(
               names,
               [this](const QString& name) { return m_columns.meaningOf(name).stepRank.has_value(); }) ||
           (!m_columns.isStepChosen() && KnownTrainer::of(names) != nullptr);
}

bool TableSurvey::mayLackStep(const QStringList& names) const {
    return (m_hasChoice && m_columns.choiceFits(names)) ||
           (m_isNamedAsLog && std::ranges::any_of(names, [](const QString& name) {
                return ColumnMeaning::of(name).metric != ColumnMeaning::Metric::No;
            }));
}

} // namespace stepwatch

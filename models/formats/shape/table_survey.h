#pragma once

#include "models/formats/shape/run_columns.h"
#include "models/formats/shape/step_survey.h"

#include <QCoreApplication>

#include <span>

namespace stepwatch {

/// How the rows of a table become points.
struct TableShape {
    enum class Refusal { None, NoStep, NoMetric, DatasetColumns, StepJumps, StepRepeats, NothingToPlot };

    Refusal refusal = Refusal::NoStep;
    /// Absent if the rows are counted.
    std::optional<std::size_t> step;
    /// The column by which the rows go forward, even if it is not fit to be their step.
    std::optional<std::size_t> order;
    const KnownTrainer* trainer = nullptr;
    std::vector<std::size_t> runColumns;
    /// For counted rows: those of several splits or names take turns, and so share one count.
    bool sharesCount = false;

    bool operator==(const TableShape&) const = default;
};

/// The one place that decides a table's shape, for CSV and JSON lines alike. The shape depends only on the
/// rows so far, not on the pieces in which they came.
class TableSurvey {
    Q_DECLARE_TR_FUNCTIONS(TableSurvey)

public:
    TableSurvey(const QString& path, const std::optional<TableChoice>& choice, bool isChoiceForOthersToo);

    /// `firstIndex` is the place of the first of them in the table. Rows that it has seen are passed over, so
    /// that a table can be read again with all that is known of it.
    void observe(std::span<HeldRow> rows, qint64 firstIndex);
    /// Rows may then have no pattern, since a choice can drop cells and make labels of numbers.
    bool hasChoice() const { return m_hasChoice; }
    /// The shape stays as it is from now on.
    void freeze() { m_isFrozen = true; }

    const TableShape& shape() const { return m_shape; }
    const TableColumns& columns() const { return m_columns; }
    /// No further rows can make it a log.
    bool isRefusedForGood() const;
    /// Translated. Empty for a log.
    QString reason() const;

    /// Whether a line with these cells is the header of a table with steps.
    bool namesAStep(const QStringList& names) const;
    /// Whether a table with this header can be a log although it has no step.
    bool mayLackStep(const QStringList& names) const;

private:
    std::span<const TableColumn> judgedColumns() const { return {m_columns.all().data(), m_judgedColumns}; }
    void observeLabels(const TableRow& row);
    ColumnMeaning::Metric surestMetric() const;
    /// Without a step.
    TableShape shapeOfCountedRows() const;
    TableShape::Refusal refusalWith(std::size_t step) const;
    /// Without its run columns.
    TableShape decide() const;

    bool m_hasChoice;
    /// The choice fits the columns so far.
    bool m_isChosen = false;
    bool m_isNamedAsLog;
    TableColumns m_columns;
    StepSurvey m_steps;
    const KnownTrainer* m_trainer = nullptr;
    qint64 m_rowCount = 0;
    /// How many of the columns the rows of `m_steps` have.
    std::size_t m_judgedColumns = 0;
    /// By RowLabels::key, until one has come back after another.
    QSet<QString> m_labelsSeen;
    QString m_lastLabels;
    bool m_doLabelsTakeTurns = false;
    RunColumns m_runs;
    qint64 m_rowsSeenByRuns = 0;
    TableShape m_shape;
    bool m_isFrozen = false;
};

} // namespace stepwatch

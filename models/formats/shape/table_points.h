#pragma once

#include "models/formats/format.h"
#include "models/formats/shape/epoch_axis.h"
#include "models/formats/shape/table_survey.h"

#include <QSet>

namespace stepwatch {

/// Adds the rows of one table to its runs, in the shape that a survey has found.
class TablePoints {
public:
    /// The file's series are apart from those of the other files in its folder.
    TablePoints(const LogFile& file, RunBuilder& run, const TableSurvey& survey);

    /// The survey must have seen them.
    void add(std::span<HeldRow> rows);
    bool hasPoints() const { return m_hasPoints; }
    /// What the column has been used for.
    ColumnRole roleOf(std::size_t column) const;

private:
    struct TableRun {
        RunBuilder* builder = nullptr;
        QHash<QString, SeriesBuilder*> series;
        EpochAxis trainingAxis;
        /// By split, for the rows that are not of the training.
        QHash<QString, EpochAxis> otherAxes;
        /// By RowLabels::key.
        QHash<QString, qint64> rowCounts;
        /// The same for a shared count: the keys that have had a row at the latest step.
        QSet<QString> keysAtLatestStep;
        std::optional<qint64> latestStep;
        std::optional<qint64> highestStep;
        /// The tags that a trainer's rows of training have had.
        QSet<QString> trainingTags;
    };

    struct PlacedRow {
        qint64 step = 0;
        /// Null where the step is from no cell, or that cell is a metric too.
        const TableCell* stepCell = nullptr;
    };

    /// The cells of a row that say where its points go, and where they went last time.
    struct Route {
        RowLabels labels;
        const TableCell* step = nullptr;
        const TableCell* epoch = nullptr;
        bool isHeldOut = false;
        std::vector<const TableCell*> wallTimes;
        /// The targets hold while these three stay the same.
        std::tuple<const TableRun*, const TableCell*, bool> runStepCellAndNewness;
        std::vector<std::pair<const TableCell*, SeriesBuilder*>> targets;
    };

    Route routeOf(const TableRow& row) const;
    void add(const TableRow& row, Route& route);
    void findTargets(const TableRow& row, const PlacedRow& placed, bool isNewStep, bool isFirstRow,
                     Route& route);
    TableRun& runOf(const TableRow& row);
    std::optional<PlacedRow> place(const TableRow& row, const Route& route, TableRun& run) const;
    /// For a row that lacks the table's step.
    std::optional<PlacedRow> placeWithoutStep(const TableRow& row, const RowLabels& labels,
                                              const TableRun& run) const;
    qint64 countRow(const RowLabels& labels, TableRun& run) const;
    bool isHeldOut(const TableRow& row, const RowLabels& labels) const;
    bool isTrainersValidation(const RowLabels& labels) const;
    /// Empty for a cell that gives no point.
    QString tagOf(const TableCell& cell, const RowLabels& labels, bool isNewStep, TableRun& run) const;
    void noteRole(const TableCell* cell, ColumnRole role);

    const TableShape& m_shape;
    const TableColumns& m_columns;
    QString m_path;
    SeriesKey m_key;
    int m_fileNumber;
    RunBuilder& m_folder;
    /// By name. That of the folder itself is empty.
    std::map<QString, TableRun> m_runs;
    /// That of the last row.
    TableRun* m_run = nullptr;
    /// The last cell of each run column, since JSON lines may give it only once.
    std::map<std::size_t, TableCell> m_runCells;
    std::vector<ColumnRole> m_roles;
    bool m_hasPoints = false;
};

} // namespace stepwatch

#pragma once

#include "models/compare/column_digits.h"
#include "models/compare/run_groups.h"
#include "models/compare/tag_list.h"

namespace stepwatch {

struct RunColumn {
    /// BestStep is where its metric has its minimum or maximum, and Count how many runs a group has.
    enum class Kind {
        Name,
        Count,
        State,
        Duration,
        LastPoint,
        Note,
        Tags,
        Project,
        Metric,
        BestStep,
        Hparam
    };

    Kind kind = Kind::Name;
    /// Stable, for settings.
    QString id;
    QString title;
    /// For files.
    QString englishTitle;
    MetricColumn metric;
    /// Whether not all rows have the same there.
    bool varies = false;

    /// The title has the metric's own name, unless another is given.
    static RunColumn of(const MetricColumn& metric, const QString& shownName = {});

    bool operator==(const RunColumn&) const = default;
};

/// A run, or a group of them.
struct RunRow {
    struct Spread {
        /// The sample standard deviation. NaN for a single value.
        double deviation = 0;
        /// Of the runs that have a finite value.
        int count = 0;
    };

    QString id;
    /// For a group, its first run with the group's name and colour.
    SharedOptional<ListedRun> listed;
    /// By the id of the column. Each is a double, a bool or a string, and times are seconds.
    QVariantMap values;
    /// Empty unless it is a group.
    QStringList memberIds;
    /// Of a group's means, by the id of the column.
    QHash<QString, Spread> spreads;

    /// `run` is its index in the last update of `tags`.
    static RunRow of(const ListedRun& listed, std::size_t run, const TagList& tags,
                     const QList<MetricColumn>& metrics);

    bool isGroup() const { return !memberIds.isEmpty(); }
    QStringList runIds() const { return isGroup() ? memberIds : QStringList{id}; }
};

/// What the Table shows, in its order.
struct TableContent {
    std::vector<RunColumn> columns;
    std::vector<RunRow> rows;
    /// Both by the id of the column.
    QHash<QString, double> best;
    QHash<QString, ColumnDigits> digits;

    /// `rows` has one for each of the runs, with `metrics`.
    static TableContent of(std::vector<RunRow> rows, const std::vector<ListedRun>& runs, const TagList& tags,
                           const QList<MetricColumn>& metrics, const TableSettings& settings,
                           const Grouping& grouping);

    /// Puts a later state of a run's row in its place, and returns where it belongs now. Nothing, with
    /// nothing changed, if the columns may change by it.
    std::optional<std::size_t> renewRow(std::size_t index, RunRow row, const TableSettings& settings);

    /// Whether no other row has a lower minimum or a higher maximum there.
    bool isBest(const RunRow& row, const RunColumn& column) const;
};

/// A loss and an accuracy, for a table whose metrics nobody has chosen.
QList<MetricColumn> suggestMetrics(const TagList& tags, std::size_t runCount);

} // namespace stepwatch

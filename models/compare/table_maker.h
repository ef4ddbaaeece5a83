#pragma once

#include "models/compare/table_content.h"

namespace stepwatch {

/// Makes the table of some runs again and again, and works out only the rows that have changed. One thread at
/// a time uses it.
class TableMaker {
public:
    struct Table {
        TableContent content;
        /// Of the rows, by their ids.
        QHash<QString, int> places;
        QList<MetricColumn> suggestedMetrics;
        QStringList seriesNames;
    };

    /// See TagList. With `progressed`, it must stay on the thread that made it.
    explicit TableMaker(const std::function<void()>& progressed = {}) : m_tags(progressed) {}

    Table make(const std::vector<ListedRun>& runs, const TableSettings& settings, const Grouping& grouping);
    /// Returns whether any run gained or lost a series, so that the table has to be made again.
    bool updateTags(const std::vector<ListedRun>& runs);
    /// With the metrics of the last table. `run` is its index in the last update.
    RunRow rowOf(const ListedRun& listed, std::size_t run);
    bool isSettled() const { return m_tags.isSettled(); }

private:
    struct KnownRow {
        RunRow row;
        /// What its metrics are from, which may lag behind the run.
        std::shared_ptr<const RunData> recorded;
    };

    TagList m_tags;
    QList<MetricColumn> m_suggested;
    QList<MetricColumn> m_metrics;
    /// By the id of the run.
    QHash<QString, KnownRow> m_known;
};

} // namespace stepwatch

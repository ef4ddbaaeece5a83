#pragma once

#include "models/base/result.h"
#include "models/rules/finding.h"
#include "models/runs/listed_run.h"
#include "models/workspace/workspace.h"

namespace stepwatch {

/// What goes into a report. It holds copies, so any thread may write it.
struct ReportRequest {
    static constexpr std::size_t kMostRuns = 500;
    static constexpr qsizetype kMostCharts = 100;

    QString title;
    /// The author's own words, above the rest.
    QString introduction;
    /// What chose the runs.
    QString filter;
    std::vector<ListedRun> runs;
    MetricsSettings metrics;
    TableSettings table;
    /// In the order of the report.
    QStringList chartIds;
    /// By the id of the run. Those without an entry have not been examined.
    QHash<QString, std::vector<Finding>> findings;
};

/// Why it has too many runs or charts, or no run. Empty if it can be written.
QString excessOf(const ReportRequest& request);
/// One HTML file, which fetches nothing and holds no secret. It reads each launched run's commit, and so
/// blocks.
Result<QByteArray> writeReport(const ReportRequest& request);

} // namespace stepwatch

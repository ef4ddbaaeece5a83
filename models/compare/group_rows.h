#pragma once

#include "models/compare/table_content.h"

namespace stepwatch {

/// A row for each group, with the means of its runs' metrics and durations, and what values they have of the
/// rest. `rows` has one for each of the runs.
std::vector<RunRow> groupedRows(std::vector<RunRow> rows, const std::vector<ListedRun>& runs,
                                const std::vector<RunGroup>& groups, const QList<MetricColumn>& metrics);

} // namespace stepwatch

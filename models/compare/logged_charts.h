#pragma once

#include "models/runs/listed_run.h"

namespace stepwatch {

/// The charts that these runs have laid out, each once. A layout in any run applies to all, as in
/// TensorBoard.
QList<LoggedChart> loggedChartsOf(const std::vector<ListedRun>& runs);

/// Those of `tags` that the chart has a line for, in its own order.
QStringList tagsOnChart(const LoggedChart& chart, const QStringList& tags);

} // namespace stepwatch

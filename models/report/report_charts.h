#pragma once

#include "models/compare/chart_plan.h"

namespace stepwatch {

/// The charts as JSON, for resources/report/report.js. Long curves keep the lowest and the highest point of
/// each of as many stretches as fit into `mostBytes`. All text passes through `masked`.
QByteArray chartsAsJson(const ChartPlan& plan, const QStringList& chartIds, qsizetype mostBytes,
                        const std::function<QString(const QString&)>& masked);

} // namespace stepwatch

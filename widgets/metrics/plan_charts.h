#pragma once

#include "models/compare/chart_plan.h"
#include "widgets/charts/chart_spec.h"

#include <QPalette>

namespace stepwatch {

/// By group.
std::vector<QColor> colorsOfGroups(const ChartPlan& plan, const QPalette& palette);
ChartSpec specOf(const PlannedChart& chart, const ChartPlan& plan, const QPalette& palette);
ChartOptions optionsOf(const MetricsSettings& settings);

} // namespace stepwatch

#pragma once

#include "widgets/charts/chart_frame.h"
#include "widgets/charts/plot.h"

namespace stepwatch {

/// Draws the curves, and at the edges a mark for every value that the axis cannot show: NaN, infinities, what
/// a logarithmic axis has no place for, and what lies beyond the range.
void paintCurves(QPainter& painter, const ChartFrame& frame, const Plot& plot);
/// Fades what is there, and draws the curves of these runs over it.
void paintHighlight(QPainter& painter, const ChartFrame& frame, const Plot& plot,
                    const QStringList& runPaths);

} // namespace stepwatch

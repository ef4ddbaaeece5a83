#pragma once

#include "widgets/charts/chart_frame.h"
#include "widgets/charts/plot.h"

namespace stepwatch {

/// All that painting needs to know of a plot. Unlike the plot, any thread may use it.
struct Canvas {
    AxisMap x;
    AxisMap y;
    QRect area;
    QColor background;
    QFont font;
    /// For paper. 0 for the screen, whose lines are drawn in a faster way.
    double penWidth = 0;

    static Canvas of(const Plot& plot);
    bool operator==(const Canvas&) const = default;
};

/// Those of these runs; all if none is named.
std::vector<const PlottedCurve*> curvesAmong(const ChartFrame& frame, const QStringList& runIds = {});

/// Draws the curves, and at the edges a mark for every value that the axis cannot show: NaN, infinities, what
/// a logarithmic axis has no place for, and what lies beyond the range.
void paintCurves(QPainter& painter, const std::vector<const PlottedCurve*>& curves, const Canvas& canvas);

} // namespace stepwatch

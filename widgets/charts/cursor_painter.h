#pragma once

#include "widgets/charts/curve_painter.h"
#include "widgets/charts/readout.h"

namespace stepwatch {

/// On the chart under the mouse: a line, and a dot for each row of the readout.
void paintCursor(QPainter& painter, const Plot& plot, const std::vector<ReadoutRow>& rows);
/// On the others: the line at the same x, and the value there of the run that is pointed at.
void paintSharedCursor(QPainter& painter, const ChartFrame& frame, const Plot& plot, const Pointer& pointer);

struct MarkLabel {
    ChartMark mark;
    double x = 0;
    /// Null if there is no room for it.
    QRectF box;
};

/// Of those in sight. Each label goes below what is `taken`, and below the labels before it.
std::vector<MarkLabel> placeMarks(const std::vector<ChartMark>& marks, const Canvas& canvas,
                                  std::vector<QRectF> taken);
/// A dashed line for each, with its label.
void paintMarks(QPainter& painter, const ChartFrame& frame, const Canvas& canvas,
                const std::vector<ChartMark>& marks);

} // namespace stepwatch

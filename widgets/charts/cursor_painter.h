#pragma once

#include "widgets/charts/readout.h"

namespace stepwatch {

/// On the chart under the mouse: a line, and a dot for each row of the readout.
void paintCursor(QPainter& painter, const Plot& plot, const std::vector<ReadoutRow>& rows);
/// On the others: the line at the same x, and the value there of the run that is pointed at.
void paintSharedCursor(QPainter& painter, const ChartFrame& frame, const Plot& plot, const Pointer& pointer);

/// Labels that would overlap an earlier one are left out.
void paintMarks(QPainter& painter, const Plot& plot, const std::vector<ChartMark>& marks);

} // namespace stepwatch

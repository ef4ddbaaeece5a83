#pragma once

#include "models/store/envelope.h"
#include "widgets/charts/chart_spec.h"

namespace stepwatch {

class Smoother;

/// A curve reduced to what a chart's pixels can show.
struct PlottedCurve {
    Curve curve;
    Qt::PenStyle style = Qt::SolidLine;
    Envelope raw;
    std::optional<Envelope> smoothed;

    double xOf(qint64 step) const { return static_cast<double>(step) - static_cast<double>(curve.origin); }
};

/// Everything that one drawing of a chart shows.
struct ChartFrame {
    ValueRange x;
    ValueRange y;
    std::vector<PlottedCurve> curves;
};

ChartFrame frameOf(const ChartSpec& spec, const ChartOptions& options, const Zoom& zoom,
                   const Smoother& smoother, int columns);

Qt::PenStyle styleOfVariant(qsizetype index);

} // namespace stepwatch

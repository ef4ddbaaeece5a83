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

/// What a chart shows when it is not zoomed.
ValueRange fullStepRange(const ChartSpec& spec);
ChartFrame frameOf(const ChartSpec& spec, const ChartOptions& options, const Zoom& zoom,
                   const Smoother& smoother, int columns);

/// Dashes and shade together tell twenty variants apart. A dense curve cannot show dashes, but shows its
/// shade.
Qt::PenStyle styleOfVariant(qsizetype index);
QColor shadeOfVariant(const QColor& color, qsizetype index);

} // namespace stepwatch

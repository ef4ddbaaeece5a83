#pragma once

#include "models/store/envelope.h"
#include "widgets/charts/axis_ticks.h"
#include "widgets/charts/chart_spec.h"

namespace stepwatch {

class CurveWorker;
class Plot;

/// A curve's points, and once it is in a frame, what of them a chart's pixels can show.
struct PlottedCurve {
    Curve curve;
    Qt::PenStyle style = Qt::SolidLine;
    KeyScale scale;
    CurvePoints points;
    /// Null without smoothing. It may lag behind the points.
    SeriesPtr smoothedPoints;

    Envelope raw;
    std::optional<Envelope> smoothed;
    Envelope superseded;
    Envelope lower;
    Envelope upper;

    double xOf(qint64 key) const { return scale.positionOf(key); }
    const Envelope& boldLine() const { return smoothed ? *smoothed : raw; }
};

/// Everything that one drawing of a chart shows.
struct ChartFrame {
    ValueRange x{0, 1};
    ValueRange y{0, 1};
    /// What `x` is without a zoom.
    ValueRange fullX;
    Scale xScale = Scale::Whole;
    Scale yScale = Scale::Linear;
    std::vector<PlottedCurve> curves;

    void setAxesOf(Plot& plot) const;
};

void requestCurves(const ChartSpec& spec, const ChartOptions& options, CurveWorker& worker);
/// Those that have points so far.
std::vector<PlottedCurve> readyCurves(const ChartSpec& spec, const CurveWorker& worker);
ChartFrame frameOf(std::vector<PlottedCurve> curves, const ChartSpec& spec, const ChartOptions& options,
                   const Zoom& zoom, int columns);

/// Dashes and shade together tell twenty variants apart. A dense curve cannot show dashes, but shows its
/// shade.
Qt::PenStyle styleOfVariant(qsizetype index);
QColor shadeOfVariant(const QColor& color, qsizetype index);

} // namespace stepwatch

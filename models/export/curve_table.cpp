#include "models/export/curve_table.h"

#include "models/curves/curve_worker.h"

#include <algorithm>

namespace stepwatch {
namespace {

/// The columns that only some charts need.
struct Extras {
    bool x = false;
    bool smoothed = false;
    bool band = false;
};

void writePoint(RowWriter& rows, const Recipe& recipe, const PreparedCurve& curve, std::size_t index,
                const Extras& extras) {
    const CurvePoints& points = curve.unsmoothedPoints();
    const Point point = (*points.track.series)[index];
    recipe.xAxis == XAxis::Steps ? rows.add(point.step)
    : recipe.band                ? rows.skip()
                                 : rows.add(point.modeStep);
    rows.add(isKnownTime(point.wallTime) ? std::optional(point.wallTime) : std::nullopt);
    if (extras.x) {
        rows.add(recipe.xAxis == XAxis::Metric ? KeyScale{true}.positionOf(point.step)
                                               : static_cast<double>(point.step) / 1000);
    }
    rows.add(point.value);
    if (extras.smoothed) {
        rows.add((*curve.smoothed())[index].value);
    }
    if (points.lower) {
        rows.add((*points.lower)[index].value).add((*points.upper)[index].value);
        recipe.band ? rows.add(point.modeStep) : rows.skip();
    } else if (extras.band) {
        rows.skip().skip().skip();
    }
    if (extras.band && extras.smoothed) {
        points.lower
            ? rows.add((*curve.points().lower)[index].value).add((*curve.points().upper)[index].value)
            : rows.skip().skip();
    }
    rows.add(qint64{points.track.isSupersededAt(index) ? 1 : 0});
}

} // namespace

void writeCurveTable(const std::vector<NamedRecipe>& curves, const Smoothing& smoothing,
                     const QString& xMetric, const RowWriter::Sink& sink) {
    const XAxis axis = curves.empty() ? XAxis::Steps : curves.front().recipe.xAxis;
    const Extras extras{axis != XAxis::Steps, smoothing.isOn(),
                        std::ranges::any_of(curves, [](const NamedRecipe& curve) {
                            return curve.recipe.band || curve.recipe.hasLoggedBand();
                        })};
    std::vector<std::string> columns{"run", "series", "step", "wall_time"};
    if (extras.x) {
        columns.push_back(axis == XAxis::Metric ? "x: " + xMetric.toStdString() : "x: seconds");
    }
    columns.emplace_back("value");
    if (extras.smoothed) {
        columns.emplace_back("smoothed");
    }
    if (extras.band) {
        columns.insert(columns.end(), {"lower", "upper", "runs"});
    }
    if (extras.band && extras.smoothed) {
        columns.insert(columns.end(), {"smoothed_lower", "smoothed_upper"});
    }
    columns.emplace_back("superseded");

    RowWriter rows = RowWriter::csv(columns, sink);
    for (const NamedRecipe& named : curves) {
        PreparedCurve curve;
        curve.update(named.recipe, smoothing);
        const RowWriter::Text run = rows.prepare(named.run);
        const RowWriter::Text series = rows.prepare(named.series);
        for (std::size_t index = 0; index < curve.points().track.series->size(); ++index) {
            writePoint(rows.add(run).add(series), named.recipe, curve, index, extras);
        }
    }
    rows.flush();
}

} // namespace stepwatch

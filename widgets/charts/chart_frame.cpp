#include "widgets/charts/chart_frame.h"

#include "models/store/smoother.h"
#include "widgets/common/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stepwatch {
namespace {

ValueRange padded(ValueRange range, double below, double above, double ifFlat) {
    // Halved first, since the size itself can overflow.
    const double half = range.highest / 2 - range.lowest / 2;
    return half > 0 ? ValueRange{range.lowest - 2 * below * half, range.highest + 2 * above * half}
                    : ValueRange{range.lowest - ifFlat, range.highest + ifFlat};
}

ValueRange fittedValueRange(const ChartFrame& frame, const ChartOptions& options) {
    const auto onAxis = [&](double value) { return options.logScale ? std::log10(value) : value; };
    std::vector<double> ends;
    for (const PlottedCurve& plotted : frame.curves) {
        std::vector<double> values;
        for (const auto& line : plotted.raw.lines) {
            for (const Envelope::Vertex& vertex : line) {
                const double x = plotted.xOf(vertex.step);
                // Zoomed in between two points, the line's ends are all there is to go by.
                const bool spansView = line.size() == 2 && plotted.xOf(line.front().step) < frame.x.lowest &&
                                       plotted.xOf(line.back().step) > frame.x.highest;
                if (spansView || (x >= frame.x.lowest && x <= frame.x.highest)) {
                    values.push_back(onAxis(vertex.value));
                }
            }
        }
        if (const auto own =
                options.ignoreOutliers ? rangeWithoutOutliers(std::move(values)) : rangeOf(values)) {
            ends.insert(ends.end(), {own->lowest, own->highest});
        }
    }
    const ValueRange range = rangeOf(ends).value_or(ValueRange{0, 1});
    const double ifFlat = options.logScale ? 0.3 : range.lowest == 0 ? 1 : std::abs(range.lowest) / 10;
    // More room above, where the marks of non-finite values go.
    const ValueRange shown = padded(range, 0.05, 0.1, ifFlat);
    return options.logScale ? ValueRange{std::pow(10, shown.lowest), std::pow(10, shown.highest)} : shown;
}

} // namespace

ValueRange fullStepRange(const ChartSpec& spec) {
    std::vector<double> ends;
    for (const Curve& curve : spec.curves) {
        for (const qint64 step : {curve.series->lowestStep(), curve.series->highestStep()}) {
            ends.push_back(static_cast<double>(step) - static_cast<double>(curve.origin));
        }
    }
    return padded(rangeOf(ends).value_or(ValueRange()), 0.012, 0.012,
                  spec.xAxis == XAxis::Steps ? 1.5 : 1500);
}

ChartFrame frameOf(const ChartSpec& spec, const ChartOptions& options, const Zoom& zoom,
                   const Smoother& smoother, int columns) {
    ChartFrame frame{.x = zoom.x ? *zoom.x : fullStepRange(spec)};
    const QStringList variants = spec.variants();
    for (Curve curve : spec.curves) {
        curve.color = shadeOfVariant(curve.color, variants.indexOf(curve.variant));
        const auto origin = static_cast<double>(curve.origin);
        const Viewport viewport{frame.x.lowest + origin, frame.x.highest + origin, std::max(columns, 1),
                                options.logScale};
        const ScalarSeries* smoothed = smoother.resultFor(*curve.series);
        frame.curves.push_back(
            {curve, styleOfVariant(variants.indexOf(curve.variant)), envelopeOf(*curve.series, viewport),
             smoothed != nullptr ? std::optional(envelopeOf(*smoothed, viewport)) : std::nullopt});
    }
    frame.y = zoom.y            ? *zoom.y
              : spec.valueRange ? padded(*spec.valueRange, 0.02, 0.03, 1)
                                : fittedValueRange(frame, options);
    return frame;
}

QColor shadeOfVariant(const QColor& color, qsizetype index) {
    constexpr std::array kTowardsWhite{0.0F, 0.42F, -0.42F, 0.22F};
    const float share = kTowardsWhite.at(static_cast<std::size_t>(index) % kTowardsWhite.size());
    return share == 0 ? color : theme::blend(color, share > 0 ? Qt::white : Qt::black, std::abs(share));
}

Qt::PenStyle styleOfVariant(qsizetype index) {
    constexpr std::array kStyles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine,
                                 Qt::DashDotDotLine};
    return kStyles.at(static_cast<std::size_t>(index) % kStyles.size());
}

} // namespace stepwatch

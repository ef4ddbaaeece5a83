#include "widgets/charts/chart_frame.h"

#include "models/base/computing_pool.h"
#include "models/curves/curve_worker.h"
#include "widgets/charts/plot.h"
#include "widgets/common/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace stepwatch {
namespace {

/// Side by side, if the curves are long enough to pay for the threads.
void forEachCurve(const ChartFrame& frame, const std::function<void(std::size_t index)>& work) {
    constexpr std::size_t kMostPointsInTurn = 200'000;
    std::size_t points = 0;
    for (const PlottedCurve& plotted : frame.curves) {
        points += plotted.points.track.series->size();
    }
    if (points > kMostPointsInTurn) {
        shareWithIdleThreads(frame.curves.size(), work);
        return;
    }
    for (std::size_t index = 0; index < frame.curves.size(); ++index) {
        work(index);
    }
}

ValueRange padded(ValueRange range, double below, double above, double ifFlat) {
    // Halved first, since the size itself can overflow.
    const double half = range.highest / 2 - range.lowest / 2;
    return half > 0 ? ValueRange{range.lowest - 2 * below * half, range.highest + 2 * above * half}
                    : ValueRange{range.lowest - ifFlat, range.highest + ifFlat};
}

std::vector<double> valuesInView(const ChartFrame& frame, const PlottedCurve& plotted,
                                 const Envelope& envelope) {
    std::vector<double> values;
    for (const auto& line : envelope.lines) {
        // Zoomed in between two points, the line's ends are all there is to go by.
        const bool spansView = line.size() == 2 && plotted.xOf(line.front().step) < frame.x.lowest &&
                               plotted.xOf(line.back().step) > frame.x.highest;
        for (const Envelope::Vertex& vertex : line) {
            if (const double x = plotted.xOf(vertex.step);
                spansView || (x >= frame.x.lowest && x <= frame.x.highest)) {
                values.push_back(isLogarithmic(frame.yScale) ? std::log10(vertex.value) : vertex.value);
            }
        }
    }
    return values;
}

/// Of the curve and its band, as the axis warps them.
std::optional<CurveRange> rangeInView(const ChartFrame& frame, const PlottedCurve& plotted,
                                      bool ignoreOutliers) {
    std::vector<double> ends;
    double first = 0;
    for (const Envelope* envelope : {&plotted.raw, &plotted.lower, &plotted.upper, &plotted.superseded}) {
        if (envelope == &plotted.superseded && ignoreOutliers && !ends.empty()) {
            continue; // often it was abandoned for diverging
        }
        std::vector<double> values = valuesInView(frame, plotted, *envelope);
        first = ends.empty() && !values.empty() ? values.front() : first;
        if (const auto own = ignoreOutliers ? rangeWithoutOutliers(std::move(values)) : rangeOf(values)) {
            ends.insert(ends.end(), {own->lowest, own->highest});
        }
    }
    return ends.empty() ? std::nullopt : std::optional(CurveRange{first, *rangeOf(ends)});
}

ValueRange fittedValueRange(const ChartFrame& frame, const std::vector<std::optional<CurveRange>>& ranges,
                            bool ignoreOutliers) {
    std::vector<CurveRange> curves;
    std::vector<double> ends;
    for (const std::optional<CurveRange>& own : ranges) {
        if (own) {
            curves.push_back(*own);
            ends.insert(ends.end(), {own->range.lowest, own->range.highest});
        }
    }
    const bool isLog = isLogarithmic(frame.yScale);
    const ValueRange range =
        (ignoreOutliers ? rangeWithoutRunaways(curves) : rangeOf(ends)).value_or(ValueRange{0, 1});
    const double ifFlat = isLog ? 0.3 : range.lowest == 0 ? 1 : std::abs(range.lowest) / 10;
    // More room above, where the marks of non-finite values go.
    const ValueRange shown = padded(range, 0.05, 0.1, ifFlat);
    return isLog ? ValueRange{std::pow(10, shown.lowest), std::pow(10, shown.highest)} : shown;
}

/// Infinite if there is none.
double lowestPositiveX(const PlottedCurve& plotted) {
    const ScalarSeries& series = *plotted.points.track.series;
    double lowest = std::numeric_limits<double>::infinity();
    for (std::size_t number = 0; number * PointBlock::kCapacity < series.size(); ++number) {
        const PointBlock& block = series.block(number);
        if (plotted.xOf(block.lowestStep()) > 0) {
            lowest = std::min(lowest, plotted.xOf(block.lowestStep()));
            continue;
        }
        for (std::size_t index = 0; index < block.size() && plotted.xOf(block.highestStep()) > 0; ++index) {
            const double x = plotted.xOf(block.step(index));
            lowest = x > 0 ? std::min(lowest, x) : lowest;
        }
    }
    return lowest;
}

ValueRange fullRange(const ChartFrame& frame, const ChartSpec& spec, bool hideSuperseded) {
    const XAxis axis = spec.xAxis;
    std::vector<double> ends =
        spec.xRange ? std::vector{spec.xRange->lowest, spec.xRange->highest} : std::vector<double>();
    for (const PlottedCurve& plotted : frame.curves) {
        const Track& track = plotted.points.track;
        if (hideSuperseded && !track.select(true).empty()) {
            for (const ScalarSeries::Segment& piece : track.select(false)) {
                ends.insert(ends.end(), {plotted.xOf((*track.series)[piece.begin].step),
                                         plotted.xOf((*track.series)[piece.end - 1].step)});
            }
        } else {
            ends.insert(ends.end(),
                        {plotted.xOf(track.series->lowestStep()), plotted.xOf(track.series->highestStep())});
        }
        if (isLogarithmic(frame.xScale)) {
            ends.push_back(lowestPositiveX(plotted));
        }
    }
    if (!isLogarithmic(frame.xScale)) {
        const ValueRange range = rangeOf(ends).value_or(ValueRange());
        const double ifFlat = axis == XAxis::Steps    ? 1.5
                              : axis != XAxis::Metric ? 1500
                              : range.lowest == 0     ? 1
                                                      : std::abs(range.lowest) / 10;
        return padded(range, 0.012, 0.012, ifFlat);
    }
    std::erase_if(ends, [](double x) { return x <= 0 || std::isinf(x); });
    const ValueRange range = rangeOf(ends).value_or(ValueRange{1, 10});
    const ValueRange decades =
        padded({std::log10(range.lowest), std::log10(range.highest)}, 0.012, 0.012, 0.3);
    return {std::pow(10, decades.lowest), std::pow(10, decades.highest)};
}

Scale scaleOf(XAxis axis, bool isLog) {
    switch (axis) {
    case XAxis::Steps:
        return isLog ? Scale::LogarithmicWhole : Scale::Whole;
    case XAxis::RelativeTime:
        return isLog ? Scale::LogarithmicMilliseconds : Scale::Milliseconds;
    case XAxis::WallTime:
        return Scale::Clock;
    case XAxis::Metric:
        break;
    }
    return isLog ? Scale::Logarithmic : Scale::Linear;
}

void reduce(PlottedCurve& plotted, const Viewport& viewport, bool hideSuperseded) {
    const Track& track = plotted.points.track;
    const Pieces current = joinedAtResumes(*track.series, track.select(false));
    plotted.raw = envelopeOf(*track.series, current, viewport);
    plotted.smoothed = plotted.smoothedPoints
                           ? std::optional(envelopeOf(*plotted.smoothedPoints, current, viewport))
                           : std::nullopt;
    if (Pieces superseded = track.select(true); !superseded.empty() && !hideSuperseded) {
        for (ScalarSeries::Segment& piece : superseded) { // it forks from the last point that still counts
            piece.begin -=
                std::ranges::any_of(current,
                                    [&piece](const ScalarSeries::Segment& kept) {
                                        return kept.end == piece.begin && kept.branch == piece.branch;
                                    })
                    ? 1
                    : 0;
        }
        plotted.superseded = envelopeOf(*track.series, superseded, viewport);
    }
    if (plotted.points.lower) {
        plotted.lower = envelopeOf(*plotted.points.lower, viewport);
        plotted.upper = envelopeOf(*plotted.points.upper, viewport);
    }
}

/// Tells what a result was made for, so that none stands in on another chart or axis.
QString nameOf(const ChartSpec& spec, const Curve& curve) {
    const QStringList parts{spec.id,
                            spec.title,
                            QString::number(static_cast<int>(spec.xAxis)),
                            spec.xMetric,
                            curve.runIds.value(0),
                            curve.label()};
    return parts.join(u'\n');
}

} // namespace

void ChartFrame::setAxesOf(Plot& plot) const {
    plot.setAxis(Qt::Horizontal, x, xScale);
    plot.setAxis(Qt::Vertical, y, yScale);
}

void requestCurves(const ChartSpec& spec, const ChartOptions& options, CurveWorker& worker) {
    CurveWorker::Recipes recipes;
    for (const Curve& curve : spec.curves) {
        if (options.smoothing.isOn() || !curve.recipe.isPlain()) {
            recipes.emplace(nameOf(spec, curve), curve.recipe);
        }
    }
    worker.request(std::move(recipes), options.smoothing);
}

std::vector<PlottedCurve> readyCurves(const ChartSpec& spec, const CurveWorker& worker) {
    std::vector<PlottedCurve> curves;
    curves.reserve(spec.curves.size());
    const QStringList variants = spec.variants();
    for (const Curve& curve : spec.curves) {
        const qsizetype variant = variants.indexOf(curve.variant);
        PlottedCurve plotted{curve, styleOfVariant(variant), {spec.xAxis == XAxis::Metric, curve.origin}};
        plotted.curve.color = shadeOfVariant(curve.color, variant);
        if (const PreparedCurve* prepared =
                worker.hasResults() ? worker.resultFor(nameOf(spec, curve)) : nullptr) {
            plotted.points = prepared->points();
            plotted.smoothedPoints = prepared->smoothed();
        }
        if (curve.recipe.isPlain()) { // never waits for the worker
            const Track prepared =
                std::exchange(plotted.points,
                              CurvePoints{Track::of(curve.recipe.members.front().inputs.front())})
                    .track;
            if (prepared.series && prepared.series->lineage() != plotted.points.track.series->lineage()) {
                plotted.smoothedPoints = nullptr;
            }
        }
        if (!plotted.points.track.isEmpty()) {
            curves.push_back(std::move(plotted));
        }
    }
    return curves;
}

ChartFrame frameOf(std::vector<PlottedCurve> curves, const ChartSpec& spec, const ChartOptions& options,
                   const Zoom& zoom, int columns) {
    ChartFrame frame{.xScale = scaleOf(spec.xAxis, options.logX),
                     .yScale = options.logScale != spec.hasOtherScale ? Scale::Logarithmic : Scale::Linear,
                     .curves = std::move(curves)};
    frame.fullX = fullRange(frame, spec, options.hideSuperseded);
    frame.x = zoom.x.value_or(frame.fullX);
    std::vector<std::optional<CurveRange>> ranges(frame.curves.size());
    forEachCurve(frame, [&](std::size_t index) {
        PlottedCurve& plotted = frame.curves[index];
        reduce(plotted,
               {frame.x.lowest, frame.x.highest, std::max(columns, 1), isLogarithmic(frame.yScale),
                plotted.scale, isLogarithmic(frame.xScale)},
               options.hideSuperseded);
        ranges[index] = rangeInView(frame, plotted, options.ignoreOutliers);
    });
    const bool zoomFits = zoom.y && (zoom.y->lowest > 0 || !isLogarithmic(frame.yScale));
    frame.y = zoomFits          ? *zoom.y
              : spec.valueRange ? padded(*spec.valueRange, 0.02, 0.03, 1)
                                : fittedValueRange(frame, ranges, options.ignoreOutliers);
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

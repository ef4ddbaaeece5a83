#include "models/curves/recipe.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stepwatch {
namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

Track rekeyed(const Track& track, const Recipe::Member& member, XAxis axis) {
    std::optional<Interpolator> metric;
    if (axis == XAxis::Metric) {
        metric.emplace(Track::of(member.xMetric), Interpolator::Ends::HeldForAStride);
    }
    const auto keyOf = [&](const Point& point) -> std::optional<qint64> {
        if (metric) {
            const double x = metric->at(point.step).value_or(kNaN);
            return std::isfinite(x) ? std::optional(KeyScale::keyOfReal(x)) : std::nullopt;
        }
        const double since = axis == XAxis::RelativeTime ? member.startTime : 0;
        return isKnownTime(point.wallTime) ? std::optional(qRound64((point.wallTime - since) * 1000))
                                           : std::nullopt;
    };
    auto series = std::make_shared<ScalarSeries>();
    Pieces pieces;
    for (ScalarSeries::Segment piece : track.pieces) {
        std::vector<Point> points;
        for (std::size_t index = piece.begin; index < piece.end; ++index) {
            const Point point = (*track.series)[index];
            if (const std::optional<qint64> key = keyOf(point)) {
                points.push_back({*key, point.wallTime, point.value, point.step});
            }
        }
        if (!points.empty()) {
            piece.begin = series->size();
            series->switchBranch(piece.begin, piece.branch);
            series->append(points);
            piece.end = series->size();
            pieces.push_back(piece);
        }
    }
    return {series, pieces};
}

Track trackOf(const Recipe& recipe, const Recipe::Member& member) {
    const Track bySteps =
        recipe.formula ? recipe.formula->evaluate(member.inputs) : Track::of(member.inputs.front());
    return recipe.xAxis == XAxis::Steps ? bySteps : rekeyed(bySteps, member, recipe.xAxis);
}

CurvePoints withLoggedBand(const Recipe& recipe) {
    const Recipe::Member& member = recipe.members.front();
    const std::vector<Point> line = trackOf(recipe, member).currentPoints();
    const auto edgeOf = [&](const SeriesPtr& logged) {
        Interpolator edge(Track::of(logged), Interpolator::Ends::Open);
        std::vector<Point> points = line;
        for (Point& point : points) {
            point.value = edge.at(recipe.xAxis == XAxis::Steps ? point.step : point.modeStep).value_or(kNaN);
        }
        return Track::of(points).series;
    };
    return {Track::of(line), edgeOf(member.lower), edgeOf(member.upper)};
}

/// Every key of any member. Runs that share no keys, as on a time axis, would multiply the work by their
/// number, so those are thinned to a few times the longest run.
std::vector<qint64> keysOfMean(const std::vector<Interpolator>& members) {
    std::vector<qint64> keys;
    std::size_t longest = 1000;
    for (const Interpolator& member : members) {
        std::vector<qint64> merged;
        std::ranges::set_union(keys, member.keys(), std::back_inserter(merged));
        keys = std::move(merged);
        longest = std::max(longest, member.keys().size());
    }
    const std::size_t stride = keys.size() / (4 * longest) + 1;
    std::vector<qint64> thinned;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        if (index % stride == 0 || index + 1 == keys.size()) {
            thinned.push_back(keys[index]);
        }
    }
    return thinned;
}

/// The mean and the two edges.
std::array<double, 3> summaryOf(const std::vector<double>& values, Band band) {
    if (values.empty()) {
        return {kNaN, kNaN, kNaN};
    }
    const auto count = static_cast<long double>(values.size());
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double mean = std::clamp(
        static_cast<double>(std::accumulate(values.begin(), values.end(), 0.0L) / count), lowest, highest);
    if (band == Band::Range || values.size() == 1) {
        return {mean, lowest, highest};
    }
    long double squares = 0;
    for (const long double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const auto deviation = static_cast<double>(std::sqrt(squares / (count - 1)));
    return {mean, mean - deviation, mean + deviation};
}

CurvePoints meanOf(std::vector<Interpolator> members, Band band) {
    std::array<std::vector<Point>, 3> lines;
    std::vector<double> values;
    for (const qint64 key : keysOfMean(members)) {
        values.clear();
        for (Interpolator& member : members) {
            if (const double value = member.at(key).value_or(kNaN); std::isfinite(value)) {
                values.push_back(value);
            }
        }
        const std::array<double, 3> summary = summaryOf(values, band);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines.at(line).push_back({key, kNaN, summary.at(line), std::ssize(values)});
        }
    }
    return {Track::of(lines[0]), Track::of(lines[1]).series, Track::of(lines[2]).series};
}

} // namespace

std::size_t Recipe::inputPoints() const {
    std::size_t count = 0;
    for (const Member& member : members) {
        for (const SeriesPtr& input : member.inputs) {
            count += input->size();
        }
        count += member.xMetric ? member.xMetric->size() : 0;
    }
    return count;
}

CurvePoints Recipe::make() const {
    return band              ? makeMean({})
           : hasLoggedBand() ? withLoggedBand(*this)
                             : CurvePoints{trackOf(*this, members.front())};
}

CurvePoints Recipe::makeMean(const Smoothing& smoothing) const {
    std::vector<Interpolator> interpolators;
    interpolators.reserve(members.size());
    for (const Member& member : members) {
        Track track = trackOf(*this, member);
        if (smoothing.isOn()) {
            SmoothedSeries smoothed;
            smoothed.update(*track.series, smoothing);
            track.series = std::make_shared<const ScalarSeries>(smoothed.series());
        }
        interpolators.emplace_back(track, Interpolator::Ends::Open, KeyScale{xAxis == XAxis::Metric});
    }
    return meanOf(std::move(interpolators), *band);
}

} // namespace stepwatch

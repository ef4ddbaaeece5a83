#include "models/curves/prepared_curve.h"

namespace stepwatch {
namespace {

CurvePoints withLoggedBand(const Track& track, const Recipe& recipe) {
    const Recipe::Member& member = recipe.members.front();
    const std::vector<Point> line = track.currentPoints();
    const auto edgeOf = [&](const SeriesPtr& logged) {
        Interpolator edge(Track::of(logged), Interpolator::Ends::Open);
        std::vector<Point> points = line;
        for (Point& point : points) {
            point.value = edge.at(recipe.xAxis == XAxis::Steps ? point.step : point.modeStep)
                              .value_or(std::numeric_limits<double>::quiet_NaN());
        }
        return Track::of(points).series;
    };
    return {Track::of(line), edgeOf(member.lower), edgeOf(member.upper)};
}

} // namespace

std::size_t PreparedCurve::pendingPoints(const Recipe& recipe, const Smoothing& smoothing) const {
    if (recipe == m_recipe && smoothing == m_smoothing) {
        return 0;
    }
    if (!recipe.isPlain()) { // one point that goes back makes it start again
        return 3 * recipe.inputPoints();
    }
    return smoothing.isOn() ? m_smoother.pendingPoints(*recipe.members.front().inputs.front(), smoothing) : 0;
}

void PreparedCurve::updatePoints(const Recipe& recipe) {
    if (recipe.formula != m_recipe.formula || recipe.xAxis != m_recipe.xAxis ||
        recipe.band != m_recipe.band || recipe.members.size() != m_members.size()) {
        m_members.assign(recipe.members.size(), {});
        m_mean = m_smoothedMean = {};
    }
    m_recipe = recipe;
    for (std::size_t index = 0; index < m_members.size(); ++index) {
        m_members[index].update(recipe, recipe.members[index]);
    }
    m_unsmoothed = recipe.band              ? m_mean.update(recipe, m_members, {})
                   : recipe.hasLoggedBand() ? withLoggedBand(m_members.front().whole(), recipe)
                                            : CurvePoints{m_members.front().whole()};
}

void PreparedCurve::update(const Recipe& recipe, const Smoothing& smoothing) {
    if (recipe == m_recipe && smoothing == m_smoothing) {
        return;
    }
    if (recipe != m_recipe) {
        updatePoints(recipe);
    }
    m_smoothing = smoothing;
    m_points = m_unsmoothed;
    if (!smoothing.isOn()) {
        m_smoother = {};
        m_smoothedMean = {};
        m_smoothed = nullptr;
    } else if (recipe.band) {
        const CurvePoints smoothed = m_smoothedMean.update(recipe, m_members, smoothing);
        m_smoothed = smoothed.track.series;
        m_points.lower = smoothed.lower;
        m_points.upper = smoothed.upper;
    } else {
        m_smoother.update(*(recipe.hasLoggedBand() ? m_points.track : m_members.front().settled()).series,
                          smoothing);
        SmoothedSeries all = m_smoother;
        all.update(*m_points.track.series, smoothing);
        m_smoothed = std::make_shared<const ScalarSeries>(all.series());
    }
}

} // namespace stepwatch

#pragma once

#include "models/curves/mean_curve.h"

namespace stepwatch {

/// A recipe carried out and smoothed. When its series have grown, it goes on where it stopped.
class PreparedCurve {
public:
    /// How many points `update` may have to visit.
    std::size_t pendingPoints(const Recipe& recipe, const Smoothing& smoothing) const;
    void update(const Recipe& recipe, const Smoothing& smoothing);

    /// With smoothing, a band is that of the smoothed runs. Points that have no place on the x axis are left
    /// out.
    const CurvePoints& points() const { return m_points; }
    const CurvePoints& unsmoothedPoints() const { return m_unsmoothed; }
    /// Point for point. Null without smoothing.
    const SeriesPtr& smoothed() const { return m_smoothed; }

private:
    void updatePoints(const Recipe& recipe);

    Recipe m_recipe;
    Smoothing m_smoothing;
    std::vector<MemberTrack> m_members;
    MeanCurve m_mean;
    MeanCurve m_smoothedMean;
    SmoothedSeries m_smoother;
    CurvePoints m_unsmoothed;
    CurvePoints m_points;
    SeriesPtr m_smoothed;
};

} // namespace stepwatch

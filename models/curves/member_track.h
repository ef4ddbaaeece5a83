#pragma once

#include "models/curves/recipe.h"

namespace stepwatch {

/// One member of a recipe with its formula worked out and on its x axis, kept up as the run grows.
///
/// The last few points may yet change, as when one input of a formula has not reached their step. So the
/// *settled* track, which only grows, is kept, and those points are added to a copy of it each time.
class MemberTrack {
public:
    /// The recipe must be of the same kind as last time.
    void update(const Recipe& recipe, const Recipe::Member& member);

    const Track& settled() const { return m_settled; }
    /// It has the lineage of the settled one, and begins with all of that.
    const Track& whole() const { return m_whole; }

private:
    /// A track with the keys of another axis.
    struct Rekeyed {
        TrackCursor cursor;
        ScalarSeries series;
        Pieces pieces;
    };

    /// False if that has changed what was settled.
    bool updateLine(SortedLine& line, const SeriesPtr& logged) const;
    /// The same.
    bool updateLeading(const Recipe::Member& member);
    void rekey(const Track& track, XAxis axis, double startTime, Rekeyed& rekeyed) const;

    std::vector<SortedLine> m_inputs;
    SortedLine m_xMetric;
    /// The step up to which no input will change.
    qint64 m_settledUntil = SortedLine::kStart;
    double m_startTime = 0;
    /// The input whose steps the formula takes, and how many of its points are settled.
    std::size_t m_leading = 0;
    std::size_t m_evaluatedCount = 0;
    ScalarSeries m_evaluated;
    Rekeyed m_rekeyed;
    Track m_settled;
    Track m_whole;
};

} // namespace stepwatch

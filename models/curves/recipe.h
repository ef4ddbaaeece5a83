#pragma once

#include "models/curves/curve_kinds.h"
#include "models/curves/formula.h"
#include "models/store/smoothing.h"

namespace stepwatch {

/// The points of one curve.
struct CurvePoints {
    /// Against anything but steps, a point's `step` is its key on that axis and its `modeStep` the step. In a
    /// mean, `modeStep` is the number of runs that went in.
    Track track;
    /// The edges of its band, point for point. Null without one.
    SeriesPtr lower;
    SeriesPtr upper;
};

/// How a curve comes from logged series. Equal recipes give equal points.
struct Recipe {
    /// One run's share.
    struct Member {
        /// One series, or one for each name in the formula.
        std::vector<SeriesPtr> inputs;
        SeriesPtr xMetric;
        double startTime = 0;
        /// The edges of a band that the script has logged. A mean has its own.
        SeriesPtr lower;
        SeriesPtr upper;

        bool operator==(const Member&) const = default;
    };

    Recipe() = default;
    /// As it was logged.
    Recipe(SeriesPtr series) : members{{{std::move(series)}}} {}

    std::vector<Member> members;
    std::optional<Formula> formula;
    XAxis xAxis = XAxis::Steps;
    /// Makes it the mean of its members.
    std::optional<Band> band;

    bool hasLoggedBand() const { return !band && !members.empty() && members.front().lower; }
    bool isPlain() const { return !formula && !band && xAxis == XAxis::Steps && !hasLoggedBand(); }
    std::size_t inputPoints() const;

    bool operator==(const Recipe&) const = default;
};

} // namespace stepwatch

#pragma once

#include "models/formats/payload_reader.h"
#include "models/store/payload_kind.h"

namespace stepwatch {

/// A classifier's precision and recall. The Media's numbers have a column for each threshold, from 0 to 1,
/// and six rows: true and false positives, true and false negatives, precision and recall.
extern const PayloadKind kPrCurveKind;

struct PrCurve {
    struct Point {
        double threshold = 0;
        double truePositives = 0;
        double falsePositives = 0;
        double trueNegatives = 0;
        double falseNegatives = 0;
        double precision = 0;
        double recall = 0;
    };

    static constexpr qint64 kRows = 6;
    static constexpr qint64 kMostThresholds = 100'000;

    /// By rising threshold. One that no example reaches has no precision, and is left out.
    std::vector<Point> points;

    static PrCurve of(const Media& media);
    /// The precision at each threshold, weighted by the recall that it adds. Nothing for an empty curve.
    std::optional<double> averagePrecision() const;
};

} // namespace stepwatch

#pragma once

#include <optional>
#include <span>
#include <vector>

namespace stepwatch {

struct ValueRange {
    double lowest = 0;
    double highest = 0;

    double size() const { return highest - lowest; }
    bool operator==(const ValueRange&) const = default;
};

/// The range of some finite values.
std::optional<ValueRange> rangeOf(std::span<const double> values);

/// Of one curve's values in order, leaves out brief ones so far from the rest that showing them would flatten
/// it. The first value is never an outlier, since a loss starts far above where it spends most of its time.
/// Nor is a level that the curve holds for a while.
std::optional<ValueRange> rangeWithoutOutliers(std::vector<double> values);

struct CurveRange {
    double first = 0;
    ValueRange range;
};

/// Leaves out the heights of a curve that began among the others and then ran far above them, as a diverging
/// run does. One that begins at the bottom, like a learning rate or a counter, is meant to rise.
std::optional<ValueRange> rangeWithoutRunaways(const std::vector<CurveRange>& curves);

} // namespace stepwatch

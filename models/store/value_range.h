#pragma once

#include <optional>
#include <vector>

namespace stepwatch {

struct ValueRange {
    double lowest = 0;
    double highest = 0;

    bool operator==(const ValueRange&) const = default;
};

/// The range of some finite values. With `ignoreOutliers`, it leaves out those so far from the rest that
/// showing them would flatten everything else.
std::optional<ValueRange> rangeOf(std::vector<double> values, bool ignoreOutliers);

} // namespace stepwatch

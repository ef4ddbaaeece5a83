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

/// Leaves out values so far from the rest that showing them would flatten everything else. `anchors` are
/// values that must count as ordinary: a loss starts far above where it spends most of its time, and that is
/// no outlier.
std::optional<ValueRange> rangeWithoutOutliers(std::vector<double> values, std::span<const double> anchors);

} // namespace stepwatch

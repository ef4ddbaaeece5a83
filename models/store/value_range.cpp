#include "models/store/value_range.h"

#include <algorithm>

namespace stepwatch {
namespace {

constexpr std::size_t kFewestToJudge = 20;
constexpr std::size_t kTailShare = 10; // the lowest and highest tenth may hold outliers
constexpr double kFenceInSpans = 3;

} // namespace

std::optional<ValueRange> rangeOf(std::span<const double> values) {
    if (values.empty()) {
        return std::nullopt;
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    return ValueRange{lowest, highest};
}

std::optional<ValueRange> rangeWithoutOutliers(std::vector<double> values, std::span<const double> anchors) {
    if (values.size() >= kFewestToJudge) {
        std::vector<double> ordinary(anchors.begin(), anchors.end());
        for (const std::size_t rank :
             {values.size() / kTailShare, values.size() - 1 - values.size() / kTailShare}) {
            std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
            ordinary.push_back(values[rank]);
        }
        const ValueRange core = *rangeOf(ordinary);
        // With a flat middle, the outliers are all there is to see.
        if (const double fence = kFenceInSpans * core.size(); fence > 0) {
            std::erase_if(values, [&](double value) {
                return value < core.lowest - fence || value > core.highest + fence;
            });
        }
    }
    return rangeOf(values);
}

} // namespace stepwatch

#include "models/store/value_range.h"

#include <algorithm>

namespace stepwatch {
namespace {

constexpr std::size_t kFewestToJudge = 20;
constexpr std::size_t kTailShare = 10; // the lowest and highest tenth may hold outliers
constexpr double kFenceInSpans = 25;

} // namespace

std::optional<ValueRange> rangeOf(std::vector<double> values, bool ignoreOutliers) {
    if (values.empty()) {
        return std::nullopt;
    }
    if (ignoreOutliers && values.size() >= kFewestToJudge) {
        const auto ranked = [&](std::size_t rank) {
            std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
            return values[rank];
        };
        const double low = ranked(values.size() / kTailShare);
        const double high = ranked(values.size() - 1 - values.size() / kTailShare);
        // With a flat middle, the outliers are all there is to see.
        if (const double fence = kFenceInSpans * (high - low); fence > 0) {
            std::erase_if(values, [&](double value) { return value < low - fence || value > high + fence; });
        }
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    return ValueRange{lowest, highest};
}

} // namespace stepwatch

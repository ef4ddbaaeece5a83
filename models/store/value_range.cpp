#include "models/store/value_range.h"

#include <algorithm>

namespace stepwatch {
namespace {

constexpr std::size_t kFewestToJudge = 20;
constexpr std::size_t kTailShare = 10; // the lowest and highest tenth may hold outliers
constexpr double kFenceInSpans = 3;

/// From the lowest level that the values stay under for a while, to the highest that they stay over.
ValueRange heldLevels(std::span<const double> values) {
    const std::size_t stretch = std::max<std::size_t>(3, values.size() / 100);
    ValueRange levels{values.front(), values.front()};
    for (; values.size() >= stretch; values = values.first(values.size() - stretch)) { // the newest first
        const auto [lowest, highest] = std::ranges::minmax(values.last(stretch));
        levels = {std::min(levels.lowest, highest), std::max(levels.highest, lowest)};
    }
    return levels;
}

} // namespace

std::optional<ValueRange> rangeOf(std::span<const double> values) {
    if (values.empty()) {
        return std::nullopt;
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    return ValueRange{lowest, highest};
}

std::optional<ValueRange> rangeWithoutOutliers(std::vector<double> values) {
    if (values.size() >= kFewestToJudge) {
        const ValueRange held = heldLevels(values);
        std::vector<double> ordinary{held.lowest, held.highest};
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

std::optional<ValueRange> rangeWithoutRunaways(const std::vector<CurveRange>& curves) {
    constexpr double kRunawayInSpans = 5;
    if (curves.empty()) {
        return std::nullopt;
    }
    std::vector<CurveRange> sorted = curves;
    const auto middle = sorted.begin() + (std::ssize(sorted) - 1) / 2;
    std::ranges::nth_element(sorted, middle, {}, [](const CurveRange& curve) { return curve.range.highest; });
    const ValueRange usual = middle->range;
    std::vector<double> ends;
    for (const auto& [first, range] : curves) {
        const bool beganAmongThem =
            first > usual.lowest + usual.size() / 100 && first < usual.highest + usual.size();
        ends.insert(
            ends.end(),
            {range.lowest, beganAmongThem && range.highest > usual.highest + kRunawayInSpans * usual.size()
                               ? first
                               : range.highest});
    }
    return rangeOf(ends);
}

} // namespace stepwatch

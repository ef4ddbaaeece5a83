#include "models/tensors/spread.h"

#include <algorithm>

namespace stepwatch {

namespace {

double shareBelow(const Percentiles& percentiles, double value) {
    const auto* next = std::ranges::lower_bound(percentiles, value);
    if (next == percentiles.begin() || next == percentiles.end()) {
        return next == percentiles.end() ? 1 : 0;
    }
    return (double(next - percentiles.begin()) - (*next - value) / (*next - *(next - 1))) / 100;
}

/// A few steps that blow up must not flatten all the others.
ValueRange usualRange(const std::vector<std::shared_ptr<const Measures>>& columns) {
    std::vector<ValueRange> ranges;
    for (const auto& column : columns) {
        if (column->percentiles) {
            ranges.push_back({(*column->percentiles)[1], (*column->percentiles)[99]});
        }
    }
    if (ranges.empty()) {
        return {0, 1};
    }
    const auto reach = [](const ValueRange& range) {
        return std::max(std::abs(range.lowest), std::abs(range.highest));
    };
    std::ranges::sort(ranges, {}, reach);
    const double usual = reach(ranges[(ranges.size() - 1) * 3 / 4]);
    ValueRange all = ranges.front();
    for (const ValueRange& range : ranges) {
        if (usual == 0 || reach(range) <= 10 * usual) {
            all = {std::min(all.lowest, range.lowest), std::max(all.highest, range.highest)};
        }
    }
    const double margin = all.size() > 0    ? all.highest / 20 - all.lowest / 20
                          : all.lowest == 0 ? 1
                                            : std::abs(all.lowest) / 10;
    return {all.lowest - margin, all.highest + margin};
}

} // namespace

Spread Spread::of(const std::map<qint64, std::shared_ptr<const Measures>>& measures, int mostColumns) {
    Spread spread;
    const std::size_t stride = measures.size() / std::max(mostColumns, 1) + 1;
    for (std::size_t index = 0; const auto& [step, measured] : measures) {
        if (index % stride == 0 || index + 1 == measures.size()) {
            spread.columns.push_back(measured);
        }
        ++index;
    }
    spread.range = usualRange(spread.columns);
    const auto count = std::ssize(spread.columns);
    spread.shares = CellGrid({{0, kBins}, {0, count}}, {static_cast<int>(count), kBins});
    for (qint64 column = 0; column < count; ++column) {
        const Measures& measured = *spread.columns[column];
        for (qint64 row = 0; row < kBins && (measured.percentiles || !measured.figures.isFinite()); ++row) {
            const auto [lowest, highest] = spread.binOf(row);
            spread.shares.add({measured.percentiles ? shareBelow(*measured.percentiles, highest) -
                                                          shareBelow(*measured.percentiles, lowest)
                                                    : Figures::kUnknown,
                               row, column});
        }
    }
    return spread;
}

ValueRange Spread::binOf(qint64 row) const {
    const auto edge = [this](qint64 number) {
        return std::lerp(range.highest, range.lowest, double(number) / kBins);
    };
    return {edge(row + 1), edge(row)};
}

} // namespace stepwatch

#include "models/compare/statistic.h"

#include "models/store/branches.h"

#include <cmath>

namespace stepwatch {

double statisticOf(const ScalarSeries& series, Statistic statistic) {
    constexpr std::size_t kCapacity = PointBlock::kCapacity;
    if (statistic == Statistic::Last && series.hasRepeatingSteps()) {
        return series[series.size() - 1].value;
    }
    Pieces pieces = piecesOf(series);
    std::erase_if(pieces, [](const ScalarSeries::Segment& piece) { return piece.isSuperseded; });
    if (statistic == Statistic::Last) {
        Point last = series[pieces.front().end - 1];
        for (const ScalarSeries::Segment& piece : pieces) {
            last = comesBefore(series[piece.end - 1], last) ? last : series[piece.end - 1];
        }
        return last.value;
    }
    double extreme = std::numeric_limits<double>::quiet_NaN();
    const auto consider = [&](double value) {
        if (std::isfinite(value)) {
            extreme = statistic == Statistic::Lowest ? std::fmin(extreme, value) : std::fmax(extreme, value);
        }
    };
    for (const ScalarSeries::Segment& piece : pieces) {
        for (std::size_t index = piece.begin; index < piece.end;) {
            const PointBlock& block = series.block(index / kCapacity);
            if (index % kCapacity != 0 || index + block.size() > piece.end) {
                consider(block.value(index++ % kCapacity));
                continue;
            }
            for (const quint16 notable : block.notables()) {
                consider(block.value(notable));
            }
            index += block.size();
        }
    }
    return extreme;
}

} // namespace stepwatch

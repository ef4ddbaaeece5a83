#include "models/store/statistic.h"

#include "models/store/branches.h"

#include <algorithm>
#include <cmath>

namespace stepwatch {

namespace {

Pieces currentPiecesOf(const ScalarSeries& series) {
    Pieces pieces = piecesOf(series);
    std::erase_if(pieces, [](const ScalarSeries::Segment& piece) { return piece.isSuperseded; });
    return pieces;
}

} // namespace

double statisticOf(const ScalarSeries& series, Statistic statistic) {
    if (statistic != Statistic::Last) {
        const std::optional<Point> extreme = extremeOf(series, statistic);
        return extreme ? extreme->value : std::numeric_limits<double>::quiet_NaN();
    }
    if (series.hasRepeatingSteps()) {
        return series[series.size() - 1].value;
    }
    const Pieces pieces = currentPiecesOf(series);
    Point last = series[pieces.front().end - 1];
    for (const ScalarSeries::Segment& piece : pieces) {
        last = comesBefore(series[piece.end - 1], last) ? last : series[piece.end - 1];
    }
    return last.value;
}

std::optional<Point> extremeOf(const ScalarSeries& series, Statistic statistic) {
    constexpr std::size_t kCapacity = PointBlock::kCapacity;
    const double sign = statistic == Statistic::Lowest ? -1 : 1;
    double extreme = -std::numeric_limits<double>::infinity();
    std::optional<std::size_t> place;
    const auto consider = [&](double value, std::size_t index) {
        if (std::isfinite(value) && sign * value > extreme) {
            extreme = sign * value;
            place = index;
        }
    };
    for (const ScalarSeries::Segment& piece : currentPiecesOf(series)) {
        for (std::size_t index = piece.begin; index < piece.end;) {
            const auto isBetter = [&](double value) {
                return std::isfinite(value) && sign * value > extreme;
            };
            if (const Chapter* chapter = series.chapterAt(index, piece.end);
                chapter != nullptr && std::ranges::none_of(chapter->outline.notableValues(), isBetter)) {
                index += Chapter::kPoints;
                continue;
            }
            const PointBlock& block = series.block(index / kCapacity);
            if (index % kCapacity != 0 || index + block.size() > piece.end) {
                consider(block.value(index % kCapacity), index);
                ++index;
                continue;
            }
            for (std::size_t number = 0; number < block.notables().size(); ++number) {
                consider(block.notableValues()[number], index + block.notables()[number]);
            }
            index += block.size();
        }
    }
    return place ? std::optional(series[*place]) : std::nullopt;
}

} // namespace stepwatch

#include "widgets/charts/color_scale.h"

#include <array>
#include <span>

namespace stepwatch {

namespace {

/// Both rise steadily in lightness, or away from the middle, so they read without seeing colour.
constexpr std::array<QRgb, 6> kRising{0x1d2257, 0x2f5596, 0x2589a0, 0x45b58a, 0xa5d757, 0xfbf06a};
constexpr std::array<QRgb, 5> kDiverging{0x1b4c96, 0x79add6, 0xf4f2ef, 0xf0a35e, 0xa03d08};
constexpr QRgb kNan = 0xffff2fd0;
constexpr QRgb kInfinity = 0xffe01010;

QRgb along(std::span<const QRgb> stops, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * double(stops.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mixed = [&](int (*part)(QRgb)) {
        return qRound(std::lerp(part(stops[index]), part(stops[index + 1]), place - double(index)));
    };
    return qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
}

} // namespace

ColorScale ColorScale::fittedTo(const CellGrid& grid, Kind kind) {
    constexpr double kInfinite = std::numeric_limits<double>::infinity();
    ColorScale scale{kind, {kInfinite, -kInfinite}};
    for (qint64 row = 0; row < grid.rows(); ++row) {
        for (qint64 column = 0; column < grid.columns(); ++column) {
            if (const auto& cell = grid.at(row, column)) {
                scale.hasNan |= std::isnan(cell->value);
                scale.hasInfinity |= std::isinf(cell->value);
                scale.hasFinite |= std::isfinite(cell->value);
                if (std::isfinite(cell->value) && (kind != Kind::Logarithmic || cell->value > 0)) {
                    scale.range = {std::min(scale.range.lowest, cell->value),
                                   std::max(scale.range.highest, cell->value)};
                }
            }
        }
    }
    auto& [lowest, highest] = scale.range;
    if (lowest > highest || (lowest == 0 && highest == 0)) {
        scale.kind = Kind::Linear;
        scale.range = {0, 1};
    } else if (kind == Kind::Logarithmic) {
        scale.span(scale.range);
    } else if (lowest < 0 && (highest > 0 || lowest == highest)) {
        scale.kind = Kind::Diverging;
        highest = std::max(-lowest, highest);
        lowest = -highest;
    } else if (lowest == highest) {
        lowest = 0;
    }
    return scale;
}

void ColorScale::span(const ValueRange& values) {
    // Differences within one decade are no trouble, and should not look it.
    const double widening = std::sqrt(std::max(1.0, 10 * values.lowest / values.highest));
    range = {values.lowest / widening, values.highest * widening};
}

double ColorScale::shareOf(double value) const {
    if (kind == Kind::Logarithmic) {
        return value > 0 ? (std::log(value) - std::log(range.lowest)) /
                               (std::log(range.highest) - std::log(range.lowest))
                         : 0;
    }
    return (value / 2 - range.lowest / 2) / (range.highest / 2 - range.lowest / 2);
}

QRgb ColorScale::colorOf(double value) const {
    return std::isfinite(value) ? colorAt(shareOf(value)) : std::isnan(value) ? kNan : kInfinity;
}

QRgb ColorScale::colorAt(double share) const {
    share = std::isnan(share) ? 0 : share;
    return kind == Kind::Diverging ? along(kDiverging, share) : along(kRising, share);
}

} // namespace stepwatch

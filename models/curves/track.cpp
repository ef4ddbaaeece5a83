#include "models/curves/track.h"

#include <algorithm>
#include <cmath>

namespace stepwatch {

Track Track::of(std::span<const Point> points) {
    auto series = std::make_shared<ScalarSeries>();
    series->append(points);
    return of(series);
}

Pieces Track::select(bool superseded) const {
    Pieces chosen;
    std::ranges::copy_if(
        pieces, std::back_inserter(chosen),
        [superseded](const ScalarSeries::Segment& piece) { return piece.isSuperseded == superseded; });
    return chosen;
}

bool Track::isSupersededAt(std::size_t index) const {
    const auto piece = std::ranges::upper_bound(pieces, index, {}, &ScalarSeries::Segment::end);
    return piece != pieces.end() && piece->isSuperseded;
}

std::optional<std::size_t> Track::currentIndexNearest(qint64 step) const {
    const auto distanceOf = [&](std::size_t index) {
        return std::abs(static_cast<long double>((*series)[index].step) - step);
    };
    std::optional<std::size_t> nearest;
    for (const ScalarSeries::Segment& piece : select(false)) {
        const std::size_t after = firstFrom(*series, piece, step);
        for (const std::size_t index :
             {std::max(after, piece.begin + 1) - 1, std::min(after, piece.end - 1)}) {
            nearest = !nearest || distanceOf(index) <= distanceOf(*nearest) ? index : nearest;
        }
    }
    return nearest;
}

std::vector<Point> Track::currentPoints() const {
    std::vector<Point> points;
    for (const ScalarSeries::Segment& piece : select(false)) {
        for (std::size_t index = piece.begin; index < piece.end; ++index) {
            points.push_back((*series)[index]);
        }
    }
    if (!std::ranges::is_sorted(points, {}, &Point::step)) {
        std::ranges::stable_sort(points, {}, &Point::step);
    }
    auto merged = points.begin();
    for (auto first = points.begin(); first != points.end(); ++merged) {
        *merged = *first;
        const auto end = std::find_if(first, points.end(),
                                      [merged](const Point& point) { return point.step != merged->step; });
        long double sum = 0;
        for (const Point& point : std::span(first, end)) {
            sum += point.value;
        }
        merged->value = static_cast<double>(sum / (end - first));
        first = end;
    }
    points.erase(merged, points.end());
    return points;
}

} // namespace stepwatch

#pragma once

#include "models/store/branches.h"
#include "models/store/key_scale.h"

namespace stepwatch {

/// A series, and which of its points belong to which line.
struct Track {
    SeriesPtr series;
    Pieces pieces;

    static Track of(const SeriesPtr& series) { return {series, piecesOf(*series)}; }
    /// One line.
    static Track of(std::span<const Point> points);

    bool isEmpty() const { return !series || series->empty(); }
    Pieces select(bool superseded) const;
    bool isSupersededAt(std::size_t index) const;
    /// Among the points that are not superseded, taking each piece to ascend.
    std::optional<std::size_t> currentIndexNearest(qint64 step) const;
    /// Those that are not superseded, by step. Several at one step become one, with their mean.
    std::vector<Point> currentPoints() const;
};

} // namespace stepwatch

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

/// A track's value at any step, along the straight line between its points.
class Interpolator {
public:
    /// What it gives beyond either end: nothing, or the end's value for as far as the next point would lie.
    enum class Ends { Open, HeldForAStride };

    Interpolator(const Track& track, Ends ends, KeyScale scale = {});

    const std::vector<qint64>& keys() const { return m_keys; }
    /// Fastest for keys that rise.
    std::optional<double> at(qint64 key);

private:
    double distance(qint64 from, qint64 to) const {
        return m_scale.positionOf(to) - m_scale.positionOf(from);
    }

    Ends m_ends;
    KeyScale m_scale;
    std::vector<qint64> m_keys;
    std::vector<double> m_values;
    /// The first key that is not below the last one asked for.
    std::size_t m_next = 0;
};

} // namespace stepwatch

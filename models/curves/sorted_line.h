#pragma once

#include "models/curves/track.h"

namespace stepwatch {

/// Tells which points a track has gained.
class TrackCursor {
public:
    /// The parts of its pieces that are new. Nothing if it has not simply grown, and then all are new to the
    /// next call.
    std::optional<Pieces> advance(const Track& track);

private:
    quint64 m_lineage = 0;
    Pieces m_pieces;
};

/// Track::currentPoints() as a series, kept up as the track grows. Where those are all the track's points, as
/// usual, it shares them.
class SortedLine {
public:
    static constexpr qint64 kStart = std::numeric_limits<qint64>::min();

    /// Returns the key after which it has changed, which is kStart if all may have. Nothing if it has not.
    std::optional<qint64> update(const Track& track);
    const ScalarSeries& points() const { return m_points; }
    /// While points only come at the end, nothing changes up to this key, not even between the points.
    qint64 settledUntil() const { return m_points.size() > 2 ? m_points[m_points.size() - 2].step : kStart; }

private:
    /// False if one lies before the last.
    bool extend(const ScalarSeries& series, const Pieces& added);

    TrackCursor m_cursor;
    ScalarSeries m_points;
    bool m_isShared = true;
    /// Of the values that the last point is the mean of.
    long double m_lastSum = 0;
    qint64 m_lastCount = 0;
};

/// The index of the first point after `key`, in a series that ascends.
std::size_t firstAfter(const ScalarSeries& line, qint64 key);

/// A line's value at any key, along the straight line between its points.
class Interpolator {
public:
    /// What it gives beyond either end: nothing, or the end's value for as far as the next point would lie.
    enum class Ends { Open, HeldForAStride };

    Interpolator(const Track& track, Ends ends);
    /// The keys of `line` ascend.
    Interpolator(ScalarSeries line, Ends ends, KeyScale scale = {})
        : m_line(std::move(line)), m_ends(ends), m_scale(scale) {}

    /// Fastest for keys that rise.
    std::optional<double> at(qint64 key);

private:
    struct Knot {
        qint64 key = 0;
        double value = 0;
    };

    Knot knot(std::size_t index) const;
    void moveTo(std::size_t next);
    double distance(qint64 from, qint64 to) const {
        return m_scale.positionOf(to) - m_scale.positionOf(from);
    }

    ScalarSeries m_line;
    Ends m_ends;
    KeyScale m_scale;
    /// The first point whose key is not below the last one asked for, and the points around that place.
    std::optional<std::size_t> m_next;
    Knot m_before;
    Knot m_after;
};

} // namespace stepwatch

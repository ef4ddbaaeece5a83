#pragma once

#include "models/store/branches.h"
#include "models/store/key_scale.h"

namespace stepwatch {

struct Viewport {
    double left = 0;
    double right = 1;
    int columns = 1;
    /// A logarithmic axis has no place for zero and negative values.
    bool positiveOnly = false;
    KeyScale scale;
    bool hasLogarithmicX = false;
};

/// What must be drawn for a series to look exactly as it would with every point.
struct Envelope {
    struct Vertex {
        qint64 step;
        double value;
    };

    /// Unbroken stretches of line, each ascending by step: every column's first, lowest, highest and last
    /// point, and the nearest point beyond either edge.
    std::vector<std::vector<Vertex>> lines;
    /// Points that have no place on the axis, at most one of each kind per column and branch.
    std::vector<Vertex> offScale;
};

/// Costs about what the columns cost, however many points lie in them. With thousands in each, a column's
/// edges may be off by a quarter of its width.
Envelope envelopeOf(const ScalarSeries& series, const Viewport& viewport);
/// Of those pieces only. They may reach past the end of the series.
Envelope envelopeOf(const ScalarSeries& series, Pieces pieces, const Viewport& viewport);

} // namespace stepwatch

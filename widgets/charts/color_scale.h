#pragma once

#include "models/store/value_range.h"
#include "models/tensors/cell_grid.h"

#include <QColor>

namespace stepwatch {

/// Colours for numbers. Those of NaN and the infinities are on no scale.
struct ColorScale {
    enum class Kind {
        Linear,
        Diverging, ///< about zero
        Logarithmic,
    };

    Kind kind = Kind::Linear;
    ValueRange range{0, 1};
    /// Of the grid that it was fitted to.
    bool hasNan = false;
    bool hasInfinity = false;
    bool hasFinite = false;

    /// Linear becomes Diverging for values of both signs.
    static ColorScale fittedTo(const CellGrid& grid, Kind kind);

    /// For a logarithmic scale, of positive values.
    void span(const ValueRange& values);

    QRgb colorOf(double value) const;
    /// `share` runs from 0 to 1 along the scale.
    QRgb colorAt(double share) const;
    double shareOf(double value) const;
};

} // namespace stepwatch

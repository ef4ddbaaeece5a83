#pragma once

#include "models/store/value_range.h"
#include "models/tensors/cell_grid.h"
#include "models/tensors/measuring.h"

#include <map>
#include <memory>

namespace stepwatch {

/// The distribution of one tensor over its steps, at the resolution of a chart.
struct Spread {
    static constexpr int kBins = 60;

    /// Ascending, and evenly chosen if there are very many.
    std::vector<std::shared_ptr<const Measures>> columns;
    /// Where nearly all values of nearly all steps lie.
    ValueRange range;
    /// Bins of `range`, the highest first, by columns: the share of the values in each. NaN where none is
    /// finite.
    CellGrid shares;

    static Spread of(const std::map<qint64, std::shared_ptr<const Measures>>& measures, int mostColumns);

    ValueRange binOf(qint64 row) const;
};

} // namespace stepwatch

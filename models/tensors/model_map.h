#pragma once

#include "models/base/name_filter.h"
#include "models/tensors/cell_grid.h"
#include "models/tensors/tensor_set.h"

namespace stepwatch {

enum class MapMeasure { GradientNorm, WeightNorm, UpdateRatio, ZeroShare, NonFiniteShare };

/// Of the tensors of one name, the one that is most like `wanted` in mode, worker and folder; else one from
/// training.
std::vector<const SavedTensor*> oneOfEachName(const TensorSet& set, const SeriesKey& wanted,
                                              const NameFilter& filter);

/// Tensors by steps.
struct ModelMap {
    std::vector<SeriesKey> rows;
    std::vector<qint64> steps;
    /// A tensor with any value that is not finite counts as NaN or infinite, unless the share of those is
    /// what is shown and is known.
    CellGrid grid;
    /// Of the positive values, without the gradients of biases, some of which are nothing but rounding.
    std::optional<ValueRange> range;

    /// Of the tensors that have that measure.
    static ModelMap of(const std::vector<const SavedTensor*>& tensors, MapMeasure measure,
                       const CellWindow& window, QSize most);
};

} // namespace stepwatch

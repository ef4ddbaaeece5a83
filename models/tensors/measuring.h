#pragma once

#include "models/formats/tensors/histogram.h"
#include "models/formats/tensors/tensor_values.h"
#include "models/tensors/figures.h"

#include <array>

namespace stepwatch {

/// The values below which 0, 1, 2… hundredths of the finite elements lie.
using Percentiles = std::array<double, 101>;

struct Measures {
    Figures figures;
    /// Absent unless they were asked for and some element is finite.
    std::optional<Percentiles> percentiles;
};

struct MeasuringOptions {
    /// Counts dead and saturated units.
    bool isActivation = false;
    /// Those of a large tensor are estimated from an even sample.
    bool wantsPercentiles = false;
};

/// In one pass. `values.other` is not subtracted: it is the same tensor at the saved step before. The steps
/// are left for the caller. Blocks.
Result<Measures> measure(const TensorValues& values, MeasuringOptions options, const std::stop_token& stop);
/// Values are taken to spread evenly within each bucket.
Measures measure(const Distribution& histogram);
Figures figuresOfNumber(double value);

} // namespace stepwatch

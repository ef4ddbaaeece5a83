#pragma once

#include "models/formats/tensors/tensor_values.h"

namespace stepwatch {

/// Writes NumPy's `.npy` format, a piece at a time. A difference becomes float64, and bfloat16, which NumPy
/// lacks, float32. Blocks.
Result<> writeNpy(const TensorValues& values, const std::function<void(std::string_view)>& sink);

} // namespace stepwatch

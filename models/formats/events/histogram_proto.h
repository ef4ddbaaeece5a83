#pragma once

#include "models/base/result.h"
#include "models/formats/tensors/histogram.h"

#include <string_view>

namespace stepwatch {

class Tensor;

/// From a HistogramProto. Malformed input throws protozero::exception.
Result<Distribution> parseHistogram(std::string_view message);
/// From TensorFlow 2's rows of left edge, right edge and count.
Result<Distribution> histogramFromRows(const Tensor& rows);

} // namespace stepwatch

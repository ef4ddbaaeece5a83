#pragma once

#include "models/base/result.h"
#include "models/formats/tensors/histogram.h"

#include <QJsonObject>

namespace stepwatch {

/// Of an object with n counts in `values` and n + 1 edges in `bins`, as NumPy gives them. An error is a cause
/// without a place.
Result<Distribution> histogramOfBins(const QJsonObject& histogram);

} // namespace stepwatch

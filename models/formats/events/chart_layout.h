#pragma once

#include "models/base/result.h"
#include "models/store/run_data.h"

#include <string_view>

namespace stepwatch::proto {

/// The Layout message of TensorBoard's custom scalars. An error is a cause without a place. Malformed input
/// throws protozero::exception.
Result<QList<LoggedChart>> parseChartLayout(std::string_view layout);

} // namespace stepwatch::proto

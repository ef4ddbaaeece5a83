#pragma once

#include "models/base/result.h"
#include "models/formats/text/log_row.h"

namespace stepwatch {

/// The numbers of a JSON object, which may be Python's bare `NaN` and `Infinity`. Without a step it has no
/// values. The error is a cause, for a message about damage.
Result<LogRow> parseJsonRow(std::string_view utf8);

} // namespace stepwatch

#pragma once

#include "models/base/result.h"
#include "models/formats/shape/table_row.h"

#include <string>

namespace stepwatch {

/// The members of a JSON object, which may be Python's bare `NaN` and `Infinity`. The error is a cause, for a
/// message about damage.
Result<TableRow> parseJsonRow(std::string_view utf8);

/// With those bare words as strings, so that it is JSON.
std::string withWordsQuoted(std::string_view text);

} // namespace stepwatch

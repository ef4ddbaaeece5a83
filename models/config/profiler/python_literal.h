#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

namespace stepwatch {

/// Reads the numbers, strings, lists, tuples, sets and dicts that Python would, and nothing that it would
/// have to look up or compute. Tuples and sets become arrays. `True`, `False` and `None` are refused, since
/// they do not survive smdebug's lower-casing. An error gives the place and the cause.
Result<Json> parsePythonLiteral(const QString& text);

/// Makes the dict in `text` hold `members`, changing only the ones that differ. Text that is not a dict is
/// replaced whole.
QString updatePythonDict(QString text, const Json& members);

} // namespace stepwatch

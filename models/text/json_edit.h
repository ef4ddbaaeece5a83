#pragma once

#include "models/text/json.h"

namespace stepwatch {

/// JSON `text`, which may be empty or broken, changed only where it differs from `value`. What is added takes
/// the layout of its neighbours.
QString editJsonText(const QString& text, const Json& value);

/// Each key that one object of valid JSON `text` has twice.
QList<JsonPath> repeatedKeys(const QString& text);

} // namespace stepwatch

#pragma once

#include "models/config/problem.h"

namespace stepwatch {

/// JSON `text`, which may be empty or broken, changed only where it differs from `value`. What is added takes
/// the layout of its neighbours.
QString editJsonText(const QString& text, const Json& value);

/// A warning for each key that one object of valid JSON `text` has twice.
Problems checkRepeatedKeys(const QString& text);

} // namespace stepwatch

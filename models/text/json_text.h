#pragma once

#include "models/text/json.h"
#include "models/text/syntax_error.h"

namespace stepwatch {

enum class JsonLayout { Indented, OneLine };

/// Of a repeated key the last value counts, as in Python.
Parsed<Json> parseJsonText(const QString& text);
QString formatJson(const Json& value, JsonLayout layout = JsonLayout::Indented);
/// On one line and cut short, for messages.
QString excerpt(const Json& value);

} // namespace stepwatch

#pragma once

#include "models/text/json.h"

/// Single YAML 1.1 values, as PyYAML reads them.
namespace stepwatch::yaml {

/// What text without quotes means: `off` is false, `010` is 8 and `1e3` is text. Numbers get JSON's spelling.
/// Dates, `.inf` and `.nan`, which JSON lacks, stay text.
Json plainValue(const QString& text);

/// Where a value is written. Inside brackets, more characters need quotes.
enum class Context { Block, Flow };

/// On one line. `quote` is the mark to put around text; without one, text is quoted only if it must be.
QString formatInline(const Json& value, Context context, QChar quote = {});
/// A key made of digits is written as a number, which is how devices are named.
QString formatKey(const QString& key, Context context);

} // namespace stepwatch::yaml

#pragma once

#include <QString>

namespace stepwatch {

/// Why Python's `re` would refuse the pattern, or nothing. This is PCRE's verdict, corrected for the
/// constructs on which the two commonly differ.
QString pythonRegexError(const QString& pattern);

} // namespace stepwatch

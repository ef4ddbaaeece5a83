#pragma once

#include <QRegularExpression>

namespace stepwatch {

/// Why Python's `re` would refuse the pattern, or nothing. This is PCRE's verdict, corrected for the
/// constructs on which the two commonly differ.
QString pythonRegexError(const QString& pattern);
/// Matches what Python would, for a pattern without an error.
QRegularExpression fromPythonRegex(QString pattern);

} // namespace stepwatch

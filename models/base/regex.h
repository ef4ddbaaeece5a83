#pragma once

#include <QRegularExpression>

namespace stepwatch {

/// For a pattern that a user has typed, which may backtrack without end. A match gives up within
/// milliseconds, and is then not valid. An invalid pattern comes back as it is.
inline QRegularExpression withMatchLimit(const QRegularExpression& typed) {
    return typed.isValid() ? QRegularExpression(QStringLiteral("(*LIMIT_MATCH=1000000)") + typed.pattern(),
                                                typed.patternOptions())
                           : typed;
}

} // namespace stepwatch

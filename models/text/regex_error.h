#pragma once

#include "models/base/tr.h"

#include <QRegularExpression>

namespace stepwatch {

/// A sentence on why `invalid` is so. `typed` is what the user wrote, from which it was made.
inline QString regexError(const QString& typed, const QRegularExpression& invalid) {
    return Tr::tr("“%1” is not a regular expression: %2 at position %3.")
        .arg(typed, invalid.errorString(), QString::number(invalid.patternErrorOffset()));
}

} // namespace stepwatch

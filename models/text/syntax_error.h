#pragma once

#include "models/base/result.h"

namespace stepwatch {

struct SyntaxError {
    static constexpr qsizetype kOverLimit = -1;

    QString message;
    /// Into the text. kOverLimit for a text that is too large or too deep to be worth mending.
    qsizetype offset = kOverLimit;
};

template <class T>
using Parsed = tl::expected<T, SyntaxError>;

/// The message reads "line 3, column 7: cause".
tl::unexpected<SyntaxError> syntaxErrorAt(QStringView text, qsizetype offset, const QString& cause);

inline constexpr qsizetype kDeepestNesting = 200;
inline constexpr qsizetype kMostConfigMegabytes = 16;
tl::unexpected<SyntaxError> nestedTooDeeply();

} // namespace stepwatch

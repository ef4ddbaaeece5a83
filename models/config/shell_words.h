#pragma once

#include "models/base/result.h"

#include <QStringList>

namespace stepwatch {

/// One word that a POSIX shell reads back unchanged, executing nothing. All quoting goes through here.
QString shellQuote(const QString& word);
QString joinWords(const QStringList& words);

/// Splits a typed command by a shell's rules of quoting, and expands `~`. What only a shell could carry out
/// (pipes, redirections, variables, assignments) is refused rather than passed on as an argument.
Result<QStringList> splitWords(const QString& line);

} // namespace stepwatch

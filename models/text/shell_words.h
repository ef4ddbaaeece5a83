#pragma once

#include "models/text/syntax_error.h"

#include <QStringList>

namespace stepwatch {

/// One word that a POSIX shell reads back unchanged, executing nothing. All quoting goes through here.
QString shellQuote(const QString& word);
QString joinWords(const QStringList& words);

/// Splits a typed command by a shell's rules of quoting, and expands `~`. What only a shell could carry out
/// (pipes, redirections, variables, assignments) is refused rather than passed on as an argument.
Result<QStringList> splitWords(const QString& line);

struct ShellWord {
    QString text;
    /// Where it stands, with its quotes.
    qsizetype begin = 0;
    qsizetype end = 0;
};
/// The same for the text of a file, which may have comments.
Parsed<QList<ShellWord>> splitScript(const QString& text);

} // namespace stepwatch

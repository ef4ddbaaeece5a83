#pragma once

#include <QString>

namespace stepwatch {

/// HTML for a QTextDocument that refers to nothing outside itself: HTML in the source stays text, and an
/// image becomes a link. Line breaks are kept, since logged text is seldom written as Markdown. Secrets are
/// masked.
QString htmlOfMarkdown(const QString& source);

} // namespace stepwatch

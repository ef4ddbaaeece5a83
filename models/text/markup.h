#pragma once

#include <QString>

/// Makes text read as itself in other people's documents. Both give one line.
namespace stepwatch {

QString escapedForMarkdown(const QString& text);
/// It compiles with any engine and no package. Where pdfLaTeX has no such character, it prints its code.
QString escapedForLatex(const QString& text);

} // namespace stepwatch

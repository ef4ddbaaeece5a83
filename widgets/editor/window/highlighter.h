#pragma once

#include "models/config/config_kind.h"

#include <QPalette>
#include <QSyntaxHighlighter>

namespace stepwatch {

/// Colours keys, strings, literals and comments, a line at a time.
class Highlighter : public QSyntaxHighlighter {
public:
    Highlighter(QTextDocument* document, const QPalette& palette);

    void setLanguage(ConfigSyntax::Language language);

protected:
    void highlightBlock(const QString& text) override;

private:
    ConfigSyntax::Language m_language = ConfigSyntax::Language::Json;
    /// By the number of the group that matched.
    std::vector<QColor> m_colors;
};

} // namespace stepwatch

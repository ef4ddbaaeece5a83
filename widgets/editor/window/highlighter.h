#pragma once

#include "models/config/config_kind.h"

#include <QPalette>
#include <QSyntaxHighlighter>

#include <array>

namespace stepwatch {

/// Colours keys, strings, literals and comments, a line at a time.
class Highlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setPalette(const QPalette& palette);
    void setLanguage(ConfigSyntax::Language language);

protected:
    void highlightBlock(const QString& text) override;

private:
    ConfigSyntax::Language m_language = ConfigSyntax::Language::Json;
    /// By the number of the group that matched.
    std::array<QColor, 5> m_colors;
};

} // namespace stepwatch

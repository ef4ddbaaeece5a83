#include "widgets/editor/window/highlighter.h"

#include "widgets/common/theme.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Four groups: comment, key, string and literal.
const QRegularExpression& tokensOf(ConfigSyntax::Language language) {
    static const QString quoted = uR"re("(?:\\.|[^"\\])*+")re"_s;
    static const QRegularExpression json(
        uR"((\A\z)|(%1(?=\s*:))|(%1)|(-?\d[\d.eE+-]*|\b(?i:true|false|null)\b))"_s.arg(quoted));
    static const QRegularExpression yaml(
        uR"(((?<!\S)#.*)|(\A[\s-]*\K[^\s#:][^#:]*(?=:(?:\s|\z)))|((?<![^\s\[{,])(?:%1|'[^']*'))|)"
        uR"((\$\{[^}]*\}+|\?\?\?|(?<=[\s\[,])(?:-?\d[\d.]*|(?i:true|false|yes|no|on|off|null))(?=\s*(?:[,\]#]|\z))))"_s
            .arg(quoted));
    static const QRegularExpression shell(
        uR"(((?<!\S)#.*)|((?<!\S)--[\w-]+)|(%1|'[^']*')|(\\\z))"_s.arg(quoted));
    return language == ConfigSyntax::Language::Json   ? json
           : language == ConfigSyntax::Language::Yaml ? yaml
                                                      : shell;
}

} // namespace

void Highlighter::setPalette(const QPalette& palette) {
    m_colors = {QColor(), theme::mutedText(palette), palette.color(QPalette::Link),
                theme::successColor(palette), theme::isDark(palette) ? QColor(0xd9a0f0) : QColor(0x8a3ab0)};
    rehighlight();
}

void Highlighter::setLanguage(ConfigSyntax::Language language) {
    if (std::exchange(m_language, language) != language) {
        rehighlight();
    }
}

void Highlighter::highlightBlock(const QString& text) {
    constexpr qsizetype kLongestColoured = 5000;
    for (const QRegularExpressionMatch& match :
         tokensOf(m_language).globalMatch(text.left(kLongestColoured))) {
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  m_colors[match.lastCapturedIndex()]);
    }
}

} // namespace stepwatch

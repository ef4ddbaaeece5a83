#include "models/text/markup.h"

#include <QHash>
#include <QStringList>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Those of LaTeX's first font encoding: a Latin letter with one of the usual accents.
bool isAccentedLatin(char32_t letter) {
    const QString parts =
        QChar::decompositionTag(letter) == QChar::Canonical ? QChar::decomposition(letter) : QString();
    return letter < 0x180 && parts.size() == 2 &&
           u"\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327"_s.contains(parts[1]);
}

QString latexOf(char32_t letter) {
    static const QHash<char32_t, QString> commands = [] {
        QHash<char32_t, QString> all{{U'\\', uR"(\textbackslash{})"_s},
                                     {U'^', uR"(\textasciicircum{})"_s},
                                     {U'~', uR"(\textasciitilde{})"_s},
                                     {U'<', uR"(\textless{})"_s},
                                     {U'>', uR"(\textgreater{})"_s},
                                     {U'|', uR"(\textbar{})"_s},
                                     {U'"', uR"(\texttt{\char34})"_s},
                                     {U'`', uR"(\textasciigrave{})"_s},
                                     // After the end of a row, these would be its arguments.
                                     {U'[', u"{[}"_s},
                                     {U'*', u"{*}"_s},
                                     {U'ß', uR"(\ss{})"_s},
                                     {U'…', uR"(\dots{})"_s},
                                     {U'–', u"--"_s},
                                     {U'—', u"---"_s}};
        const QString symbols = u"αβγδεηθλμµπρστφωΔ±×·→≤≥∞"_s;
        const QStringList names =
            u"alpha beta gamma delta epsilon eta theta lambda mu mu pi rho sigma tau phi omega Delta pm times cdot to leq geq infty"_s
                .split(u' ');
        for (qsizetype index = 0; index < symbols.size(); ++index) {
            all.insert(symbols[index].unicode(), uR"($\%1$)"_s.arg(names[index]));
        }
        for (const char32_t special : std::u32string_view(U"{}$&#_%")) {
            all.insert(special, u'\\' + QString::fromUcs4(&special, 1));
        }
        return all;
    }();
    const QString itself = QString::fromUcs4(&letter, 1);
    if (commands.contains(letter) || !QChar::isPrint(letter)) {
        return commands.value(letter);
    }
    return letter < 0x80 || isAccentedLatin(letter)
               ? itself
               : uR"(\ifdefined\Umathcode{}%1\else{[U+%2]}\fi{})"_s.arg(
                     itself, QString::number(letter, 16).toUpper().rightJustified(4, u'0'));
}

} // namespace

QString escapedForMarkdown(const QString& text) {
    QString escaped;
    for (const QChar letter : text.simplified()) {
        escaped += uR"(\`*_[]<>|~$&!#)"_s.contains(letter) ? QString(u'\\') + letter : QString(letter);
    }
    return escaped;
}

QString escapedForLatex(const QString& text) {
    QString escaped;
    for (const char32_t letter : text.simplified().normalized(QString::NormalizationForm_C).toUcs4()) {
        // Two of these would become one other sign.
        const bool joins = (letter == U'-' || letter == U'\'' || letter == U',') &&
                           escaped.endsWith(QChar(static_cast<char16_t>(letter)));
        escaped += (joins ? u"{}"_s : QString()) + latexOf(letter);
    }
    return escaped;
}

} // namespace stepwatch

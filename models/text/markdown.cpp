#include "models/text/markdown.h"

#include "models/text/secrets.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <md4c-html.h>
#include <ranges>

using namespace Qt::StringLiterals;

namespace stepwatch {

namespace {

/// Scripts write `|-|-|` under a table's header, and md4c before 0.5 wants three dashes in each cell.
QString withWideTableRules(const QString& text) {
    static const QRegularExpression rule(uR"(\A(?=.*\|)[ |:-]++\z)"_s);
    static const QRegularExpression fewDashes(u"(?<!-)--?(?!-)"_s);
    QStringList lines = text.split(u'\n');
    bool isInCode = false;
    // Of those just before that have a `|`.
    int rowsAbove = 0;
    for (QString& line : lines) {
        isInCode = isInCode != (line.startsWith(u"```") || line.startsWith(u"~~~"));
        if (!isInCode && rowsAbove == 1 && line.contains(rule)) {
            line.replace(fewDashes, u"---"_s);
        }
        rowsAbove = line.contains(u'|') ? rowsAbove + 1 : 0;
    }
    return lines.join(u'\n');
}

} // namespace

QString htmlOfMarkdown(const QString& source) {
    // A noncharacter stands for each secret meanwhile, since stars would be taken for emphasis.
    constexpr QChar kSecretMark(0xFDD0);
    QString text = source;
    const QList<secrets::Stretch> found = secrets::findIn(source);
    for (const secrets::Stretch& secret : std::views::reverse(found)) {
        text.replace(secret.begin, secret.end - secret.begin, kSecretMark);
    }
    // Trainers log their settings as JSON, whose indents and backslashes Markdown would drop.
    if (QJsonDocument::fromJson(source.toUtf8()).isObject()) {
        return u"<pre>"_s + text.toHtmlEscaped().replace(kSecretMark, u"***"_s) + u"</pre>"_s;
    }
    // Another does for the stars in `2*3*4` and `x**2`.
    constexpr QChar kStarMark(0xFDD1);
    static const QRegularExpression operators(uR"((?<=[A-Za-z\d)])\*\*?(?=[A-Za-z\d(]))"_s);
    for (const QRegularExpressionMatch& stars : operators.globalMatch(QString(text))) {
        text.replace(stars.capturedStart(), stars.capturedLength(),
                     QString(stars.capturedLength(), kStarMark));
    }
    const QByteArray utf8 =
        withWideTableRules(text.replace(u"\r\n"_s, u"\n"_s)).replace(u'\n', u"  \n"_s).toUtf8();
    QByteArray html;
    const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* target) {
        static_cast<QByteArray*>(target)->append(piece, size);
    };
    md_html(utf8.constData(), utf8.size(), append, &html,
            MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH, 0);
    // The source's own `<` and `"` are escaped by now, so these are md4c's. A description can hold a `<br>`.
    static const QRegularExpression image(uR"-(<img src="([^"]*)" alt="([^"]*)"[^>]*>)-"_s);
    return QString::fromUtf8(html.trimmed())
        .replace(image, uR"(<a href="\1">![\2](\1)</a>)"_s)
        .replace(u"<img"_s, u"&lt;img"_s)
        .replace(u"del>"_s, u"s>"_s)
        .replace(u"\n</code></pre>"_s, u"</code></pre>"_s)
        .replace(kStarMark, u'*')
        .replace(kSecretMark, u"***"_s);
}

} // namespace stepwatch

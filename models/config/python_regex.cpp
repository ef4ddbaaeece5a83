#include "models/config/python_regex.h"

#include "models/base/regex.h"
#include "models/base/tr.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {

QString pythonRegexError(const QString& pattern) {
    // Escapes and character classes are matched whole, so that nothing inside them passes for a group.
    static const QRegularExpression token(
        uR"((?<character>\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|\\N\{[^}]+\})|)"
        uR"((?<foreign>\\[ceghijklmopqyzCEFGHIJKLMNOPQRTVXY]|\(\?<(?![=!])|\(\?['|&R0-9]|\(\*)|)"
        uR"((?<flags>\(\?[aiLmsux]+\))|\\.|\[\^?\]?(?:\\.|[^\]])*\])"_s);
    QString forPcre;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(pattern)) {
        if (match.hasCaptured(u"foreign")) {
            return Tr::tr("Python has no “%1” in its regular expressions").arg(match.captured());
        }
        if (match.hasCaptured(u"flags") && match.capturedStart() > 0) {
            return Tr::tr("since Python 3.11, “%1” may stand only at the start").arg(match.captured());
        }
        if (match.hasCaptured(u"character")) { // PCRE spells these differently; any letter stands in
            forPcre += pattern.sliced(copied, match.capturedStart() - copied) + u'x';
            copied = match.capturedEnd();
        }
    }
    const QRegularExpression compiled(forPcre + pattern.sliced(copied));
    return compiled.isValid() ? QString() : compiled.errorString();
}

QRegularExpression fromPythonRegex(QString pattern) {
    static const QRegularExpression codePoint(uR"((?<!\\)\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})))"_s);
    return withMatchLimit(QRegularExpression(pattern.replace(codePoint, uR"(\x{\1\2})"_s),
                                             QRegularExpression::UseUnicodePropertiesOption));
}

} // namespace stepwatch

#include "models/text/yaml_scalar.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <optional>

using namespace Qt::StringLiterals;

namespace stepwatch::yaml {
namespace {

QRegularExpression whole(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

double fromBase60(const QString& digits) {
    double sum = 0;
    for (const QString& part : digits.split(u':')) {
        sum = sum * 60 + part.toDouble();
    }
    return sum;
}

std::optional<QString> integerDigits(const QString& magnitude) {
    static const QRegularExpression integer =
        whole(uR"(0b[01_]+|0x[0-9a-fA-F_]+|0[0-7_]*|[1-9][0-9_]*(:[0-5]?[0-9])*)"_s);
    if (!magnitude.contains(integer)) {
        return std::nullopt;
    }
    QString digits = QString(magnitude).remove(u'_');
    if (digits.contains(u':')) {
        const double sum = fromBase60(digits);
        return std::isfinite(sum) ? std::optional(QString::number(sum, 'f', 0)) : std::nullopt;
    }
    if (!digits.startsWith(u'0')) {
        return digits;
    }
    bool fits = false;
    const quint64 number = digits.toULongLong(&fits, 0); // C spells the other bases the same way
    return fits ? std::optional(QString::number(number)) : std::nullopt;
}

std::optional<QString> fractionDigits(const QString& magnitude, bool hasSign) {
    static const QRegularExpression fraction =
        whole(uR"(([0-9][0-9_]*\.[0-9_]*|\.[0-9][0-9_]*)([eE][-+][0-9]+)?|)"
              uR"([0-9][0-9_]*(:[0-5]?[0-9])+\.[0-9_]*)"_s);
    static const QRegularExpression asInJson = whole(uR"((0|[1-9][0-9]*)\.[0-9]+([eE][-+][0-9]+)?)"_s);
    if (!magnitude.contains(fraction) || (hasSign && magnitude.startsWith(u'.'))) {
        return std::nullopt;
    }
    const double number = fromBase60(QString(magnitude).remove(u'_'));
    if (!std::isfinite(number)) {
        return std::nullopt;
    }
    if (magnitude.contains(asInJson)) {
        return magnitude;
    }
    const QString digits = QString::number(number, 'f', QLocale::FloatingPointShortest);
    return digits.contains(u'.') ? digits : digits + u".0"_s;
}

/// YAML 1.1 takes an exponent only after a decimal point, and only with a sign.
QString formatNumber(const QString& spelling) {
    const qsizetype mark = spelling.indexOf(u'e', 0, Qt::CaseInsensitive);
    if (mark < 0) {
        return spelling;
    }
    const QString mantissa = spelling.first(mark);
    const QString exponent = spelling.sliced(mark + 1);
    return (mantissa.contains(u'.') ? mantissa : mantissa + u".0"_s) + spelling[mark] +
           (exponent.front().isDigit() ? u'+' + exponent : exponent);
}

bool needsEscape(QChar letter) {
    const char16_t code = letter.unicode();
    return letter.category() == QChar::Other_Control || code == 0x2028 || code == 0x2029 || code == 0xFEFF ||
           code >= 0xFFFE;
}

bool canBePlain(const QString& text, Context context) {
    static const QRegularExpression special(
        uR"(\A[\s,\[\]{}#&*!|>'"%@`]|\A([-?:]|---|\.\.\.)(\s|\z)|\s\z|:(\s|\z)|\s#|\A(=|<<)\z|)"
        uR"(\A\d{4}-\d\d?-\d\d?([Tt\s]|\z)|\A[-+]?\.(?i:inf|nan)\z|\A[-+]?\d[\w.:+-]{15,}\z|\A[-+]?0[bx]_+\z|)"
        uR"(\A[-+]?[\d._]+[eE][-+]\d+\z)"_s);
    static const QRegularExpression specialInFlow(uR"([,\[\]{}?:])"_s);
    return plainValue(text).isString() && !text.contains(special) &&
           (context == Context::Block || !text.contains(specialInFlow));
}

QString doubleQuoted(const QString& text) {
    QString escaped;
    for (const QChar letter : text) {
        if (letter == u'"' || letter == u'\\') {
            escaped += u'\\';
        }
        escaped += needsEscape(letter) ? u"\\u%1"_s.arg(int{letter.unicode()}, 4, 16, '0'_L1) : letter;
    }
    return u'"' + escaped + u'"';
}

QString formatText(const QString& text, Context context, QChar quote) {
    if (quote == u'"' || std::ranges::any_of(text, needsEscape)) {
        return doubleQuoted(text);
    }
    if (quote.isNull() && canBePlain(text, context)) {
        return text;
    }
    return u'\'' + QString(text).replace(u'\'', u"''"_s) + u'\'';
}

} // namespace

Json plainValue(const QString& text) {
    static const QRegularExpression null = whole(u"~|null|Null|NULL|"_s);
    static const QRegularExpression yes = whole(u"yes|Yes|YES|true|True|TRUE|on|On|ON"_s);
    static const QRegularExpression no = whole(u"no|No|NO|false|False|FALSE|off|Off|OFF"_s);
    if (text.contains(null)) {
        return Json(Json::Type::Null);
    }
    if (const bool isYes = text.contains(yes); isYes || text.contains(no)) {
        return Json::boolean(isYes);
    }
    const bool isNegative = text.startsWith(u'-');
    const bool hasSign = isNegative || text.startsWith(u'+');
    const QString magnitude = text.sliced(hasSign ? 1 : 0);
    std::optional<QString> digits = integerDigits(magnitude);
    if (!digits) {
        digits = fractionDigits(magnitude, hasSign);
    }
    return digits ? Json::number(isNegative && *digits != u'0' ? u'-' + *digits : *digits) : Json(text);
}

QString formatInline(const Json& value, Context context, QChar quote) {
    if (value.isString()) {
        return formatText(value.text(), context, quote);
    }
    if (value.isNumber()) {
        return formatNumber(value.text());
    }
    if (!value.isArray() && !value.isObject()) {
        return value.isBoolean() ? value.text() : u"null"_s;
    }
    QStringList parts;
    for (const Json& item : value.items()) {
        const QString key =
            value.isObject() ? formatKey(value.keys()[parts.size()], Context::Flow) + u": "_s : QString();
        parts << key + formatInline(item, Context::Flow);
    }
    return (value.isObject() ? u"{%1}"_s : u"[%1]"_s).arg(parts.join(u", "_s));
}

QString formatKey(const QString& key, Context context) {
    return QString::number(key.toLongLong()) == key ? key : formatText(key, context, {});
}

} // namespace stepwatch::yaml

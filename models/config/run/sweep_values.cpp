#include "models/config/run/sweep_values.h"

#include "models/base/tr.h"
#include "models/text/shell_words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr QStringView kCommas = u",;，；、";
constexpr QStringView kOpening = u"[({";
constexpr QStringView kClosing = u"])}";

/// `text` with a `_` for each character that a backslash, quotes or brackets protect.
Result<QString> outlineOf(const QString& text) {
    QString outline = text;
    QChar quote;
    int depth = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar each = text[i];
        bool isProtected = !quote.isNull() || depth > 0;
        if (each == u'\\' && quote != u'\'' && i + 1 < text.size()) {
            outline[i++] = u'_';
            isProtected = true;
        } else if (!quote.isNull()) {
            quote = each == quote ? QChar() : quote;
            isProtected = !quote.isNull() || depth > 0;
        } else if (each == u'\'' || each == u'"') {
            quote = each;
        } else if (kOpening.contains(each)) {
            ++depth;
        } else if (kClosing.contains(each) && depth > 0) {
            isProtected = --depth > 0;
        }
        outline[i] = isProtected ? u'_' : each;
    }
    if (!quote.isNull() || depth > 0) {
        return failure(Tr::tr("A quote or a bracket is never closed."));
    }
    return outline;
}

/// `{run_dir}` and `{"a": 1}` are values, and `{1, 2}` is a list.
bool isWrapped(const QString& text, const QString& outline) {
    static const QRegularExpression brackets(uR"(\A[\[({]_*[\])}]\z)"_s);
    return outline.contains(brackets) &&
           (!text.startsWith(u'{') || (text.contains(u',') && !text.contains(u':')));
}

/// `1,2,3` is a list. But in `64,64 128,128` or `1,000` the comma may belong to the value.
Result<> refuseDoubtfulComma(const QString& text, const QString& outline) {
    static const QString commas = kCommas.toString();
    static const QRegularExpression within(uR"([^\s%1'"\])}][,;][^\s%1'"\[({])"_s.arg(commas));
    static const QRegularExpression spaced(uR"(\S\s+\S|,.*;\S|;.*,\S)"_s);
    static const QRegularExpression leadingZero(uR"(\d,0\d)"_s);
    const qsizetype place = outline.indexOf(within);
    if (place < 0 || !(outline.contains(spaced) || outline.contains(leadingZero))) {
        return {};
    }
    const qsizetype begin = outline.lastIndexOf(u' ', place) + 1;
    const qsizetype end = (outline + u' ').indexOf(u' ', place);
    return failure(Tr::tr("Is %1 one value or several? Put one value in quotes, and a space between two.")
                       .arg(text.sliced(begin, end - begin)));
}

/// What stands in brackets is the program's to read, with its quotes and spaces.
Result<QString> valueOf(const QString& item, const QString& outline) {
    if (std::ranges::any_of(kOpening, [&outline](QChar bracket) { return outline.contains(bracket); })) {
        return item;
    }
    // After a first word, `model=small` is no assignment.
    return splitWords(u"_ "_s + item).map([](const QStringList& words) { return words.value(1); });
}

Result<QStringList> splitAlong(const QString& text, const QString& outline) {
    static const QRegularExpression item(uR"([^\s%1]+)"_s.arg(kCommas),
                                         QRegularExpression::UseUnicodePropertiesOption);
    return refuseDoubtfulComma(text, outline).and_then([&]() -> Result<QStringList> {
        QStringList values;
        for (const QRegularExpressionMatch& match : item.globalMatch(outline)) {
            const Result<QString> value =
                valueOf(text.sliced(match.capturedStart(), match.capturedLength()), match.captured());
            if (!value) {
                return failure(value.error());
            }
            values << *value;
        }
        return values;
    });
}

} // namespace

Result<QStringList> splitValues(const QString& text) {
    const QString whole = text.trimmed();
    return outlineOf(whole).and_then([&whole](const QString& outline) {
        if (!isWrapped(whole, outline)) {
            return splitAlong(whole, outline);
        }
        const QString inner = whole.sliced(1).chopped(1).trimmed();
        return outlineOf(inner).and_then(
            [&inner](const QString& within) { return splitAlong(inner, within); });
    });
}

bool isListOfValues(const Json& values) {
    const auto isPlain = [](const Json& value) {
        return (value.isString() && !value.text().contains(QChar(0))) || value.isNumber() ||
               value.isBoolean();
    };
    return values.isArray() && !values.items().empty() && std::ranges::all_of(values.items(), isPlain);
}

QString joinValues(const QStringList& values) {
    QStringList words;
    for (const QString& value : values) {
        const QString word = shellQuote(value);
        words << (word == value && value.contains(u',') ? u'\'' + word + u'\'' : word);
    }
    return words.join(u' ');
}

} // namespace stepwatch

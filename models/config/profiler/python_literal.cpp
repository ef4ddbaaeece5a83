#include "models/config/profiler/python_literal.h"

#include "models/base/tr.h"
#include "models/text/json_text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kDeepest = 200;
/// A real one is a line long. The bound keeps the search for repeated keys cheap.
constexpr qsizetype kLongest = 20'000;

/// Where a member of the outermost dict lies in the text.
struct MemberSpan {
    QString key;
    qsizetype start = 0;
    qsizetype valueStart = 0;
    qsizetype end = 0;
    /// Past its comma, or `end` if it has none.
    qsizetype afterComma = 0;
};

class Parser {
public:
    explicit Parser(QString text) : m_text(std::move(text)) {}

    Result<Json> parse() {
        if (m_text.size() > kLongest) {
            return failure(Tr::tr("it is longer than %1 characters").arg(kLongest));
        }
        if (const qsizetype nul = m_text.indexOf(QChar(0)); nul >= 0) {
            m_at = nul;
            return fail(Tr::tr("Python refuses a NUL character"));
        }
        static const QRegularExpression blankLines(uR"([ \t]*(?:[ \t\f]*(?:#[^\r\n]*)?[\r\n])*)"_s);
        take(blankLines);
        if (peek() == u' ' || peek() == u'\t') {
            return fail(Tr::tr("Python refuses an indented first line"));
        }
        Result<Json> result = value(0);
        skipSpace(0);
        if (result && accept(u',')) { // a tuple needs no brackets
            result = items(*result, QChar(), 0);
        }
        skipSpace(1);
        return !result || m_at == m_text.size() ? result : unexpected(Tr::tr("the end"));
    }

    const std::vector<MemberSpan>& members() const { return m_members; }

private:
    QChar peek() const { return m_at < m_text.size() ? m_text[m_at] : QChar(); }

    bool accept(QChar character) {
        const bool isThere = peek() == character;
        m_at += isThere && !character.isNull() ? 1 : 0;
        return isThere;
    }

    QRegularExpressionMatch look(const QRegularExpression& pattern) const {
        return pattern.match(m_text, m_at, QRegularExpression::NormalMatch,
                             QRegularExpression::AnchorAtOffsetMatchOption);
    }

    QRegularExpressionMatch take(const QRegularExpression& pattern) {
        QRegularExpressionMatch match = look(pattern);
        m_at += match.capturedLength();
        return match;
    }

    /// Outside brackets, a line break ends the literal.
    void skipSpace(int depth) {
        static const QRegularExpression inLine(uR"((?:[ \t\f]+|\\\r?\n)*+)"_s);
        static const QRegularExpression acrossLines(uR"((?:[ \t\f\r\n]+|\\\r?\n|#[^\r\n]*)*+)"_s);
        take(depth == 0 ? inLine : acrossLines);
    }

    Failure fail(const QString& cause) const {
        return failure(Tr::tr("at character %1, %2").arg(m_at + 1).arg(cause));
    }

    Failure unexpected(const QString& wanted) const {
        static const QRegularExpression name(uR"([\p{L}_][\p{L}\p{N}_]{0,39})"_s);
        if (m_at == m_text.size()) {
            return fail(Tr::tr("the text ends where %1 belongs").arg(wanted));
        }
        if (const QRegularExpressionMatch match = look(name); match.hasMatch()) {
            return fail(Tr::tr("%1 without quotes would be run as code").arg(match.captured()));
        }
        return fail(Tr::tr("“%1” stands where %2 belongs").arg(QString(peek()), wanted));
    }

    Result<Json> value(int depth) {
        if (depth >= kDeepest) {
            return fail(Tr::tr("it is nested more than %1 levels deep").arg(kDeepest));
        }
        skipSpace(depth);
        if (accept(u'{')) {
            return braces(depth + 1);
        }
        if (accept(u'[')) {
            ++m_unhashables;
            return items({}, u']', depth + 1);
        }
        if (accept(u'(')) {
            return parentheses(depth + 1);
        }
        return look(stringOpening()).hasMatch() ? strings(depth) : number();
    }

    /// A key of a dict or an item of a set.
    Result<Json> hashable(int depth) {
        const qsizetype before = m_unhashables;
        Result<Json> result = value(depth);
        return !result || m_unhashables == before
                   ? result
                   : fail(Tr::tr("a list or dict ends that Python cannot use as a key or put in a set"));
    }

    /// The rest of a sequence, from its start or from after the comma that follows `first`.
    Result<Json> items(const Json& first, QChar closing, int depth) {
        Json array(Json::Type::Array);
        if (!first.isAbsent()) {
            array.append(first);
        }
        for (skipSpace(depth); !accept(closing); skipSpace(depth)) {
            Result<Json> item = closing == u'}' ? hashable(depth) : value(depth);
            if (!item) {
                return item;
            }
            array.append(std::move(*item));
            skipSpace(depth);
            if (!accept(u',') && peek() != closing) {
                return unexpected(Tr::tr("a comma or a closing bracket"));
            }
        }
        return array;
    }

    Result<Json> parentheses(int depth) {
        skipSpace(depth);
        if (accept(u')')) {
            return Json(Json::Type::Array);
        }
        Result<Json> first = value(depth);
        skipSpace(depth);
        if (!first || accept(u')')) {
            return first;
        }
        return accept(u',') ? items(*first, u')', depth) : unexpected(u"“)”"_s);
    }

    Result<Json> braces(int depth) {
        Json dict = Json::object();
        std::vector<MemberSpan> members;
        for (skipSpace(depth); !accept(u'}'); skipSpace(depth)) {
            MemberSpan span{.start = m_at};
            Result<Json> key = hashable(depth);
            if (!key) {
                return key;
            }
            skipSpace(depth);
            if (members.empty() && (accept(u',') || peek() == u'}')) {
                Result<Json> set = items(*key, u'}', depth);
                ++m_unhashables;
                return set;
            }
            if (!accept(u':')) {
                return unexpected(u"“:”"_s);
            }
            skipSpace(depth);
            span.key = key->isString() ? key->text() : formatJson(*key, JsonLayout::OneLine);
            span.valueStart = m_at;
            Result<Json> item = value(depth);
            if (!item) {
                return item;
            }
            dict.set(span.key, std::move(*item));
            span.end = span.afterComma = m_at;
            skipSpace(depth);
            if (accept(u',')) {
                span.afterComma = m_at;
            } else if (peek() != u'}') {
                return unexpected(Tr::tr("a comma or a closing bracket"));
            }
            members.push_back(std::move(span));
        }
        ++m_unhashables;
        m_members = std::move(members); // the outermost dict is the last to close
        return dict;
    }

    Result<Json> number() {
        static const QRegularExpression pattern(
            uR"((?<sign>[+-]?)[ \t]*(?:0(?<base>x(?:_?[0-9a-f])+|o(?:_?[0-7])+|b(?:_?[01])+)|)"
            uR"((?=\.?\d)(?<whole>\d(?:_?\d)*)?(?<point>\.(?:\d(?:_?\d)*)?)?(?<exponent>e[+-]?\d(?:_?\d)*)?))"_s,
            QRegularExpression::CaseInsensitiveOption);
        const QRegularExpressionMatch match = look(pattern);
        if (!match.hasMatch()) {
            return unexpected(Tr::tr("a value"));
        }
        const auto part = [&match](QStringView name) { return match.captured(name).remove(u'_').toLower(); };
        QString whole = part(u"whole");
        const QString point = part(u"point");
        const QString exponent = part(u"exponent");
        if (const QString based = part(u"base"); !based.isEmpty()) {
            bool fits = false;
            const int base = based[0] == u'x' ? 16 : based[0] == u'o' ? 8 : 2;
            const qint64 value = based.sliced(1).toLongLong(&fits, base);
            whole = QString::number(fits ? value : std::numeric_limits<qint64>::max());
        }
        static const QRegularExpression leadingZeros(uR"(\A0+(?=\d))"_s);
        const QString trimmed = whole.isEmpty() ? u"0"_s : QString(whole).remove(leadingZeros);
        if (point.isEmpty() && exponent.isEmpty() && trimmed != whole && trimmed != u'0') {
            return fail(Tr::tr("Python refuses a whole number with a leading zero"));
        }
        m_at = match.capturedEnd();
        return Json::number(part(u"sign").remove(u'+') + trimmed + (point == u'.' ? u".0"_s : point) +
                            exponent);
    }

    static const QRegularExpression& stringOpening() {
        static const QRegularExpression pattern(uR"((?:(?<raw>[rR])|[uU])?(?<quote>"""|'''|"|'))"_s);
        return pattern;
    }

    /// Strings that stand side by side are one.
    Result<Json> strings(int depth) {
        QString content;
        qsizetype end = m_at;
        for (auto opening = take(stringOpening()); opening.hasMatch(); opening = take(stringOpening())) {
            const Result<QString> piece = stringBody(opening.captured(u"quote"), opening.hasCaptured(u"raw"));
            if (!piece) {
                return failure(piece.error());
            }
            content += *piece;
            end = m_at;
            skipSpace(depth);
        }
        m_at = end;
        return Json(content);
    }

    Result<QString> stringBody(const QString& quote, bool isRaw) {
        QString content;
        while (!QStringView(m_text).sliced(m_at).startsWith(quote)) {
            if (m_at == m_text.size() || (quote.size() == 1 && (peek() == u'\n' || peek() == u'\r'))) {
                return fail(Tr::tr("a string lacks its closing quote"));
            }
            const QChar character = m_text[m_at++];
            if (character != u'\\' || m_at == m_text.size()) {
                content += character;
            } else if (isRaw) {
                content.append(character).append(m_text[m_at++]);
            } else if (Result<QString> meaning = escape()) {
                content += *meaning;
            } else {
                return meaning;
            }
        }
        m_at += quote.size();
        return content;
    }

    /// What follows a backslash. `\N` and `\U` stand for themselves: smdebug never sees them in capitals.
    Result<QString> escape() {
        static const QRegularExpression code(uR"(([0-7]{1,3})|x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4}))"_s);
        if (const QRegularExpressionMatch match = take(code); match.hasMatch()) {
            const int group = match.lastCapturedIndex();
            return QString(QChar(match.captured(group).toUShort(nullptr, group == 1 ? 8 : 16)));
        }
        const QChar letter = m_text[m_at++];
        if (letter == u'x' || letter == u'u') {
            return fail(Tr::tr("\\%1 lacks its hexadecimal digits").arg(letter));
        }
        if (const qsizetype index = QStringView(u"\\'\"abfnrtv").indexOf(letter); index >= 0) {
            return QString(QStringView(u"\\'\"\a\b\f\n\r\t\v")[index]);
        }
        return letter == u'\n' ? QString() : u"\\"_s + letter;
    }

    QString m_text;
    qsizetype m_at = 0;
    /// How many lists, sets and dicts were met so far.
    qsizetype m_unhashables = 0;
    std::vector<MemberSpan> m_members;
};

/// JSON's numbers, strings and lists are Python's too.
QString literal(const Json& value) {
    return formatJson(value, JsonLayout::OneLine);
}

std::vector<MemberSpan> membersOf(const QString& text) {
    Parser parser(text);
    return parser.parse() ? parser.members() : std::vector<MemberSpan>();
}

void removeMember(QString& text, const QString& key) {
    for (;;) {
        const std::vector<MemberSpan> members = membersOf(text);
        const auto found = std::ranges::find(members, key, &MemberSpan::key);
        if (found == members.end()) {
            return;
        }
        qsizetype start = found->start;
        qsizetype end = found->afterComma;
        if (found + 1 != members.end()) {
            end = found[1].start;
        } else if (found != members.begin()) {
            start = found[-1].end;
            end = found->end;
        }
        text.remove(start, end - start);
    }
}

void setMember(QString& text, const QString& key, const Json& value) {
    const std::vector<MemberSpan> members = membersOf(text);
    const auto found = std::ranges::find(members.rbegin(), members.rend(), key, &MemberSpan::key);
    const QString member = literal(key) + u": "_s + literal(value);
    if (found != members.rend()) {
        text.replace(found->valueStart, found->end - found->valueStart, literal(value));
    } else if (members.empty()) {
        text = u'{' + member + u'}';
    } else {
        text.insert(members.back().end, u", "_s + member);
    }
}

} // namespace

Result<Json> parsePythonLiteral(const QString& text) {
    return Parser(text).parse();
}

QString updatePythonDict(QString text, const Json& members) {
    Json old = parsePythonLiteral(text).value_or(Json());
    if (!old.isObject()) {
        old = {};
        text = u"{}"_s;
    }
    for (const QString& key : members.keys()) {
        if (members[key] != old[key]) {
            setMember(text, key, members[key]);
        }
    }
    for (const QString& key : old.keys()) {
        if (members[key].isAbsent()) {
            removeMember(text, key);
        }
    }
    // A value too long to read back must still be written, so that the check can say so.
    return parsePythonLiteral(text) ? text : literal(members);
}

} // namespace stepwatch

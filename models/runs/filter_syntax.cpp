#include "models/runs/filter_syntax.h"

#include "models/base/tr.h"
#include "models/text/regex_error.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

const QHash<QString, FilterCondition::Test>& comparisons() {
    using Test = FilterCondition::Test;
    static const QHash<QString, Test> all{
        {u"="_s, Test::Equal},    {u"=="_s, Test::Equal},   {u"in"_s, Test::Equal},
        {u"!="_s, Test::Unequal}, {u"<"_s, Test::Less},     {u"<="_s, Test::AtMost},
        {u">"_s, Test::Greater},  {u">="_s, Test::AtLeast}, {u"~"_s, Test::Matches}};
    return all;
}

/// `90`, `90s`, `1.5min`, `2h` or `3d`.
QString inSeconds(const QString& word) {
    static const QRegularExpression timed(uR"(\A(.+?)(s|m|min|h|d)\z)"_s);
    static const QHash<QString, double> units{
        {u"s"_s, 1}, {u"m"_s, 60}, {u"min"_s, 60}, {u"h"_s, 3600}, {u"d"_s, 86400}};
    const QRegularExpressionMatch match = timed.match(word);
    const std::optional<double> count = numberIn(match.captured(1));
    return count ? QString::number(*count * units[match.captured(2)], 'g', 17) : word;
}

/// By recursive descent. After the first mistake it is at the end, so that every loop ends.
class FilterParser {
public:
    explicit FilterParser(const QString& text) : m_text(text), m_tokens(tokensOfFilter(text)) {}

    Parsed<FilterNode> parse() {
        if (const auto open = std::ranges::find(m_tokens, Token::Kind::Unclosed, &Token::kind);
            open != m_tokens.end()) {
            refuse(*open, Tr::tr("This quotation mark is never closed."));
        }
        const FilterNode all = joined(Node::Kind::Any);
        if (next().is(u")")) {
            refuse(next(), Tr::tr("This ) has no ( before it."));
        } else if (next().kind != Token::Kind::End) {
            refuseUnjoined();
        }
        return m_mistake ? Parsed<FilterNode>(tl::unexpected(*m_mistake)) : all;
    }

private:
    using Token = FilterToken;
    using Node = FilterNode;
    using Test = FilterCondition::Test;

    const Token& next(std::size_t ahead = 0) const {
        return m_tokens[std::min(m_place + ahead, m_tokens.size() - 1)];
    }
    const Token& previous() const { return m_tokens[m_place > 0 ? m_place - 1 : 0]; }
    QString typed(const Token& token) const { return m_text.sliced(token.begin, token.end - token.begin); }

    const Token& take() {
        const Token& token = next();
        m_place = std::min(m_place + 1, m_tokens.size() - 1);
        return token;
    }

    bool skip(QStringView symbol) { return next().is(symbol) && take().is(symbol); }

    void refuse(const Token& token, const QString& message) {
        m_mistake = m_mistake.value_or(SyntaxError{message, token.begin});
        m_place = m_tokens.size() - 1;
    }

    void refuseUnjoined() {
        const bool isDecimal = next().is(u",") && previous().end == next().begin &&
                               next().end == next(1).begin && numberIn(previous().text + u'.' + next(1).text);
        refuse(
            next(),
            isDecimal ? Tr::tr("Write %1 with a point.").arg(previous().text + u'.' + next(1).text)
            : next().isComparison()
                ? Tr::tr("A condition has one comparison. Join two with “and”, or put the value in quotes.")
                : Tr::tr("Put “and” or “or” before “%1”, or quotes around a text with spaces.")
                      .arg(typed(next())));
    }

    void close(const Token& opening) {
        if (next().kind == Token::Kind::End) {
            refuse(opening, Tr::tr("A ( is never closed."));
        } else if (!skip(u")")) {
            refuseUnjoined();
        }
    }

    Node joined(Node::Kind kind) {
        Node node{.kind = kind, .begin = next().begin};
        do {
            node.parts.push_back(kind == Node::Kind::Any ? joined(Node::Kind::All) : term());
        } while (skip(kind == Node::Kind::Any ? QStringView(u"or") : QStringView(u"and")));
        node.end = previous().end;
        return node.parts.size() == 1 ? node.parts.front() : node;
    }

    Node term() {
        const Token& first = next();
        Node node{Node::Kind::Condition};
        if (++m_terms > kMostFilterTerms) {
            refuse(first, Tr::tr("A filter may have %1 conditions and brackets.").arg(kMostFilterTerms));
        } else if (skip(u"not")) {
            node = {.kind = Node::Kind::Not, .parts = {term()}};
        } else if (skip(u"(")) {
            node = joined(Node::Kind::Any);
            close(first);
        } else if (first.kind == Token::Kind::Prefix) {
            node.condition = prefixed();
        } else if (!first.isText()) {
            refuse(first, first.kind == Token::Kind::End
                              ? Tr::tr("A condition is missing after “%1”.").arg(typed(previous()))
                              : Tr::tr("A name is missing before “%1”.").arg(typed(first)));
        } else if (next(1).isComparison() || next(1).is(u"(")) {
            node.condition = comparison();
        } else {
            node = {Node::Kind::Text, {.values = {take().text}}};
        }
        node.begin = first.begin;
        node.end = previous().end;
        return node;
    }

    FilterCondition prefixed() {
        const Token& prefix = take();
        const Token& word = next();
        if (prefix.text == "has:"_L1 && word.isText()) {
            return {operand(), Test::Exists, {}, word.begin};
        }
        FilterCondition condition{
            {prefix.text == "tag:"_L1 ? u"tag"_s : u"state"_s}, Test::Equal, {}, word.begin};
        if (prefix.text == "is:"_L1 && word.text.toLower() == "archived"_L1) {
            return {{take().text}, Test::Equal, {u"true"_s}, word.begin};
        }
        addValue(condition);
        return condition;
    }

    Operand operand() {
        const Token& word = take();
        const Token& opening = next();
        if (!skip(u"(")) {
            return {word.text, {}, word.kind == Token::Kind::Quoted};
        }
        const qsizetype statistic = QStringList{u"last"_s, u"min"_s, u"max"_s}.indexOf(word.text.toLower());
        if (statistic < 0) {
            refuse(word, Tr::tr("“%1” is no function. There are min, max and last.").arg(word.text));
            return {};
        }
        if (!next().isText()) {
            refuse(next(), Tr::tr("%1 needs a metric, as in %1(val/loss).").arg(word.text));
        }
        const QString name = take().text;
        close(opening);
        return {name, static_cast<Statistic>(statistic)};
    }

    FilterCondition comparison() {
        FilterCondition condition{.offset = next().begin};
        condition.operand = operand();
        if (!next().isComparison()) {
            refuse(next(),
                   Tr::tr("Compare %1 with a number, as in %1 < 0.5.").arg(condition.operand.spelling()));
        }
        const Token& symbol = take();
        condition.test = comparisons().value(symbol.text);
        const Token& opening = next();
        if (!symbol.is(u"in")) {
            addValue(condition);
        } else if (skip(u"(")) {
            do {
                addValue(condition);
            } while (skip(u","));
            close(opening);
        } else {
            refuse(opening, Tr::tr("“in” needs a list, as in seed in (1, 2)."));
        }
        return condition;
    }

    void addValue(FilterCondition& condition) {
        const Token& symbol = previous();
        if (!next().isText()) {
            refuse(next(), next().kind == Token::Kind::End || !symbol.isComparison() || !next().isComparison()
                               ? Tr::tr("A value is missing after “%1”.").arg(typed(symbol))
                               : Tr::tr("“%1” is no comparison. There are = != < <= > >= ~ and in.")
                                     .arg(typed(symbol) + typed(next())));
            return;
        }
        const Token& word = take();
        const Operand& subject = condition.operand;
        const QString value = subject.is(u"duration") ? inSeconds(word.text) : word.text;
        const bool isOrder = condition.test != Test::Equal && condition.test != Test::Unequal &&
                             condition.test != Test::Matches;
        const bool isNumeric = subject.statistic || subject.is(u"step") || subject.is(u"duration");
        if (condition.test == Test::Matches) {
            if (const QRegularExpression pattern(value); !pattern.isValid()) {
                refuse(word, regexError(value, pattern));
            }
        } else if (isOrder && subject.isFact() && !isNumeric) {
            refuse(symbol,
                   Tr::tr("%1 is a text, so compare it with =, != or ~. In quotes, it means your own \"%1\".")
                       .arg(subject.name));
        } else if ((isOrder || isNumeric) && !numberIn(value)) {
            refuse(word, Tr::tr("“%1” is not a number.").arg(value));
        } else if (subject.is(u"state") && !stateNames().contains(value, Qt::CaseInsensitive)) {
            refuse(word, Tr::tr("“%1” is no state. There are %2.").arg(value, stateNames().join(u", ")));
        }
        condition.values << value;
    }

    QString m_text;
    std::vector<Token> m_tokens;
    std::size_t m_place = 0;
    int m_terms = 0;
    std::optional<SyntaxError> m_mistake;
};

} // namespace

bool FilterToken::isComparison() const {
    return kind == Kind::Symbol && comparisons().contains(text);
}

std::vector<FilterToken> tokensOfFilter(const QString& text) {
    static const QRegularExpression token(
        uR"re((?<quoted>"(?:[^"]|"")*+"|'(?:[^']|'')*+'|[“„][^“”]*+[“”])|(?<unclosed>["'“„].*))re"
        uR"re(|(?<symbol>[=!<>]=|&&|\|\||[=<>~(),])|(?<prefix>(?:tag|is|has):))re"
        uR"re(|(?:[^\s=<>~(),"!&|]|!(?!=)|&(?!&)|\|(?!\|))++)re"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption |
            QRegularExpression::UseUnicodePropertiesOption);
    static const QHash<QString, QString> keywords{{u"and"_s, u"and"_s}, {u"&&"_s, u"and"_s},
                                                  {u"or"_s, u"or"_s},   {u"||"_s, u"or"_s},
                                                  {u"not"_s, u"not"_s}, {u"in"_s, u"in"_s}};
    using Kind = FilterToken::Kind;
    std::vector<FilterToken> tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        QString word = match.captured();
        Kind kind = match.hasCaptured(u"unclosed") ? Kind::Unclosed : Kind::Word;
        if (match.hasCaptured(u"quoted")) {
            kind = Kind::Quoted;
            word = word.sliced(1, word.size() - 2).replace(QString(2, word.front()), word.first(1));
        } else if (match.hasCaptured(u"prefix")) {
            kind = Kind::Prefix;
            word = word.toLower();
        } else if (match.hasCaptured(u"symbol") || keywords.contains(word.toLower())) {
            kind = Kind::Symbol;
            word = keywords.value(word.toLower(), word);
        }
        tokens.push_back({kind, word, match.capturedStart(), match.capturedEnd()});
    }
    tokens.push_back({Kind::End, {}, text.size(), text.size()});
    return tokens;
}

bool looksLikeConditions(const QString& text) {
    // Names have `lr=0.1` and `a->b`, notes have `and`, and patterns have `(?<=a)` and `(?P<n>1)`.
    static const QRegularExpression group(uR"(\(\?(?:P?<\w+>|<?[=!]|>))"_s);
    static const QRegularExpression sign(
        uR"re((?:\A|[\s(])(?:tag|is|has):|\s[=<>~]|[=<>]\s|[=!<>]=|[\w)"][<>][-+.\d]|\sin\s*\(|\A\s*(?:min|max|last)\(.*=)re"
        uR"re(|=.*\s(?:and|or|&&|\|\|)\s|\s(?:and|or|&&|\|\|)\s.*=|\A[\s(]*not\s.*=|\A[^\s"]+~[^\s"]+\z)re"_s,
        QRegularExpression::CaseInsensitiveOption);
    return QString(text).replace(group, u"("_s).contains(sign);
}

Parsed<FilterNode> parseConditions(const QString& text) {
    return FilterParser(text).parse();
}

QStringList stateNames() {
    using enum RunState;
    return {stateName(Queued), stateName(Running), stateName(Finished),
            stateName(Failed), stateName(Stopped), stateName(Unknown)};
}

} // namespace stepwatch

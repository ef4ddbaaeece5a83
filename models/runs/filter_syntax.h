#pragma once

#include "models/runs/filter_condition.h"
#include "models/text/syntax_error.h"

namespace stepwatch {

struct FilterToken {
    /// A Prefix is `tag:`, `is:` or `has:`. `and`, `or`, `not` and `in` are symbols, in lower case.
    enum class Kind { Word, Quoted, Symbol, Prefix, Unclosed, End };

    Kind kind = Kind::End;
    QString text;
    qsizetype begin = 0;
    qsizetype end = 0;

    bool is(QStringView symbol) const { return kind == Kind::Symbol && text == symbol; }
    bool isText() const { return kind == Kind::Word || kind == Kind::Quoted; }
    bool isComparison() const;
};

struct FilterNode {
    /// Text is searched for as in a filter without conditions. It is the condition's one value.
    enum class Kind { Text, Condition, Not, All, Any };

    Kind kind = Kind::All;
    FilterCondition condition;
    std::vector<FilterNode> parts;
    /// In the filter's text.
    qsizetype begin = 0;
    qsizetype end = 0;
};

inline constexpr int kMostFilterTerms = 64;

/// It takes any text. The last is of the kind End.
std::vector<FilterToken> tokensOfFilter(const QString& text);
/// Whether it is meant as conditions, and not as part of a name or as a regular expression.
bool looksLikeConditions(const QString& text);
Parsed<FilterNode> parseConditions(const QString& text);
/// What `state` can be.
QStringList stateNames();

} // namespace stepwatch

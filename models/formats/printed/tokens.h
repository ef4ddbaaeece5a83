#pragma once

#include "models/formats/printed/vocabulary.h"

#include <QString>

#include <optional>
#include <vector>

namespace stepwatch::printed {

/// A piece of a printed line. It points into that line.
struct Token {
    enum class Kind {
        Word,
        Number,
        /// Begins with a digit but is no number, as a date, a time of day, a version or a hash.
        Digits,
        /// One character of any other kind.
        Mark,
    };

    Kind kind = Kind::Mark;
    /// Of a number, without its unit.
    QStringView text;
    /// What directly follows a number, such as `ms` or `%`.
    QStringView unit;
    /// How many spaces stand before it. A tab counts as two.
    int gap = 0;
    /// Quotes are no tokens themselves.
    bool followsQuote = false;
    /// Of a word.
    Meanings meanings;

    bool is(char16_t mark) const { return kind == Kind::Mark && text == QStringView(&mark, 1); }
    bool isWord() const { return kind == Kind::Word; }
    bool isNumber() const { return kind == Kind::Number; }
    /// A number that is written without a sign, a fraction or an exponent.
    bool isWhole() const;
    bool means(Meanings any) const { return meanings.testAnyFlags(any); }
};

std::vector<Token> tokensOf(QStringView line);

/// Without the codes that colour text and move the cursor.
QString withoutEscapes(const QString& line);

/// `12,000` is read as a program groups digits, and any other comma as a decimal one.
std::optional<double> printedNumber(QStringView text);

} // namespace stepwatch::printed

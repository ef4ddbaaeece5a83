#include "models/formats/printed/tokens.h"

#include "models/formats/text/table_cells.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch::printed {
namespace {

bool isAsciiDigit(QChar letter) {
    return letter >= u'0' && letter <= u'9';
}

bool isInWord(QChar letter) {
    return letter.isLetterOrNumber() || letter == u'_';
}

/// Written by hand, because a console can have gigabytes and a regular expression costs ten times as much.
class Scanner {
public:
    explicit Scanner(QStringView line) : m_line(line) {}

    std::vector<Token> scan() {
        std::vector<Token> tokens;
        tokens.reserve(32);
        Token token;
        while (m_at < m_line.size()) {
            const QChar letter = peek();
            if (letter.isSpace()) {
                token.gap += letter == u'\t' ? 2 : 1;
                ++m_at;
            } else if (letter == u'\'' || letter == u'"') {
                token.followsQuote = true;
                ++m_at;
            } else {
                read(token);
                tokens.push_back(std::exchange(token, {}));
            }
        }
        return tokens;
    }

private:
    QChar peek(qsizetype ahead = 0) const {
        return m_at + ahead >= 0 && m_at + ahead < m_line.size() ? m_line[m_at + ahead] : QChar();
    }

    QStringView since(qsizetype begin) const { return m_line.sliced(begin, m_at - begin); }

    void read(Token& token) {
        const qsizetype begin = m_at;
        const QChar letter = peek();
        const bool startsNumber = (letter == u'-' || letter == u'+' || letter == u'.') &&
                                  !isInWord(peek(-1)) && peek(-1) != letter &&
                                  (isAsciiDigit(peek(1)) || (peek(1) == u'.' && isAsciiDigit(peek(2))));
        if (isAsciiDigit(letter) || startsNumber) {
            readNumber(token);
        } else if (isInWord(letter) || (letter == u'-' && m_line.sliced(m_at + 1).startsWith(u"inf"))) {
            ++m_at;
            skipJoined(u"/.-@'");
            token.text = since(begin);
            const bool isNotFinite =
                (token.text.size() == 3 || token.text.endsWith(u"inf") || token.text.endsWith(u"nfinity")) &&
                QStringView(u"nNiI-").contains(letter) && plainNumber(token.text);
            token.kind = isNotFinite ? Token::Kind::Number : Token::Kind::Word;
            token.meanings = meaningsOf(token.text);
        } else {
            // A rule or the body of a bar is one mark, however long it is.
            const bool repeats = letter == u'=' || letter == u'-' || letter == u'.' || letter == u'\b' ||
                                 letter.unicode() > 0x7f;
            for (++m_at; repeats && peek() == letter;) {
                ++m_at;
            }
            token.text = since(begin);
        }
    }

    /// Passes over letters and digits, and over those of `joiners` that have more of them behind.
    void skipJoined(QStringView joiners) {
        while (isInWord(peek()) || (isInWord(peek(1)) && joiners.contains(peek()))) {
            ++m_at;
        }
    }

    void skipDigits() {
        while (isAsciiDigit(peek())) {
            ++m_at;
        }
    }

    void readNumber(Token& token) {
        const qsizetype begin = m_at;
        const bool isInList = peek(-1) == u'[' || peek(-1) == u'(';
        m_at += peek() == u'-' || peek() == u'+' ? 1 : 0;
        skipDigits();
        while (peek() == u',' && isAsciiDigit(peek(1)) && !isInList) {
            ++m_at;
            skipDigits();
        }
        if (peek() == u'.' && (isAsciiDigit(peek(1)) || isInList)) { // NumPy prints `[13.]`
            ++m_at;
            skipDigits();
        }
        if (const int sign = peek(1) == u'-' || peek(1) == u'+' ? 1 : 0;
            (peek() == u'e' || peek() == u'E') && isAsciiDigit(peek(1 + sign))) {
            m_at += 1 + sign;
            skipDigits();
        }
        token.text = since(begin);
        const qsizetype end = m_at;
        while (peek().isLetter() || peek() == u'%' || (peek() == u'/' && peek(1).isLetter())) {
            ++m_at;
        }
        token.unit = since(end);
        token.kind = Token::Kind::Number;
        if (isInWord(peek()) || ((peek() == u'.' || peek() == u'-') && isInWord(peek(1))) ||
            (peek() == u':' && isAsciiDigit(peek(1)))) {
            skipJoined(u".-:,");
            token = {Token::Kind::Digits, since(begin), {}, token.gap};
        }
    }

    QStringView m_line;
    qsizetype m_at = 0;
};

} // namespace

bool Token::isWhole() const {
    return isNumber() && !text.startsWith(u"0,") &&
           std::ranges::all_of(text, [](QChar letter) { return isAsciiDigit(letter) || letter == u','; });
}

std::vector<Token> tokensOf(QStringView line) {
    return Scanner(line).scan();
}

QString withoutEscapes(const QString& line) {
    static const QRegularExpression escapes(uR"(\x1b\[[0-?]*[ -/]*[@-~])"_s);
    return line.contains(u'\x1b') ? QString(line).remove(escapes) : line;
}

std::optional<double> printedNumber(QStringView text) {
    static const QRegularExpression grouped(uR"(\A[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?\z)"_s);
    if (!text.contains(u',')) {
        return plainNumber(text);
    }
    QString plain = text.toString();
    return plainNumber(plain.contains(grouped) ? plain.remove(u',') : plain.replace(u',', u'.'));
}

} // namespace stepwatch::printed

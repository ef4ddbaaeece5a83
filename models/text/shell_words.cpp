#include "models/text/shell_words.h"

#include "models/base/tr.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

bool startsWithAssignment(const QString& text) {
    static const QRegularExpression assignment(uR"(\A\s*[A-Za-z_]\w*=)"_s);
    return text.contains(assignment);
}

class Splitter {
public:
    enum class Comments { AreText, AreSkipped };

    Splitter(QString line, Comments comments) : m_line(std::move(line)), m_comments(comments) {}

    Result<QList<ShellWord>> split() {
        while (!atEnd()) {
            m_tokenStart = m_position;
            if (const Result<> step = readNext(); !step) {
                return failure(step.error());
            }
        }
        endWord(m_position);
        return m_words;
    }

    /// After a failure, where the character or the quotation begins that caused it.
    qsizetype tokenStart() const { return m_tokenStart; }

private:
    bool atEnd() const { return m_position >= m_line.size(); }
    QChar peek() const { return atEnd() ? u' ' : m_line[m_position]; }
    QChar take() { return m_line[m_position++]; }

    void add(const QString& text) {
        m_word = m_word.value_or(ShellWord{.begin = m_tokenStart});
        m_word->text += text;
    }

    void endWord(qsizetype end) {
        if (m_word) {
            m_word->end = end;
            m_words << *std::exchange(m_word, std::nullopt);
        }
    }

    bool startsExpansion(QChar taken) const {
        return taken == u'`' || (taken == u'$' && (peek().isLetter() || u"_{("_s.contains(peek())));
    }

    static Result<> refuseExpansion(QChar taken) {
        return failure(Tr::tr("No shell runs this command, so %1 is not expanded. Write the value, or use "
                              "single quotes to pass it on as it is.")
                           .arg(taken));
    }

    Result<> readNext() {
        const QChar taken = take();
        if (taken.isSpace()) {
            endWord(m_tokenStart);
        } else if (taken == u'#' && !m_word && m_comments == Comments::AreSkipped) {
            while (!atEnd() && take() != u'\n') {
            }
        } else if (taken == u'\'' || taken == u'"') {
            return readQuoted(taken);
        } else if (taken == u'\\') {
            // Between words it is the line continuation of a pasted command.
            if (peek() == u'\n') {
                endWord(m_tokenStart);
            } else if (!atEnd() && (m_word || !peek().isSpace())) {
                add(take());
            }
        } else if (u"|&;<>"_s.contains(taken)) {
            const QString symbol(peek() == taken ? 2 : 1, taken);
            return failure(
                (m_comments == Comments::AreSkipped
                     ? Tr::tr("%1 would end the command here. Put the word that holds it in quotes.")
                     : Tr::tr("%1 needs a shell. Put the command in a script, or write sh -c '…'."))
                    .arg(symbol));
        } else if (startsExpansion(taken)) {
            return refuseExpansion(taken);
        } else if (taken == u'~' && !m_word && (peek() == u'/' || peek().isSpace())) {
            add(QDir::homePath());
        } else {
            add(taken);
        }
        return {};
    }

    Result<> readQuoted(QChar quote) {
        const qsizetype column = m_tokenStart - m_line.lastIndexOf(u'\n', m_tokenStart);
        add({});
        while (!atEnd()) {
            const QChar taken = take();
            if (taken == quote) {
                return {};
            }
            if (quote == u'"' && startsExpansion(taken)) {
                return refuseExpansion(taken);
            }
            const bool escapes = quote == u'"' && taken == u'\\' && uR"("\$`)"_s.contains(peek());
            add(escapes ? take() : taken);
        }
        return failure(Tr::tr("The %1 at column %2 is never closed.").arg(quote).arg(column));
    }

    QString m_line;
    Comments m_comments;
    qsizetype m_position = 0;
    qsizetype m_tokenStart = 0;
    std::optional<ShellWord> m_word; // an empty word, as in '', is still a word
    QList<ShellWord> m_words;
};

} // namespace

QString shellQuote(const QString& word) {
    // Braces are harmless without a comma or two dots between them, and {run_dir} reads better bare.
    static const QRegularExpression plain(uR"(\A(?:[A-Za-z0-9_@%+=:,./-]|\{[a-z_]+\})++\z)"_s);
    if (word.contains(plain) && !startsWithAssignment(word)) {
        return word;
    }
    return u'\'' + QString(word).replace(u'\'', uR"('\'')"_s) + u'\'';
}

QString joinWords(const QStringList& words) {
    QStringList quoted;
    std::ranges::transform(words, std::back_inserter(quoted), shellQuote);
    return quoted.join(u' ');
}

Result<QStringList> splitWords(const QString& line) {
    if (startsWithAssignment(line)) {
        return failure(Tr::tr("Set %1 under Options > Variables, not in front of the command.")
                           .arg(line.section(u'=', 0, 0).trimmed()));
    }
    return Splitter(line, Splitter::Comments::AreText).split().map([](const QList<ShellWord>& words) {
        QStringList texts;
        std::ranges::transform(words, std::back_inserter(texts), &ShellWord::text);
        return texts;
    });
}

Parsed<QList<ShellWord>> splitScript(const QString& text) {
    Splitter splitter(text, Splitter::Comments::AreSkipped);
    return splitter.split().map_error([&](const Error& error) {
        return syntaxErrorAt(text, splitter.tokenStart(), error.message).value();
    });
}

} // namespace stepwatch

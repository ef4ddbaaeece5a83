#include "models/config/shell_words.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ShellWords)
};

bool startsWithAssignment(const QString& text) {
    static const QRegularExpression assignment(uR"(\A\s*[A-Za-z_]\w*=)"_s);
    return text.contains(assignment);
}

class Splitter {
public:
    explicit Splitter(QString line) : m_line(std::move(line)) {}

    Result<QStringList> split() {
        while (!atEnd()) {
            if (const Result<> step = readNext(); !step) {
                return failure(step.error());
            }
        }
        endWord();
        return m_words;
    }

private:
    bool atEnd() const { return m_position >= m_line.size(); }
    QChar peek() const { return atEnd() ? u' ' : m_line[m_position]; }
    QChar take() { return m_line[m_position++]; }

    void add(const QString& text) { m_word = m_word.value_or(QString()) + text; }

    void endWord() {
        if (m_word) {
            m_words << *std::exchange(m_word, std::nullopt);
        }
    }

    bool startsExpansion(QChar taken) const {
        return taken == u'`' || (taken == u'$' && (peek().isLetter() || u"_{("_s.contains(peek())));
    }

    static Result<> refuseExpansion(QChar taken) {
        return failure(Text::tr("No shell runs this command, so %1 is not expanded. Write the value, or use "
                                "single quotes to pass it on as it is.")
                           .arg(taken));
    }

    Result<> readNext() {
        const QChar taken = take();
        if (taken.isSpace()) {
            endWord();
        } else if (taken == u'\'' || taken == u'"') {
            return readQuoted(taken);
        } else if (taken == u'\\') {
            // Between words it is the line continuation of a pasted command.
            if (!atEnd() && peek() != u'\n' && (m_word || !peek().isSpace())) {
                add(take());
            }
        } else if (u"|&;<>"_s.contains(taken)) {
            const QString symbol(peek() == taken ? 2 : 1, taken);
            return failure(
                Text::tr("%1 needs a shell. Put the command in a script, or write sh -c '…'.").arg(symbol));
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
        const qsizetype column = m_position;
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
        return failure(Text::tr("The %1 at column %2 is never closed.").arg(quote).arg(column));
    }

    QString m_line;
    qsizetype m_position = 0;
    std::optional<QString> m_word; // an empty word, as in '', is still a word
    QStringList m_words;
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
        return failure(Text::tr("Set %1 under Environment, not in front of the command.")
                           .arg(line.section(u'=', 0, 0).trimmed()));
    }
    return Splitter(line).split();
}

} // namespace stepwatch

#pragma once

#include <QStringDecoder>
#include <QStringList>

namespace stepwatch {

/// Turns what a program wrote to its terminal into plain lines: escape sequences are dropped, a carriage
/// return starts the line again as progress bars expect, and invalid UTF-8 is replaced. Input may be cut
/// anywhere.
class TerminalText {
public:
    /// A line is broken after this many characters, since text layout slows down on longer ones.
    static constexpr qsizetype kLongestLine = 2000;

    /// Returns the lines that these bytes finished.
    QStringList feed(QByteArrayView bytes);
    const QString& unfinishedLine() const { return m_line; }

private:
    enum class State { Text, Escape, ControlSequence, SystemCommand };

    void addText(QChar character, QStringList& finished);

    QStringDecoder m_decoder{QStringDecoder::Utf8};
    State m_state = State::Text;
    QString m_line;
    bool m_isAtLineStart = false;
};

} // namespace stepwatch

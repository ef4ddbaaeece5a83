#pragma once

#include <QStringDecoder>
#include <QStringList>

namespace stepwatch {

/// Turns what a program wrote to its terminal into plain lines. A carriage return starts the line again and
/// the cursor can go up, as progress bars expect. Other escape sequences are dropped, and invalid UTF-8 is
/// replaced. Input may be cut anywhere.
class TerminalText {
public:
    /// A line is broken after this many characters, since text layout slows down on longer ones.
    static constexpr qsizetype kLongestLine = 2000;

    /// Returns the lines that these bytes finished.
    QStringList feed(QByteArrayView bytes);
    /// The lines that the program may yet redraw: the last, and as many more as it has ever gone up.
    const QStringList& openLines() const { return m_lines; }

private:
    enum class State { Text, Escape, ControlSequence, SystemCommand };

    void addText(QChar character);
    void moveDown();
    void obey(QChar command);

    QStringDecoder m_decoder{QStringDecoder::Utf8};
    State m_state = State::Text;
    int m_argument = 0;
    QStringList m_lines{QString()};
    qsizetype m_row = 0;
    qsizetype m_highestClimb = 0;
    bool m_isAtLineStart = false;
};

} // namespace stepwatch

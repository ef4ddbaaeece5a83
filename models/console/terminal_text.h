#pragma once

#include "models/console/terminal_style.h"

#include <QStringList>
#include <QVarLengthArray>

namespace stepwatch {

struct TerminalLine {
    /// Lasts until the next one.
    struct Span {
        qsizetype column = 0;
        TerminalStyle style;

        bool operator==(const Span&) const = default;
    };

    /// Of the byte at which the line began. It rises from line to line, so it also names the line.
    qint64 offset = 0;
    QString text;
    /// Text before the first is plain.
    QList<Span> spans;
    /// It was started again, so whatever it held before is gone.
    bool isRedrawn = false;
    /// It was too long, and goes on in the next line.
    bool isBroken = false;

    bool operator==(const TerminalLine&) const = default;
};

/// Turns what a program wrote to its terminal into lines. A carriage return starts the line again and the
/// cursor can go up, as progress bars expect. Colours are kept beside the text, other escape sequences are
/// dropped, and invalid UTF-8 is replaced. Input may be cut anywhere.
class TerminalText {
public:
    /// A line is broken after this many characters, since text layout slows down on longer ones.
    static constexpr qsizetype kLongestLine = 2000;

    TerminalText() : TerminalText(0) {}
    /// For input that starts at `offset` of a file.
    explicit TerminalText(qint64 offset, const TerminalStyle& style = {});

    /// Returns the lines that these bytes finished.
    QList<TerminalLine> feedStyled(QByteArrayView bytes);
    /// The lines that the program may yet redraw: the last, and as many more as it has ever gone up.
    const QList<TerminalLine>& styledOpenLines() const { return m_lines; }
    /// These two give the same as plain text.
    QStringList feed(QByteArrayView bytes);
    QStringList openLines() const;

    /// Which of the open lines is being written.
    qsizetype cursorRow() const { return m_row; }
    /// Of the next byte to feed.
    qint64 offset() const { return m_offset + m_cutCharacter.size(); }

private:
    enum class State { Text, Escape, ControlSequence, PrivateSequence, SystemCommand };
    enum class Column { End, StartOfLine, Returned };

    qsizetype takeText(QByteArrayView bytes);
    void takeControl(char byte);
    void takeSequenceByte(char byte);
    void obey(char command);
    void clearLine();
    void moveDown();

    State m_state = State::Text;
    QVarLengthArray<TerminalArgument, 16> m_arguments;
    TerminalStyle m_style;
    /// The first bytes of a character whose rest is still to come. `m_offset` is before them.
    QByteArray m_cutCharacter;
    qint64 m_offset;
    QList<TerminalLine> m_lines;
    qsizetype m_row = 0;
    qsizetype m_highestClimb = 0;
    Column m_column = Column::End;
};

} // namespace stepwatch

#pragma once

#include "models/console/terminal_text.h"

#include <QStringMatcher>

#include <compare>

namespace stepwatch {

enum class ConsoleDirection { Earlier, Later };

/// A place in a log's text, which stays the same whatever is loaded around it.
struct ConsolePlace {
    qint64 lineOffset = 0;
    qsizetype column = 0;

    auto operator<=>(const ConsolePlace&) const = default;
};

struct ConsoleMatch {
    ConsolePlace begin;
    ConsolePlace end;
};

/// The lines of one stretch of a log, without gaps. It grows and shrinks at both ends, always has a line,
/// and is cheap to copy.
///
/// Its weight stands for the memory that showing it takes: one for a character, and more for each line and
/// each change of style.
class ConsoleWindow {
public:
    /// Empty, at the start of the log.
    ConsoleWindow() = default;
    /// Empty, and ready for `bytes`, which lie anywhere in the log, at `offset`. It begins after the piece of
    /// a line that they may start with.
    static ConsoleWindow readyFor(qint64 offset, QByteArrayView bytes);
    /// As much of the end of those bytes as weighs `mostWeight`.
    static ConsoleWindow endOf(qint64 offset, QByteArrayView bytes, qint64 mostWeight);

    /// The bytes that it covers.
    qint64 begin() const { return m_begin; }
    qint64 end() const { return m_terminal.offset(); }

    qsizetype lineCount() const { return m_finished.size() + m_terminal.styledOpenLines().size(); }
    /// Lines from this one on may yet change.
    qsizetype finishedCount() const { return m_finished.size(); }
    const TerminalLine& line(qsizetype index) const;
    /// With its secrets masked, letter for letter. That is done only now, since a search passes over far more
    /// lines than are ever shown.
    TerminalLine shownLine(qsizetype index, const QStringList& knownSecrets = {}) const;
    /// The line that holds this byte, or the nearest.
    qsizetype indexAt(qint64 offset) const;
    /// Of the finished lines.
    qint64 weight() const { return m_weight; }

    /// Takes the bytes that follow `end()` until it has gained about `mostGain`, and returns the rest.
    QByteArrayView append(QByteArrayView bytes, qint64 mostGain);
    /// Takes the last of the bytes that lead up to `begin()`: always some, and up to about `mostGain`.
    void prepend(QByteArrayView bytes, qint64 mostGain);
    /// Drops lines on that side, down to `mostWeight`.
    void trim(ConsoleDirection side, qint64 mostWeight);

    /// The matches that begin in a shown line, in order. The last may end in the next line, if this one is
    /// broken.
    QList<ConsoleMatch> matchesIn(qsizetype index, const QStringMatcher& matcher) const;

private:
    explicit ConsoleWindow(qint64 offset) : m_begin(offset), m_terminal(offset) {}

    qint64 m_begin = 0;
    qint64 m_weight = 0;
    QList<TerminalLine> m_finished;
    TerminalText m_terminal;
};

} // namespace stepwatch

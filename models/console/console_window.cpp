#include "models/console/console_window.h"

#include "models/text/secrets.h"

namespace stepwatch {
namespace {

/// Bytes are decoded in slices, so that a flood of short lines never stands in memory at once.
constexpr qsizetype kSliceBytes = 2048;

QByteArrayView takeSlice(QByteArrayView& bytes) {
    const qsizetype size = std::min(bytes.size(), kSliceBytes);
    return std::exchange(bytes, bytes.sliced(size)).first(size);
}

qint64 weightOf(const TerminalLine& line) {
    constexpr qint64 kOverhead = 32;
    return line.text.size() + kOverhead * (1 + line.spans.size());
}

} // namespace

ConsoleWindow ConsoleWindow::readyFor(qint64 offset, QByteArrayView bytes) {
    ConsoleWindow probe(offset);
    // Skipping more than half could leave nothing to show, and reading backwards would never advance.
    QByteArrayView rest = bytes.first(offset == 0 ? 0 : bytes.size() / 2);
    while (!rest.isEmpty() && probe.lineCount() == 1 && !probe.line(0).isRedrawn) {
        probe.append(takeSlice(rest), 1);
    }
    const bool startsWithPiece = probe.lineCount() > 1 && !probe.line(0).isRedrawn;
    return ConsoleWindow(startsWithPiece ? probe.line(1).offset : offset);
}

ConsoleWindow ConsoleWindow::endOf(qint64 offset, QByteArrayView bytes, qint64 mostWeight) {
    ConsoleWindow window = readyFor(offset, bytes);
    for (QByteArrayView rest = bytes.sliced(window.begin() - offset); !rest.isEmpty();) {
        rest = window.append(rest, mostWeight);
        window.trim(ConsoleDirection::Earlier, mostWeight);
    }
    return window;
}

const TerminalLine& ConsoleWindow::line(qsizetype index) const {
    return index < m_finished.size() ? m_finished[index]
                                     : m_terminal.styledOpenLines()[index - m_finished.size()];
}

TerminalLine ConsoleWindow::shownLine(qsizetype index, const QStringList& knownSecrets) const {
    // A secret, or its name, may lie across the place where a long line was broken.
    TerminalLine shown = line(index);
    const QString before = index > 0 && line(index - 1).isBroken ? line(index - 1).text : QString();
    const QString after = shown.isBroken && index + 1 < lineCount() ? line(index + 1).text : QString();
    for (const auto& [begin, end] : secrets::findIn(before + shown.text + after, knownSecrets)) {
        for (qsizetype column = std::max<qsizetype>(begin - before.size(), 0);
             column < std::min(end - before.size(), shown.text.size()); ++column) {
            shown.text[column] = u'*';
        }
    }
    return shown;
}

qsizetype ConsoleWindow::indexAt(qint64 offset) const {
    const auto countUpTo = [offset](const QList<TerminalLine>& lines) {
        return std::ranges::upper_bound(lines, offset, {}, &TerminalLine::offset) - lines.begin();
    };
    return std::max<qsizetype>(countUpTo(m_finished) + countUpTo(m_terminal.styledOpenLines()) - 1, 0);
}

QByteArrayView ConsoleWindow::append(QByteArrayView bytes, qint64 mostGain) {
    const qint64 weightBefore = m_weight;
    while (!bytes.isEmpty() && m_weight - weightBefore < mostGain) {
        for (TerminalLine& finished : m_terminal.feedStyled(takeSlice(bytes))) {
            m_weight += weightOf(finished);
            m_finished.append(std::move(finished));
        }
    }
    return bytes;
}

void ConsoleWindow::prepend(QByteArrayView bytes, qint64 mostGain) {
    ConsoleWindow earlier = endOf(m_begin - bytes.size(), bytes, mostGain);
    QList<TerminalLine> open = earlier.m_terminal.styledOpenLines();
    // The line that was being written at the seam is our first, in an older state or as its start.
    const qsizetype seam = earlier.m_terminal.cursorRow();
    if (line(0).isRedrawn) {
        open.resize(seam);
    } else if (open.last().text.isEmpty()) {
        open.removeLast();
    } else {
        open.last().isBroken = true;
    }
    for (const TerminalLine& kept : std::as_const(open)) {
        m_weight += weightOf(kept);
    }
    m_weight += earlier.m_weight;
    m_finished = std::move(earlier.m_finished) + open + m_finished;
    m_begin = earlier.m_begin;
}

void ConsoleWindow::trim(ConsoleDirection side, qint64 mostWeight) {
    while (m_weight > mostWeight && m_finished.size() > 1) {
        const TerminalLine dropped =
            side == ConsoleDirection::Earlier ? m_finished.takeFirst() : m_finished.takeLast();
        m_weight -= weightOf(dropped);
        if (side == ConsoleDirection::Earlier) {
            m_begin = line(0).offset;
        } else {
            const TerminalLine::Span first = dropped.spans.value(0);
            m_terminal = TerminalText(dropped.offset, first.column == 0 ? first.style : TerminalStyle());
        }
    }
}

QList<ConsoleMatch> ConsoleWindow::matchesIn(qsizetype index, const QStringMatcher& matcher) const {
    const qsizetype length = matcher.pattern().size();
    if (length == 0) {
        return {};
    }
    const TerminalLine& here = line(index);
    const TerminalLine* next = here.isBroken && index + 1 < lineCount() ? &line(index + 1) : nullptr;
    if (matcher.indexIn(next != nullptr ? here.text + next->text.left(length - 1) : here.text) < 0) {
        return {};
    }
    const QString text =
        shownLine(index).text + (next != nullptr ? shownLine(index + 1).text.left(length - 1) : QString());
    QList<ConsoleMatch> matches;
    for (qsizetype column = matcher.indexIn(text); column >= 0;
         column = matcher.indexIn(text, column + length)) {
        const qsizetype overhang = column + length - here.text.size();
        matches.append({{here.offset, column},
                        next != nullptr && overhang > 0 ? ConsolePlace{next->offset, overhang}
                                                        : ConsolePlace{here.offset, column + length}});
    }
    return matches;
}

} // namespace stepwatch

#include "models/console/terminal_text.h"

#include <bit>

namespace stepwatch {
namespace {

constexpr char kEscape = 0x1b;
constexpr int kScreenRows = 100;
constexpr int kLargestArgument = 9999;
constexpr qsizetype kMostArguments = 32;
constexpr qsizetype kLongestCharacter = 4;

bool isPrintable(char byte) {
    return static_cast<uchar>(byte) >= ' ' || byte == '\t';
}

/// 0 for ASCII, 1 inside a UTF-8 sequence, and otherwise the length of the sequence that it starts.
int leadingOnes(char byte) {
    return std::countl_one(static_cast<uchar>(byte));
}

/// How many bytes at the end start a character without completing it.
qsizetype cutCharacterSize(QByteArrayView bytes) {
    for (qsizetype size = 1; size < kLongestCharacter && size <= bytes.size(); ++size) {
        if (const int wanted = leadingOnes(bytes[bytes.size() - size]); wanted != 1) {
            return wanted > size && wanted <= kLongestCharacter ? size : 0;
        }
    }
    return 0;
}

/// What is added to the line from here on has this style.
void continueIn(TerminalLine& line, const TerminalStyle& style) {
    while (!line.spans.isEmpty() && line.spans.constLast().column >= line.text.size()) {
        line.spans.removeLast();
    }
    if (style != (line.spans.isEmpty() ? TerminalStyle() : line.spans.constLast().style)) {
        line.spans.append({line.text.size(), style});
    }
}

QStringList textOf(const QList<TerminalLine>& lines) {
    QStringList texts;
    texts.reserve(lines.size());
    std::ranges::transform(lines, std::back_inserter(texts), &TerminalLine::text);
    return texts;
}

} // namespace

TerminalText::TerminalText(qint64 offset, const TerminalStyle& style)
    : m_style(style), m_offset(offset), m_lines{{.offset = offset}} {
    continueIn(m_lines.first(), m_style);
}

QList<TerminalLine> TerminalText::feedStyled(QByteArrayView bytes) {
    QByteArray joined;
    if (!m_cutCharacter.isEmpty()) {
        joined = m_cutCharacter.append(bytes);
        bytes = joined;
    }
    m_cutCharacter = bytes.last(cutCharacterSize(bytes)).toByteArray();
    bytes.chop(m_cutCharacter.size());
    while (!bytes.isEmpty()) {
        const char byte = bytes.front();
        if (m_state == State::Text && isPrintable(byte)) {
            const qsizetype taken = takeText(bytes);
            m_offset += taken;
            bytes = bytes.sliced(taken);
            continue;
        }
        ++m_offset;
        bytes = bytes.sliced(1);
        if (byte == kEscape) {
            m_state = State::Escape;
        } else if (m_state == State::Text || byte == '\n') { // a broken sequence costs one line at most
            m_state = State::Text;
            takeControl(byte);
        } else {
            takeSequenceByte(byte);
        }
    }
    const qsizetype count = m_lines.size() - 1 - m_highestClimb;
    if (count <= 0) {
        return {};
    }
    QList<TerminalLine> finished = std::exchange(m_lines, m_lines.sliced(count));
    finished.resize(count);
    m_row -= count;
    return finished;
}

QStringList TerminalText::feed(QByteArrayView bytes) {
    return textOf(feedStyled(bytes));
}

QStringList TerminalText::openLines() const {
    return textOf(m_lines);
}

/// Takes printable bytes from the start, as many as are sure to fit the line, and returns their number.
qsizetype TerminalText::takeText(QByteArrayView bytes) {
    if (m_column == Column::End && m_lines.at(m_row).text.size() >= kLongestLine) {
        m_lines[m_row].isBroken = true;
        moveDown();
    }
    if (m_column != Column::End) {
        clearLine();
        m_column = Column::End;
    }
    TerminalLine& line = m_lines[m_row];
    const QByteArrayView fitting = bytes.first(std::min(kLongestLine - line.text.size(), bytes.size()));
    qsizetype size = std::ranges::find_if_not(fitting, isPrintable) - fitting.begin();
    const qsizetype limit = std::min(size + kLongestCharacter - 1, bytes.size());
    while (size < limit && leadingOnes(bytes[size]) == 1) {
        ++size;
    }
    continueIn(line, m_style);
    line.text += QString::fromUtf8(bytes.first(size));
    return size;
}

void TerminalText::takeControl(char byte) {
    if (byte == '\n') {
        moveDown();
    } else if (byte == '\r') {
        m_column = Column::Returned;
    } else if (byte == '\b') {
        TerminalLine& line = m_lines[m_row];
        line.text.chop(!line.text.isEmpty() && line.text.back().isLowSurrogate() ? 2 : 1);
        continueIn(line, m_style);
    }
}

void TerminalText::takeSequenceByte(char byte) {
    const auto code = static_cast<uchar>(byte);
    if (m_state == State::Escape) {
        m_arguments = {TerminalArgument()};
        m_state = byte == '['   ? State::ControlSequence
                  : byte == ']' ? State::SystemCommand
                  : code < '0'  ? State::Escape
                                : State::Text;
    } else if (m_state == State::SystemCommand) {
        m_state = byte == '\a' ? State::Text : m_state;
    } else if (code >= '@') {
        if (std::exchange(m_state, State::Text) == State::ControlSequence) {
            obey(byte);
        }
    } else if (code >= '<' || m_arguments.size() > kMostArguments) {
        m_state = State::PrivateSequence;
    } else if (byte == ';' || byte == ':') {
        m_arguments.append({.isTied = byte == ':'});
    } else if (code >= '0') {
        int& value = m_arguments.last().value;
        value = std::min(10 * value + (byte - '0'), kLargestArgument);
    }
}

void TerminalText::obey(char command) {
    const int argument = m_arguments.first().value;
    if (command == 'm') {
        m_style.apply({m_arguments.cbegin(), m_arguments.cend()});
    } else if (command == 'A' || command == 'F') {
        const qsizetype wanted = m_row - std::max(argument, 1);
        m_highestClimb = std::clamp<qsizetype>(m_lines.size() - 1 - wanted, m_highestClimb, kScreenRows);
        m_row = std::max<qsizetype>({wanted, m_lines.size() - 1 - kScreenRows, 0});
        m_column = Column::Returned;
    } else if (command == 'G' && argument <= 1) {
        m_column = Column::Returned;
    } else if (command == 'K' && (argument == 2 || m_column != Column::End)) {
        clearLine();
    }
}

void TerminalText::clearLine() {
    TerminalLine& line = m_lines[m_row];
    line = {.offset = line.offset, .isRedrawn = line.isRedrawn || m_column != Column::StartOfLine};
}

void TerminalText::moveDown() {
    if (++m_row == m_lines.size()) {
        continueIn(m_lines.emplace_back(TerminalLine{.offset = m_offset}), m_style);
    }
    m_column = Column::StartOfLine;
}

} // namespace stepwatch

#include "models/formats/terminal_text.h"

namespace stepwatch {
namespace {

constexpr char16_t kEscape = 0x1b;
constexpr int kScreenRows = 100;

} // namespace

QStringList TerminalText::feed(QByteArrayView bytes) {
    const QString text = m_decoder(bytes);
    for (const QChar character : text) {
        if (character == kEscape) {
            m_state = State::Escape;
            m_argument = 0;
        } else if (m_state == State::Text || character == u'\n') { // a broken sequence costs one line at most
            m_state = State::Text;
            addText(character);
        } else if (m_state == State::Escape) {
            m_state = character == u'['   ? State::ControlSequence
                      : character == u']' ? State::SystemCommand
                      : character < u'0'  ? State::Escape
                                          : State::Text;
        } else if (m_state == State::SystemCommand) {
            m_state = character == u'\a' ? State::Text : m_state;
        } else if (character.isDigit()) {
            m_argument = std::min(10 * m_argument + character.digitValue(), kScreenRows);
        } else if (character >= u'@') {
            obey(character);
            m_state = State::Text;
        }
    }
    const qsizetype count = std::max<qsizetype>(m_lines.size() - 1 - m_highestClimb, 0);
    QStringList finished = m_lines.first(count);
    m_lines.remove(0, count);
    m_row -= count;
    return finished;
}

void TerminalText::addText(QChar character) {
    if (character == u'\n') {
        moveDown();
    } else if (character == u'\r') {
        m_isAtLineStart = true;
    } else if (character == u'\b') {
        m_lines[m_row].chop(1);
    } else if (character >= u' ' || character == u'\t') {
        if (!m_isAtLineStart && m_lines[m_row].size() >= kLongestLine && !character.isLowSurrogate()) {
            moveDown();
        }
        if (std::exchange(m_isAtLineStart, false)) {
            m_lines[m_row].clear();
        }
        m_lines[m_row] += character;
    }
}

void TerminalText::moveDown() {
    if (++m_row == m_lines.size()) {
        m_lines.emplace_back();
    }
    m_isAtLineStart = true;
}

void TerminalText::obey(QChar command) {
    if (command == u'A' || command == u'F') {
        const qsizetype wanted = m_row - std::max(m_argument, 1);
        m_highestClimb = std::clamp<qsizetype>(m_lines.size() - 1 - wanted, m_highestClimb, kScreenRows);
        m_row = std::max<qsizetype>({wanted, m_lines.size() - 1 - kScreenRows, 0});
        m_isAtLineStart = true;
    } else if (command == u'K' && (m_argument == 2 || m_isAtLineStart)) {
        m_lines[m_row].clear();
    }
}

} // namespace stepwatch

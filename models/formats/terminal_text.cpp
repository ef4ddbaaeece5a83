#include "models/formats/terminal_text.h"

namespace stepwatch {

QStringList TerminalText::feed(QByteArrayView bytes) {
    constexpr char16_t kEscape = 0x1b;
    QStringList finished;
    const QString text = m_decoder(bytes);
    for (const QChar character : text) {
        if (character == kEscape) {
            m_state = State::Escape;
        } else if (m_state == State::Text || character == u'\n') { // a broken sequence costs one line at most
            m_state = State::Text;
            addText(character, finished);
        } else if (m_state == State::Escape) {
            m_state = character == u'['   ? State::ControlSequence
                      : character == u']' ? State::SystemCommand
                      : character < u'0'  ? State::Escape
                                          : State::Text;
        } else if (m_state == State::ControlSequence ? character >= u'@' : character == u'\a') {
            m_state = State::Text;
        }
    }
    return finished;
}

void TerminalText::addText(QChar character, QStringList& finished) {
    if (character == u'\n') {
        finished << std::exchange(m_line, {});
    } else if (character == u'\r') {
        m_isAtLineStart = true;
    } else if (character == u'\b') {
        m_line.chop(1);
    } else if (character >= u' ' || character == u'\t') {
        if (std::exchange(m_isAtLineStart, false)) {
            m_line.clear();
        }
        if (m_line.size() >= kLongestLine && !character.isLowSurrogate()) {
            finished << std::exchange(m_line, {});
        }
        m_line += character;
    }
}

} // namespace stepwatch

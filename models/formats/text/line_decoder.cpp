#include "models/formats/text/line_decoder.h"

namespace stepwatch {

Decoder::Progress LineDecoder::decode(std::string_view bytes, qint64 offset) {
    constexpr std::size_t kLongestWait = std::size_t{200} * 1024;
    if (offset == 0) {
        m_encoding = TextEncoding::ofFile(bytes);
    }
    std::size_t begin = 0;
    for (std::size_t end = 0; !isForeign() && (end = findLineEnd(bytes, begin)) != std::string_view::npos;
         begin = end) {
        const qint64 place = offset + static_cast<qint64>(begin);
        const bool mayBeBulk = m_encoding.unitSize() == 1 && m_held.empty() && !m_isInLongLine;
        if (const std::size_t taken = mayBeBulk ? takeInBulk(bytes.substr(begin), place) : 0; taken > 0) {
            end = begin + taken;
        } else {
            takeLine(bytes.substr(begin, end - begin), place);
        }
    }
    const std::size_t unit = m_encoding.unitSize();
    if (const std::size_t rest = (bytes.size() - begin) / unit * unit; rest > kLongestWait) {
        // One letter is left, so that a last line without its end is still offered to decodeRest().
        const std::size_t taken = rest - unit;
        m_held.append(bytes.substr(begin, taken));
        begin += taken;
        if (m_isInLongLine || std::ssize(m_held) > kLongestLine) {
            if (isKnownLog()) {
                reportDamage({offset + static_cast<qint64>(begin) - std::ssize(m_held), std::ssize(m_held),
                              tr("the line is too long")});
            }
            m_held = {};
            m_isInLongLine = true;
        }
    }
    return {static_cast<qint64>(begin)};
}

void LineDecoder::takeLines(std::string_view bytes, qint64 offset) {
    for (std::size_t begin = 0, end = 0; (end = findLineEnd(bytes, begin)) != std::string_view::npos;
         begin = end) {
        takeLine(bytes.substr(begin, end - begin), offset + static_cast<qint64>(begin));
    }
}

bool LineDecoder::decodeRest(std::string_view bytes, qint64 offset) {
    if (!isWhole(textOf(m_held + std::string(bytes)))) {
        return false;
    }
    takeLine(bytes, offset);
    return true;
}

std::size_t LineDecoder::findLineEnd(std::string_view bytes, std::size_t from) const {
    const std::size_t unit = m_encoding.unitSize();
    // find_first_of would call memchr for each byte.
    for (std::size_t at = from; at < bytes.size(); ++at) {
        if (bytes[at] != '\n' && bytes[at] != '\r') {
            continue;
        }
        const std::size_t begin = at / unit * unit;
        if (unit == 1 || (begin + unit <= bytes.size() &&
                          m_encoding.decode(bytes.substr(begin, unit)) == QLatin1Char(bytes[at]))) {
            return begin + unit;
        }
    }
    return std::string_view::npos;
}

QString LineDecoder::textOf(std::string_view bytes) const {
    QString text = m_encoding.decodeLine(bytes);
    text.chop(text.endsWith(u'\n') || text.endsWith(u'\r') ? 1 : 0);
    return text;
}

void LineDecoder::takeLine(std::string_view bytes, qint64 offset) {
    std::string joined = std::exchange(m_held, {});
    m_lineOffset = offset - std::ssize(joined);
    if (!joined.empty()) {
        bytes = joined.append(bytes);
    }
    m_lineLength = std::ssize(bytes);
    const QString line = textOf(bytes);
    if (std::exchange(m_isInLongLine, false) || m_lineLength > kLongestLine) {
        if (isKnownLog()) {
            reportDamage(damageOfLine(tr("the line is too long")));
        }
    } else if (!line.contains(QChar(0))) {
        QStringView(line).trimmed().isEmpty() ? addBlankLine(line) : addLine(line);
    } else if (isKnownLog()) {
        reportDamage(damageOfLine(tr("the line is partly zeros")));
    }
}

} // namespace stepwatch

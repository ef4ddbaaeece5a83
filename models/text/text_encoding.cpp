#include "models/text/text_encoding.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace stepwatch {

TextEncoding TextEncoding::ofFile(QByteArrayView start) {
    // Qt tells UTF-16 and UTF-32 without a mark by the zeros around the first character, which it must be
    // given.
    const QByteArray letters =
        start.first(std::min<qsizetype>(start.size(), 4)).toByteArray().replace('\0', QByteArrayView());
    const char16_t first = letters.isEmpty() ? 0 : static_cast<uchar>(letters.front());
    return TextEncoding(QStringConverter::encodingForData(start, first).value_or(QStringConverter::Utf8));
}

std::size_t TextEncoding::unitSize() const {
    const bool isUtf16 = m_name == QStringConverter::Utf16LE || m_name == QStringConverter::Utf16BE;
    return m_name == QStringConverter::Utf8 ? 1 : isUtf16 ? 2 : 4;
}

QString TextEncoding::decode(QByteArrayView bytes) const {
    return QStringDecoder(m_name, QStringConverter::Flag::Stateless)(bytes);
}

QString TextEncoding::decodeLine(QByteArrayView bytes) const {
    // This is a rule and not a guess. The detectors of uchardet and ICU take some valid UTF-8, such as a
    // header with `µs`, for a legacy encoding.
    const bool isLatin1 = m_name == QStringConverter::Utf8 && !bytes.isValidUtf8();
    return TextEncoding(isLatin1 ? QStringConverter::Latin1 : m_name).decode(bytes);
}

QByteArray TextEncoding::encode(QStringView text) const {
    return QStringEncoder(m_name)(text);
}

} // namespace stepwatch

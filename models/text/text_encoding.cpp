#include "models/text/text_encoding.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <uniconv.h>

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
    if (m_name != QStringConverter::Utf8) {
        return decode(bytes);
    }
    // Without a character after it, the library would drop a last `é` as the start of a UTF-8 sequence.
    const QByteArray ended = bytes.toByteArray() + '\n';
    std::size_t length = 0;
    // This is its name for "UTF-8, or else Latin-1". The statistical detectors of uchardet and ICU take some
    // valid UTF-8, such as a header with `µs`, for a legacy encoding.
    const std::unique_ptr<std::uint16_t, decltype(&std::free)> units(
        u16_conv_from_encoding("autodetect_utf8", iconveh_question_mark, ended.data(), ended.size(), nullptr,
                               nullptr, &length),
        &std::free);
    Q_CHECK_PTR(units);
    const QStringView text(units.get(), static_cast<qsizetype>(length) - 1);
    return text.sliced(text.startsWith(QChar::ByteOrderMark) ? 1 : 0).toString();
}

QByteArray TextEncoding::encode(QStringView text) const {
    return QStringEncoder(m_name)(text);
}

} // namespace stepwatch

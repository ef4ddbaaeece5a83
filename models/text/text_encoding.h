#pragma once

#include <QByteArrayView>
#include <QStringConverter>

namespace stepwatch {

/// How the bytes of a user's file spell its text. Logs and configs both turn bytes into text through this
/// class.
class TextEncoding {
public:
    /// Plain UTF-8.
    TextEncoding() = default;
    /// Of the file that begins with `start`. Only its first four bytes count, so a log that grows keeps its
    /// encoding. UTF-16 and UTF-32 need no byte-order mark if the text begins with an ASCII character.
    static TextEncoding ofFile(QByteArrayView start);

    QStringConverter::Encoding name() const { return m_name; }
    /// The bytes of an ASCII character: 1, 2 or 4.
    std::size_t unitSize() const;

    /// Leaves out a byte-order mark. Bytes that do not fit the encoding become U+FFFD.
    QString decode(QByteArrayView bytes) const;
    /// For one line of a log, which may also be Latin-1, as a spreadsheet on Windows saves it.
    QString decodeLine(QByteArrayView bytes) const;
    QByteArray encode(QStringView text) const;

private:
    explicit TextEncoding(QStringConverter::Encoding name) : m_name(name) {}

    QStringConverter::Encoding m_name = QStringConverter::Utf8;
};

} // namespace stepwatch

#pragma once

#include "models/base/result.h"
#include "models/config/problem.h"

#include <QStringConverter>

namespace stepwatch {

struct ConfigKind;

/// A file's text, with what it takes to write that text back the way it came.
class ConfigFile {
public:
    /// Takes UTF-8, UTF-16 and UTF-32. An error gives the line and column of the first byte that is not text.
    static Result<ConfigFile> decode(const QByteArray& bytes);
    /// Blocks. An error names the file.
    static Result<ConfigFile> read(const QString& path);

    const QByteArray& bytes() const { return m_bytes; }
    /// Without a byte-order mark, and with `\n` for every line end.
    const QString& text() const { return m_text; }
    QStringConverter::Encoding encoding() const { return m_encoding; }
    bool hasByteOrderMark() const { return m_hasByteOrderMark; }

    /// In the same encoding. Each line that stays keeps its line end, and a new one gets the most common.
    ConfigFile withText(const QString& text) const;
    ConfigFile asPlainUtf8() const;

private:
    QString withLineEnds(const QString& text) const;
    void encode();

    QByteArray m_bytes;
    QString m_text;
    /// With its line ends as they are in the file.
    QString m_rawText;
    QStringConverter::Encoding m_encoding = QStringConverter::Utf8;
    bool m_hasByteOrderMark = false;
};

/// A warning if the program that reads this kind of file would refuse its encoding.
Problems checkEncoding(const ConfigFile& file, const ConfigKind& kind);

} // namespace stepwatch

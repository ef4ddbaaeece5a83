#pragma once

#include "models/base/result.h"
#include "models/text/json.h"
#include "models/text/text_encoding.h"

#include <QStringConverter>

namespace stepwatch {

/// A file's text, with what it takes to write that text back the way it came.
class ConfigFile {
public:
    /// Takes UTF-8, UTF-16 and UTF-32. An error gives the line and column of the first byte that is not text.
    static Result<ConfigFile> decode(const QByteArray& bytes);
    /// Blocks. An error names the file.
    static Result<ConfigFile> read(const QString& path);
    /// In plain UTF-8.
    static ConfigFile ofText(const QString& text) { return ConfigFile().withText(text); }

    const QByteArray& bytes() const { return m_bytes; }
    /// Without a byte-order mark, and with `\n` for every line end.
    const QString& text() const { return m_text; }
    QStringConverter::Encoding encoding() const { return m_encoding.name(); }
    bool hasByteOrderMark() const { return m_hasByteOrderMark; }

    /// In the same encoding. Each line that stays keeps its line end, and a new one gets the most common.
    ConfigFile withText(const QString& text) const;
    ConfigFile asPlainUtf8() const;

private:
    bool endsLinesWithReturnAlone() const;
    QString withLineEnds(const QString& text) const;
    void encode();

    QByteArray m_bytes;
    QString m_text;
    /// With its line ends as they are in the file.
    QString m_rawText;
    TextEncoding m_encoding;
    bool m_hasByteOrderMark = false;
};

/// These four block, and their errors name the file.
Result<QByteArray> readConfigFile(const QString& path);
/// Atomic: after a failure the old file is whole. Keeps its permissions, and writes through a symlink.
Result<> writeConfigFile(const QByteArray& bytes, const QString& path);
Result<Json> loadJson(const QString& path);
Result<> saveJson(const Json& value, const QString& path);

/// In any encoding that ConfigFile takes. An error gives file, line, column and cause.
Result<Json> parseJson(const QByteArray& bytes, const QString& fileName);

} // namespace stepwatch

#include "models/text/config_file.h"

#include "models/base/tr.h"
#include "models/text/json_text.h"

#include <QFileInfo>
#include <QSaveFile>

using namespace Qt::StringLiterals;

namespace stepwatch {

Result<ConfigFile> ConfigFile::decode(const QByteArray& bytes) {
    ConfigFile file;
    file.m_encoding = TextEncoding::ofFile(bytes);
    file.m_hasByteOrderMark = bytes.startsWith(file.m_encoding.encode(u"\ufeff"));
    file.m_rawText = file.m_encoding.decode(bytes);
    file.m_text = QString(file.m_rawText).replace("\r\n"_L1, "\n"_L1);
    if (file.endsLinesWithReturnAlone()) {
        file.m_text.replace(u'\r', u'\n');
    }
    file.encode();
    if (file.m_bytes == bytes) {
        return file;
    }
    const QString cause = Tr::tr("the text is not %1")
                              .arg(QLatin1StringView(QStringConverter::nameForEncoding(file.encoding())));
    return failure(
        syntaxErrorAt(file.m_text, file.m_text.indexOf(QChar::ReplacementCharacter), cause).value().message);
}

Result<ConfigFile> ConfigFile::read(const QString& path) {
    return readConfigFile(path).and_then([&path](const QByteArray& bytes) {
        return decode(bytes).map_error(
            [&path](const Error& error) { return error.reworded(u"%1: %2"_s.arg(path, error.message)); });
    });
}

ConfigFile ConfigFile::withText(const QString& text) const {
    ConfigFile file = *this;
    if (text != m_text) {
        file.m_text = text;
        file.m_rawText = withLineEnds(text);
        file.encode();
    }
    return file;
}

ConfigFile ConfigFile::asPlainUtf8() const {
    ConfigFile file = *this;
    file.m_encoding = TextEncoding();
    file.m_hasByteOrderMark = false;
    file.encode();
    return file;
}

bool ConfigFile::endsLinesWithReturnAlone() const {
    return m_rawText.contains(u'\r') && !m_rawText.contains(u'\n');
}

QString ConfigFile::withLineEnds(const QString& text) const {
    if (endsLinesWithReturnAlone()) {
        return QString(text).replace(u'\n', u'\r');
    }
    const qsizetype returnCount = m_rawText.size() - m_text.size();
    if (returnCount == 0) {
        return text;
    }
    QHash<QString, QList<bool>> hadReturn;
    for (const QString& line : m_rawText.left(m_rawText.lastIndexOf(u'\n')).split(u'\n')) {
        const bool hasReturn = line.endsWith(u'\r');
        hadReturn[line.chopped(hasReturn ? 1 : 0)] << hasReturn;
    }
    const bool isReturnUsual = 2 * returnCount >= m_text.count(u'\n');
    QStringList lines = text.split(u'\n');
    for (qsizetype i = 0; i < lines.size() - 1; ++i) {
        QList<bool>& known = hadReturn[lines[i]];
        if (known.isEmpty() ? isReturnUsual : known.takeFirst()) {
            lines[i] += u'\r';
        }
    }
    return lines.join(u'\n');
}

void ConfigFile::encode() {
    const QString marked = m_hasByteOrderMark ? QChar(QChar::ByteOrderMark) + m_rawText : m_rawText;
    m_bytes = m_encoding.encode(marked);
}

Result<QByteArray> readConfigFile(const QString& path) {
    constexpr qint64 kMaxBytes = kMostConfigMegabytes << 20;
    if (QFileInfo(path).isDir()) {
        return failure(Tr::tr("%1 is a folder, not a file.").arg(path));
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(kMaxBytes + 1) : QByteArray();
    if (!file.isOpen() || file.error() != QFile::NoError) {
        return failure(Tr::tr("Cannot read %1: %2").arg(path, file.errorString()));
    }
    if (bytes.size() > kMaxBytes) {
        return failure(Tr::tr("%1 is too large for a config: over %2 MB.")
                           .arg(path, QString::number(kMostConfigMegabytes)));
    }
    return bytes;
}

Result<Json> loadJson(const QString& path) {
    return readConfigFile(path).and_then([&path](const QByteArray& bytes) { return parseJson(bytes, path); });
}

Result<> saveJson(const Json& value, const QString& path) {
    return writeConfigFile(formatJson(value).toUtf8() + '\n', path);
}

Result<> writeConfigFile(const QByteArray& bytes, const QString& path) {
    QSaveFile file(path);
    // Flushed by hand, because commit() renames the file even when its own flush finds the disk full.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit()) {
        return failure(Tr::tr("Cannot write %1: %2").arg(path, file.errorString()));
    }
    return {};
}

Result<Json> parseJson(const QByteArray& bytes, const QString& fileName) {
    return ConfigFile::decode(bytes)
        .and_then([](const ConfigFile& file) {
            return parseJsonText(file.text()).map_error([](const SyntaxError& error) {
                return Error{error.message};
            });
        })
        .map_error([&fileName](const Error& error) {
            return error.reworded(u"%1: %2"_s.arg(fileName, error.message));
        });
}

} // namespace stepwatch

#include "models/platform/file_names.h"

namespace stepwatch {
namespace {

constexpr char16_t kEscapedByte = 0xdc00;
constexpr uchar kFirstBeyondAscii = 0x80;

} // namespace

QString decodeFileName(const QByteArray& bytes) {
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    QString name;
    for (const char letter : bytes) {
        const auto byte = static_cast<uchar>(letter);
        name += QChar(byte < kFirstBeyondAscii ? byte : kEscapedByte + byte);
    }
    return name;
}

QByteArray encodeFileName(const QString& name) {
    QByteArray bytes;
    qsizetype copied = 0;
    for (qsizetype i = 0; i < name.size(); ++i) {
        if (name[i].isLowSurrogate() && (i == 0 || !name[i - 1].isHighSurrogate())) {
            bytes +=
                QStringView(name).sliced(copied, i - copied).toUtf8() + static_cast<char>(name[i].cell());
            copied = i + 1;
        }
    }
    return bytes + QStringView(name).sliced(copied).toUtf8();
}

} // namespace stepwatch

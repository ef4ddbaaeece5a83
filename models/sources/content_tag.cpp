#include "models/sources/content_tag.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace stepwatch {
namespace {

/// Never 0.
quint64 tagOfDigest(const QByteArray& md5) {
    return qFromLittleEndian<quint64>(md5.constData()) | 1;
}

} // namespace

quint64 contentTagOfEtag(QByteArray etag) {
    constexpr qsizetype kDigestBytes = 16;
    const QByteArray digest = QByteArray::fromHex(etag.replace('"', ""));
    return etag.isEmpty()                                                      ? 0
           : digest.size() == kDigestBytes && digest.toHex() == etag.toLower() ? tagOfDigest(digest)
                                                                               : contentTagOfBytes(etag);
}

quint64 contentTagOfBytes(QByteArrayView content) {
    return tagOfDigest(QCryptographicHash::hash(content, QCryptographicHash::Md5));
}

} // namespace stepwatch

#pragma once

#include <QByteArray>

namespace stepwatch {

/// An Entry::contentTag. Most stores make an ETag of the content's MD5, and the two functions then agree.
quint64 contentTagOfEtag(QByteArray etag);
quint64 contentTagOfBytes(QByteArrayView content);

} // namespace stepwatch

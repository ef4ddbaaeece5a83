#pragma once

#include <QByteArrayView>

namespace stepwatch {

/// CRC-32C of less than 2 GB. With the result for what lies before them, it is that of all the bytes.
quint32 crc32c(QByteArrayView bytes, quint32 before = 0);

} // namespace stepwatch

#include "models/base/checksum.h"

#include <isa-l/crc.h>

namespace stepwatch {

quint32 crc32c(QByteArrayView bytes, quint32 before) {
    // It picks the processor's fastest way at run time, and only reads the buffer.
    auto* data = reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));
    return ~crc32_iscsi(data, static_cast<int>(bytes.size()), ~before);
}

} // namespace stepwatch

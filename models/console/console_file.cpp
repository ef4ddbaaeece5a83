#include "models/console/console_file.h"

#include "models/base/tr.h"

namespace stepwatch {

Result<QByteArray> ConsoleFile::read(qint64 begin, qint64 end) const {
    begin = std::max<qint64>(begin, 0);
    const qint64 length = std::min(end, size) - begin;
    if (length <= 0) {
        return QByteArray();
    }
    Result<QByteArray> bytes =
        source->readOne({path, begin, length,
                         length > 2 * limits.pageBytes ? ByteRange::Use::Passing : ByteRange::Use::Once});
    if (bytes && bytes->size() != length) {
        return failure(Tr::tr("%1 became shorter while it was read.").arg(path));
    }
    return bytes;
}

} // namespace stepwatch

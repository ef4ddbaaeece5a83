#include "models/watch/cache/cache_index.h"

#include "models/base/checksum.h"

#include <QDataStream>
#include <QIODevice>

namespace stepwatch {
namespace {

/// Calls `take` with each field, and `resize` before those of a list.
template <class Index>
void forFields(Index& index, const auto& take, const auto& resize) {
    auto& [offset, checksum, checksumOfEnd, stamp, decoderState] = index.place;
    take(offset, checksum, checksumOfEnd, stamp.size, stamp.modifiedNs, stamp.changedNs, stamp.identity,
         decoderState, index.pointsFile, index.finishedBundles);
    resize(index.series);
    for (auto& series : index.series) {
        take(series.key, series.expectsOrder, series.lead);
    }
    resize(index.bundles);
    for (auto& bundle : index.bundles) {
        take(bundle.offset, bundle.length, bundle.checksum);
    }
}

QByteArray sealOf(QByteArrayView bytes) {
    return QByteArray::number(crc32c(bytes), 16).rightJustified(8, '0');
}

} // namespace

QByteArray CacheIndex::toBytes() const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    forFields(
        *this, [&out](const auto&... fields) { (out << ... << fields); },
        [&out](const auto& list) { out << qint64{list.size()}; });
    return bytes + sealOf(bytes);
}

std::optional<CacheIndex> CacheIndex::fromBytes(const QByteArray& bytes) {
    const qsizetype length = bytes.size() - sealOf({}).size();
    if (length <= 0 || !bytes.endsWith(sealOf(QByteArrayView(bytes).first(length)))) {
        return std::nullopt;
    }
    CacheIndex index;
    QDataStream in(bytes);
    forFields(
        index, [&in](auto&... fields) { (in >> ... >> fields); },
        [&in](auto& list) {
            qint64 count = 0;
            in >> count;
            list.resize(count);
        });
    return index;
}

} // namespace stepwatch

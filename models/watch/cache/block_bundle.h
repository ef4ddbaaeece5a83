#pragma once

#include "models/store/point_block.h"

#include <QByteArray>

#include <vector>

/// Blocks as the cache stores them, in this machine's byte order: their number, each one's series and head,
/// and then their bodies.
namespace stepwatch::bundle {

struct Member {
    /// An index into the list of the log's series.
    quint64 series = 0;
    BlockPtr block;
};

/// What one takes in a bundle.
qsizetype bytesOf(const PointBlock& block);
/// Into `bytes`, whose memory is used again.
void pack(std::span<const Member> members, QByteArray& bytes);
/// `bytes` must be what pack() gave. The blocks' bodies lie in `lasting`, which has the same bytes and is not
/// read here.
std::vector<Member> unpack(QByteArrayView bytes, const PointBlock::Body& lasting);

} // namespace stepwatch::bundle

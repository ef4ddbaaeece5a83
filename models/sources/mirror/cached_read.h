#pragma once

#include "models/sources/mirror/byte_cache.h"

namespace stepwatch {

/// Reads `ranges` of the files that `entries` describe, taking from the cache what it has and from `origin`
/// the rest, in one batch. With no `origin`, or when that is unreachable, the cache alone has to do.
///
/// What is fetched overlaps what is kept, and must agree with it. So a file that was written anew is noticed
/// whatever its name, inode and size say.
std::vector<Result<QByteArray>> readThroughCache(std::span<const ByteRange> ranges,
                                                 std::span<const Entry> entries, ByteCache& cache,
                                                 const Source* origin, const std::stop_token& stop);

} // namespace stepwatch

#pragma once

#include "models/sources/remote/byte_cache.h"

namespace stepwatch {

/// Reads `ranges` of the files that `entries` describe, taking from the cache what it has and from `far` the
/// rest, in one batch. With no `far`, or when it fails for want of a link, the cache alone has to do.
///
/// What is fetched overlaps what is kept, and must agree with it. So a file that was written anew is noticed
/// whatever its name, inode and size say.
std::vector<Result<QByteArray>> readThroughCache(std::span<const ByteRange> ranges,
                                                 std::span<const Entry> entries, ByteCache& cache,
                                                 const Source* far);

} // namespace stepwatch

#pragma once

#include "models/formats/events/step_index.h"
#include "models/watch/changes.h"

namespace stepwatch {

/// How to read a file without fetching the large tensors in it.
struct Outline {
    std::vector<IndexedTensor> tensors;
    /// What lies before each of them, and last what lies after them all. Some are empty.
    std::vector<ByteRange> rest;
};

enum class IndexState { None, Expected, Present };

/// None too for a file so small that its index would save nothing. It asks only for what a listing tells.
IndexState indexStateOf(const Source& source, const FoundFile& file);

/// Reads the indexes of the files in one batch. Nothing for a file whose index is of no use.
std::vector<Result<std::optional<Outline>>> readOutlines(const Source& source,
                                                         std::span<const FoundFile* const> files);

} // namespace stepwatch

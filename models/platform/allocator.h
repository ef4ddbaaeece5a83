#pragma once

namespace stepwatch {

/// Sets the allocator up for series, which grow in many small blocks. Call it first.
void tuneAllocator();

} // namespace stepwatch

#pragma once

namespace stepwatch {

/// Sets the allocator up for series, which grow in many small blocks. Call it first.
void tuneAllocator();
/// Gives the free pages of all threads' heaps back to the system. It takes milliseconds.
void releaseFreeMemory();

} // namespace stepwatch

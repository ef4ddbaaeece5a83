#pragma once

#include <atomic>

namespace stepwatch {

/// Orders what this thread has done before what the next caller does. Qt's own locks do that for the tasks of
/// a pool, but the thread sanitizer cannot see them, and would take all that a task reads for a race.
inline void handOver() {
    static std::atomic<unsigned> handovers = 0;
    ++handovers;
}

} // namespace stepwatch

#pragma once

namespace stepwatch {

/// With OMP_PROC_BIND or the like set, OpenMP, which comes with muparser, binds the process to one CPU while
/// it is loaded. Every job would inherit that. Call this before any thread starts.
void restoreCpuAffinity();

} // namespace stepwatch

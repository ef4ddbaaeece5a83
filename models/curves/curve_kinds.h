#pragma once

namespace stepwatch {

/// The two times are in milliseconds.
enum class XAxis { Steps, RelativeTime, WallTime, Metric };

/// What is shaded around the mean of a group of runs.
enum class Band { Range, Deviation };

} // namespace stepwatch

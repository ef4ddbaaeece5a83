#pragma once

#include "models/watch/run_snapshot.h"

namespace stepwatch {

/// In seconds. For a launched run it is the time that its job ran, over all attempts and without any wait in
/// a queue. For any other it is the time from its first point to its last.
std::optional<double> durationOf(const RunSnapshot& run);

} // namespace stepwatch

#pragma once

#include "models/performance/devices.h"

namespace stepwatch {

/// Its names must not be taken for our sampler's: its `network.sent` is a total, and ours a rate.
bool isWandbReading(const SampleKey& key);

/// Nothing for the sample of another tool, and for one that no chart shows.
std::optional<Reading> wandbReadingOf(const SampleKey& key);

} // namespace stepwatch

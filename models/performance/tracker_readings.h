#pragma once

#include "models/performance/devices.h"

namespace stepwatch {

/// Its names must not be taken for our sampler's: its `network.sent` is a total, and ours a rate.
bool isWandbReading(const SampleKey& key);

/// Adds what a tracker has sampled, in our units, to the devices by host and name. A tracker samples seldom,
/// and may call the host by another name, so its GPUs count only if there are none yet, and so does the rest
/// of its machine.
void addTrackerReadings(const RunData& data, std::map<std::pair<QString, QString>, Device>& devices);

} // namespace stepwatch

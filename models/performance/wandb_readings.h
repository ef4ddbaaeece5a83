#pragma once

#include "models/performance/devices.h"

namespace stepwatch {

/// Its names must not be taken for our sampler's: its `network.sent` is a total, and ours a rate.
bool isWandbReading(const SampleKey& key);

/// Adds them to the devices by host and name. W&B samples seldom, and may call the host by another name, so
/// its GPUs count only if there are none yet, and so does the rest of its machine.
void addWandbReadings(const RunData& data, std::map<std::pair<QString, QString>, Device>& devices);

} // namespace stepwatch

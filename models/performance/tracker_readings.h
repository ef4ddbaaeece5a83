#pragma once

#include "models/performance/devices.h"

namespace stepwatch {

/// Adds what MLflow, Trackio or DVCLive has sampled, in our units, to the devices by host and name. A tracker
/// samples seldom, so its GPUs count only if there are none yet, and so does the rest of its machine.
void addTrackerReadings(const RunData& data, std::map<std::pair<QString, QString>, Device>& devices);

} // namespace stepwatch

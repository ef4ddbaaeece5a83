#pragma once

#include "models/launch/journal.h"

#include <chrono>

namespace stepwatch {

/// Ends everything that a local run started, except its start script: SIGTERM, then after `grace` SIGKILL.
/// Returns the processes that survived even that.
std::vector<ProcessId> endProcessTree(const Journal& journal, std::chrono::milliseconds grace);

/// Does nothing if the pid now belongs to another process.
void sendSignal(const ProcessId& process, int number);

} // namespace stepwatch

#pragma once

#include "models/hosts/script.h"
#include "models/launch/copy_plan.h"

namespace stepwatch {

/// Adds what carries the transfer out. The script must be in a run's folder, with the archive as its input.
void addUnpacking(Script& script, const Transfer& transfer);

} // namespace stepwatch

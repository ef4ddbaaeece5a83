#pragma once

#include "models/launch/launch_plan.h"

namespace stepwatch {

/// Hands the installed runs to `sbatch`, and removes them again if it refuses. Blocks.
Result<> submitToSlurm(const LaunchPlan& plan, const QList<Location>& folders);

} // namespace stepwatch

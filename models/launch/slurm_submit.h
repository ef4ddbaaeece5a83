#pragma once

#include "models/launch/launch_plan.h"

namespace stepwatch {

/// Hands the installed runs to `sbatch`, and removes them again if it refuses. `folders` are theirs, with the
/// host.
Result<> submitToSlurm(const LaunchPlan& plan, const QStringList& folders);

} // namespace stepwatch

#pragma once

#include "models/launch/launch_plan.h"

namespace stepwatch {

/// Writes a host's run folders, with the scripts, the git state and any copy of the working folder. Each
/// appears whole or not at all. `archive` is the packed working folder, or empty. Blocks.
Result<> installRuns(const LaunchPlan& plan, const HostPlan& host, const QString& archive);
/// Takes back what that wrote, as far as it can. Nothing may have been started.
void uninstallRuns(const LaunchPlan& plan, const HostPlan& host);

} // namespace stepwatch

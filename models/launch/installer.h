#pragma once

#include "models/launch/launch_plan.h"

namespace stepwatch {

/// Writes a host's run folders, with the scripts, the git state and any copy of the working folder. Each
/// appears whole or not at all. `host` is one of the plan's. Blocks.
Result<> installRuns(const LaunchPlan& plan, const HostPlan& host);
/// Takes back what that wrote, as far as it can. Nothing may have been started.
void uninstallRuns(const LaunchPlan& plan, const HostPlan& host);
/// The same for the members of a sweep from number `first` on, while the earlier ones go on.
void uninstallLaterRuns(const LaunchPlan& plan, std::size_t first);

} // namespace stepwatch

#pragma once

#include "models/launch/launch_plan.h"

namespace stepwatch {

/// Starts the script of each installed run on each of its hosts, detached from Stepwatch and from the link.
/// `folders` are those on the first host. Blocks.
Result<> startDirectly(const LaunchPlan& plan, const QList<Location>& folders);

} // namespace stepwatch

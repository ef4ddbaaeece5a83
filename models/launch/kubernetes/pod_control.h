#pragma once

#include "models/launch/launch_plan.h"

/// All of these block.
namespace stepwatch::kubernetes {

Result<> submitJob(const LaunchPlan& plan, const QList<Location>& folders);

enum class Urgency { WithGrace, AtOnce };
/// Leaves a request in each run's folder, which its pods look for. They all lie on one volume.
Result<> askPodsToStop(const std::vector<RunMarker>& markers, Urgency urgency);
/// The same for one run, and returns once that has ended.
Result<> stopPods(const RunMarker& marker, Urgency urgency);

/// For when the volume is out of reach, as with a quota that has no room for the reader. False if the run has
/// no Job of its own that goes on.
bool stopByDeletion(const Location& folder);

/// Deletes the run's Job if all its runs have ended, after noting in their folders what only it knows.
/// Returns whether this run has ended.
Result<bool> clearAwayJob(const RunMarker& marker);

} // namespace stepwatch::kubernetes

#pragma once

#include "models/launch/run_status.h"
#include "models/watch/run_snapshot.h"

namespace stepwatch {

/// The end that a tracker has recorded. Nothing while the run goes on, or if it was killed outright.
std::optional<RunStatus> recordedStatus(const TrackerFacts& facts);
/// The state of its launch, or else that end.
std::optional<RunStatus> statusOf(const RunSnapshot& run);

/// For people, a line for each fact that is known: the tracker, the project, the group and the tags.
QStringList describe(const TrackerFacts& facts);

} // namespace stepwatch

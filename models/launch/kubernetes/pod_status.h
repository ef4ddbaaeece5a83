#pragma once

#include "models/launch/kubernetes/cluster_view.h"
#include "models/launch/kubernetes/placement.h"
#include "models/launch/run_status.h"

namespace stepwatch::kubernetes {

struct PodStatus {
    RunStatus status;
    /// For a run that has ended: why, if that is not yet safe in its folder.
    Cause unnoted;
};

/// From the run's folder if that proves an end, and otherwise from the cluster. Blocks.
PodStatus readPodStatus(const Source& source, const RunMarker& marker);
/// Nothing unless the folder proves an end.
std::optional<RunStatus> readProvenEnd(const Source& source, const RunMarker& marker);
/// On this machine, so that the deletion of its pods does not pass for an eviction.
void noteStopByDeletion(const Location& folder);
std::vector<ByteRange> podStateRanges(const RunLayout& layout);

/// The run's Job. Nothing if it is gone. Fails while it goes on, if it was made for a folder in another
/// place.
Result<std::optional<Job>> jobOfRun(const RunMarker& marker);

} // namespace stepwatch::kubernetes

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
std::vector<ByteRange> podStateRanges(const RunLayout& layout);

/// The run's Job. Nothing if it is gone, or if the folder is only a copy of the one that the Job was made
/// for.
Result<std::optional<Job>> jobOfRun(const RunMarker& marker);

} // namespace stepwatch::kubernetes

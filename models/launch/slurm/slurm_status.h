#pragma once

#include "models/launch/run_marker.h"
#include "models/launch/run_status.h"

namespace stepwatch {

/// Empty until the job has been submitted.
QString readSlurmJobId(const Source& source, const RunLayout& layout);
/// Empty unless the job was sent to a cluster by name. Each counts its ids by itself.
QString readSlurmCluster(const Source& source, const RunLayout& layout);
/// What the folder cannot tell, it asks of Slurm. The folder alone tells how a job ended that had started.
RunStatus readSlurmStatus(const Source& source, const RunMarker& marker, const QString& jobId);
/// The ranges that those read, besides the journal.
std::vector<ByteRange> slurmStateRanges(const Source& source, const RunLayout& layout);

} // namespace stepwatch

#pragma once

#include "models/launch/run_marker.h"
#include "models/launch/run_status.h"

namespace stepwatch {

/// Empty until the job has been submitted.
QString readSlurmJobId(const Source& source, const RunLayout& layout);
/// What the folder cannot tell, it asks of Slurm. The folder alone tells how a job ended that had started.
RunStatus readSlurmStatus(const Source& source, const RunMarker& marker, const QString& jobId);
/// The ranges that those two read, besides the journal.
std::vector<ByteRange> slurmStateRanges(const Source& source, const RunLayout& layout);

} // namespace stepwatch

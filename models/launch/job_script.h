#pragma once

#include "models/launch/attachments.h"
#include "models/launch/host_report.h"
#include "models/launch/run_marker.h"

namespace stepwatch {

/// What one host needs to know to run its share of a run. Paths are as that host knows them.
struct JobSetting {
    const RunFile& file;
    const RunMarker& marker;
    const HostReport& report;
    const Attachments& attachments;
    QString workdir;
    /// How many GPUs each slot of a sweep takes. 0 if the run does not share the host that way.
    int gpusPerSlot = 0;
};

/// The files of one process. First its job.sh, which enters the folder, sets the variables and becomes the
/// command.
std::vector<Attachments::File> jobFilesFor(const JobSetting& setting, std::size_t process);

} // namespace stepwatch

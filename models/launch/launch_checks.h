#pragma once

#include "models/config/run/run_file.h"
#include "models/launch/host_report.h"

namespace stepwatch {

/// Whether the folder, the program and what the configs name exist, as far as they are on this machine. It
/// starts nothing and connects to nothing. Blocks.
Problems checkOnDisk(const RunFile& file);

/// A report for each host of the target. Logs in and runs the hosts' set-up lines, so only a launch may call
/// it.
Result<std::vector<HostReport>> surveyHosts(const RunFile& file);
/// Whether those hosts have what the run needs.
Problems checkAgainstHosts(const RunFile& file, const std::vector<HostReport>& reports);

/// As the job's shell will find it on this machine: from the workdir, and on the job's own PATH.
Result<QString> findProgram(const RunFile& file);
/// The GPUs that a run may use on a host, as CUDA_VISIBLE_DEVICES names them.
QStringList usableGpus(const RunFile& file, const HostReport& report);

} // namespace stepwatch

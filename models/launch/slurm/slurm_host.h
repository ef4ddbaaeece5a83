#pragma once

#include "models/config/run/run_file.h"
#include "models/launch/host_report.h"

namespace stepwatch {

// These read what `probe_slurm`, in host/slurm.sh, has put into a report.

struct SlurmPartition {
    QString name;
    bool isDefault = false;
    int nodes = 0;
    int idleNodes = 0;
    int mostGpus = 0;
    QString timeLimit;
};

std::vector<SlurmPartition> slurmPartitions(const HostReport& report);
/// A line for each partition, or why there is none.
QString describeSlurmHost(const HostReport& report);
/// Paths start at the run file.
Problems checkSlurmHost(const RunFile& file, const HostReport& report);

} // namespace stepwatch

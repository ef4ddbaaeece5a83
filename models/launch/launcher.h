#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

/// Writes a folder for each run of the file, starts their scripts detached or hands them to Slurm, and
/// returns the folders once the jobs have started or are waiting their turn. Blocks, so the GUI thread never
/// calls it.
Result<QStringList> launchRuns(const RunFile& file);

} // namespace stepwatch

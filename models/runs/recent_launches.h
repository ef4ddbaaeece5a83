#pragma once

#include "models/runs/listed_run.h"

namespace stepwatch {

/// The run files of the newest of these that differ in command, folder or host, with one for each sweep. They
/// come from the runs' own folders, so no command is stored a second time.
std::vector<RunFile> recentLaunchesAmong(const std::vector<ListedRun>& runs);

} // namespace stepwatch

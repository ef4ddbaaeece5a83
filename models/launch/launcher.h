#pragma once

#include "models/config/run/run_file.h"

/// Both functions block, so the GUI thread never calls them.
namespace stepwatch {

/// Writes a run folder under home::runsFolder(), starts its script detached, and returns the folder once the
/// job has started. The folder appears whole or not at all.
Result<QString> launchRun(const RunFile& file);

/// Returns once everything that the run started has ended. It works from any process, and executes nothing
/// from the folder. A run that has already ended is left as it is.
Result<> stopRun(const QString& folder);

} // namespace stepwatch

#pragma once

#include "models/config/run_file.h"
#include "models/launch/run_marker.h"

namespace stepwatch {

/// Everything that a launch will write, worked out without writing anything.
struct LaunchPlan {
    RunMarker marker;
    /// With its workdir resolved, and nothing that belongs to one attempt.
    RunFile runFile;
    /// Absent when the run has none.
    Json hookConfig;
    Json profilerConfig;
    /// A link to the profiler's folder that survives being lower-cased, when its own path would not.
    QString profilerAlias;
    /// Enters the folder, sets the variables and becomes the command.
    QString jobScript;
};

/// Whether the folder and the program exist. Blocks.
Problems checkOnDisk(const RunFile& file);

/// Fails with the errors of checkRunFile() and checkOnDisk().
Result<LaunchPlan> planLaunch(const RunFile& file);

} // namespace stepwatch

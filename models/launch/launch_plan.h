#pragma once

#include "models/launch/attachments.h"
#include "models/launch/run_marker.h"

namespace stepwatch {

/// Everything that a launch will write, worked out without writing anything.
struct LaunchPlan {
    RunMarker marker;
    /// With its workdir resolved, and nothing that belongs to one attempt.
    RunFile runFile;
    Attachments attachments;
    /// Enters the folder, sets the variables and becomes the command.
    QString jobScript;
};

/// Whether the folder, the program and what the configs name exist. Blocks.
Problems checkOnDisk(const RunFile& file);

/// Fails with the errors of checkRunFile() and checkOnDisk().
Result<LaunchPlan> planLaunch(const RunFile& file);

} // namespace stepwatch

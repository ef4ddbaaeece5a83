#pragma once

#include "models/config/run/run_file.h"
#include "models/launch/run_status.h"
#include "models/sources/source.h"

#include <QDateTime>

namespace stepwatch {

struct LaunchedRun {
    QString name;
    QDateTime created;
    RunStatus status;
    QString consolePath;

    bool operator==(const LaunchedRun&) const = default;
};

bool isRunFolder(const Listing& listing);

/// Only reads. A run counts as running only while the very process that it recorded is alive.
Result<LaunchedRun> readLaunchedRun(const Source& source, const QString& folder);

/// The run file that was launched, ready to launch again.
Result<RunFile> loadRunFileOf(const QString& folder);

} // namespace stepwatch

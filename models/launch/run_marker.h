#pragma once

#include "models/config/json.h"
#include "models/launch/run_layout.h"
#include "models/sources/source.h"

#include <QDateTime>

namespace stepwatch {

/// The content of stepwatch-run.json, which makes a folder a run folder.
struct RunMarker {
    QString name;
    QDateTime created;
    /// Of the latest attempt, on the host whose result is the run's.
    RunLayout layout;

    Json toJson() const;
};

Result<RunMarker> readRunMarker(const Source& source, const QString& folder);

} // namespace stepwatch

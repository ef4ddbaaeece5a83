#pragma once

#include "models/config/hook/hook_schedule.h"

namespace stepwatch {

struct RunData;

/// What a hook config would save of the tensors that an earlier run is known to have.
struct HookForecast {
    /// By collection, for each that is on.
    QHash<QString, QStringList> matches;
    /// Collections that the framework fills by role, whose tensors a name does not tell.
    QStringList unknowable;
    /// Of all the run's tensors.
    QStringList names;
    /// Wanted whole, but the earlier run saved only their reductions, so their size is not counted.
    qsizetype unsizedTensors = 0;
    /// Of event and index files, over that many steps of each mode.
    double trainBytes = 0;
    double evalBytes = 0;
};

/// Whether the run saved tensors through a hook.
bool hasHookTensors(const RunData& run);
/// Costs steps times collections, and names times patterns.
HookForecast forecastOf(const Json& config, const Framework& framework, const RunData& run, qint64 steps);

} // namespace stepwatch

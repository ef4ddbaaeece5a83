#pragma once

#include "models/runs/listed_run.h"

namespace stepwatch {

/// Sets the names of `runs`, which have their choices and stand with the newest launch first. A run goes by
/// its alias, else by its label, else by as much of its id as tells it from those under the other `roots`.
void nameRuns(std::vector<ListedRun>& runs, const QStringList& roots);

} // namespace stepwatch

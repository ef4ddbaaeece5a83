#pragma once

#include "models/base/result.h"
#include "models/runs/listed_run.h"
#include "models/workspace/workspace.h"

namespace stepwatch {

struct RunGroup {
    QString name;
    /// Indices of the runs.
    std::vector<std::size_t> members;
    /// False for a run that the grouping does not cover, which stays a curve of its own.
    bool isMean = false;
};

/// Every run is in one group. By pattern, runs go together whose names give the same captures, or without any
/// the same match.
Result<std::vector<RunGroup>> groupRuns(const std::vector<ListedRun>& runs, const Grouping& grouping);
/// For each group, a choice that has its colour. A run keeps its own, and means take the theme's that are
/// used least.
std::vector<RunChoice> colorsOfGroups(const std::vector<RunGroup>& groups,
                                      const std::vector<ListedRun>& runs);

} // namespace stepwatch

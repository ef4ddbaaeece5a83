#pragma once

#include "models/runs/sweep_summary.h"

namespace stepwatch {

/// The runs that pass the filter, under their roots and folders. A folder gets a node only where it holds
/// more than one thing, and so does a sweep or a tracker's group. Projects get nodes where there are several.
struct RunTree {
    struct Node {
        QString path;
        QString label;
        /// Rows of the list.
        std::vector<int> runs;
        bool isFolder = true;
        /// The id of the sweep that it stands for, if it does.
        QString sweep;
        quintptr parent = 0;
        int row = 0;
        std::vector<quintptr> children;

        bool operator==(const Node&) const = default;
    };

    /// The first is the top, which is not shown.
    std::vector<Node> nodes = std::vector<Node>(1);
    /// By the id of the run.
    QHash<QString, quintptr> runNodes;
    QHash<QString, SweepSummary> sweeps;

    static RunTree of(const std::vector<ListedRun>& rows);
};

} // namespace stepwatch

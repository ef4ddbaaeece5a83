#pragma once

#include <QRect>

#include <vector>

namespace stepwatch {

struct GroupShape {
    bool hasHeading = false;
    /// 0 for a folded group.
    int charts = 0;
};

struct GridCell {
    static constexpr int kHeading = -1;

    QRect rect;
    int group = 0;
    int chart = kHeading;
};

/// Places groups of charts in rows from the top down. Small groups share a row and stretch to fill it, since
/// many logs have one or two tags to a prefix. Charts that all fit into the view grow to fill it.
/// Sizes follow the height of a `line` of text.
std::vector<GridCell> layOutGrid(const std::vector<GroupShape>& groups, QSize viewport, int line);

} // namespace stepwatch

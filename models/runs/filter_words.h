#pragma once

#include "models/runs/filter_condition.h"

/// The names and values that some runs offer to a filter.
namespace stepwatch {

struct FilterCompletion {
    /// Where the word at the cursor begins, which a choice replaces.
    qsizetype begin = 0;
    /// Those that start as typed come first.
    QStringList choices;
};

/// For a cursor at the end of `typed`.
FilterCompletion completeFilter(const QString& typed, const std::vector<ListedRun>& runs);
/// Says that no run has it, and which of their names is like it.
QString describeUnknown(const Operand& operand, const std::vector<ListedRun>& runs);

} // namespace stepwatch

#pragma once

#include "models/runs/applied_filter.h"
#include "models/runs/listed_run.h"
#include "models/runs/run_merger.h"

#include <QSet>

namespace stepwatch {

/// All that a RunSet knows, as a plain value that any thread can work on.
struct RunListing {
    using Runs = std::map<QString, const Run*>;

    static constexpr int kColorCount = 10;

    RunMerger merger;
    RunChoices choices;
    std::function<bool(const Run&)> checkRule;
    /// The runs that only that rule has left unchecked.
    QSet<QString> uncheckedByRule;
    AppliedFilter filter;

    std::vector<ListedRun> rows;
    /// By the id of each run, and of each that was merged into one.
    QHash<QString, int> rowsById;

    RunListing withoutRows() const { return {merger, choices, checkRule, uncheckedByRule, filter}; }
    /// For one without rows. `owners` have written logs into folders that the user has opened.
    void list(const Runs& runs, const QStringList& roots, const QSet<QString>& owners);

private:
    void applyChoices(const Runs& runs);
};

} // namespace stepwatch

#pragma once

#include "models/launch/code_version.h"
#include "models/runs/run_choice.h"
#include "models/watch/run.h"

namespace stepwatch {

/// A run as views, rules and commands get it from the set of runs.
struct ListedRun {
    Run run;
    /// The ids of the subfolders, and of the folders on other hosts, that were merged into it.
    QStringList merged;
    /// The alias, if it has one. Else no two runs share it.
    QString name;
    RunChoice choice;
    QString nameWithoutAlias;
    CodeVersion codeVersion;

    bool isChecked() const { return choice.isChecked.value_or(true); }
    /// When it last logged, in Unix seconds: by its points, or by its files if those have no times.
    std::optional<double> lastActivity() const;
};

} // namespace stepwatch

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
    bool passesFilter = true;

    bool isChecked() const { return choice.isChecked.value_or(true); }
    bool isArchived() const { return choice.isArchived.value_or(false); }
    /// The user's, and then its tracker's.
    QStringList tags() const;
    /// The user's choice, or else its own.
    QString project() const { return choice.project.isEmpty() ? ownProject() : choice.project; }
    /// For a launched run, that of its run file or else the name of its working folder. For another, its
    /// tracker's.
    QString ownProject() const;
    /// Whether it is shown in the same way as that earlier state of it.
    bool looksLike(const ListedRun& other) const;
    /// When it last logged, in Unix seconds: by its points, or by its files if those have no times.
    std::optional<double> lastActivity() const;
};

} // namespace stepwatch

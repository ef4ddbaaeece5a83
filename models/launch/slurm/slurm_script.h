#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

struct SlurmSubmission {
    /// As the cluster knows it: the run's folder, or for a sweep a folder of numbered links to its runs.
    QString folder;
    QString script;
    /// Options whose values no #SBATCH line can hold.
    QStringList arguments;
    /// All options, for the command line: `SBATCH_…` variables outrank the script's lines, but not that.
    QStringList options;
    /// The variables that would still contradict those.
    QStringList outrankedVariables;
};

/// How many GPUs the extra directives give each node. Nothing if they do not tell.
std::optional<int> gpusFromDirectives(const Target& target);

SlurmSubmission slurmSubmissionFor(const RunFile& file, const QString& folder);

} // namespace stepwatch

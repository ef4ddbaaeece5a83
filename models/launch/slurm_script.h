#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

struct SlurmSubmission {
    /// As the cluster knows it: the run's folder, or for a sweep a folder of numbered links to its runs.
    QString folder;
    QString script;
    /// Options whose values no #SBATCH line can hold.
    QStringList arguments;
};

SlurmSubmission slurmSubmissionFor(const RunFile& file, const QString& folder);

} // namespace stepwatch

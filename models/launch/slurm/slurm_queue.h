#pragma once

#include "models/base/location.h"
#include "models/base/result.h"

#include <optional>

namespace stepwatch {

/// A job as squeue or sacct tells of it.
struct SlurmJob {
    QString state;
    QString reason;
    QString nodes;
    /// When it started or is expected to, in Unix seconds. 0 if Slurm does not say.
    qint64 start = 0;
    /// Where it was submitted from. Empty if only accounting knows the job.
    QString folder;
};

/// `17`, or `17_3` for a member of an array.
bool isSlurmJobId(const QString& id);

/// What sends a command of Slurm's to that cluster. None for the host's own, whose name is empty.
QStringList slurmClusterOptions(const QString& cluster);

/// Nothing if Slurm knows no such job from that folder. Fails if Slurm cannot be asked. Blocks. One question
/// covers all of a cluster's jobs that were asked about lately, and its answer stands for a few seconds.
Result<std::optional<SlurmJob>> findSlurmJob(const Location& runFolder, const QString& id,
                                             const QString& folderName, const QString& cluster = {});
/// For when we have just changed the queue.
void forgetSlurmAnswers(const QString& host);

} // namespace stepwatch

#pragma once

#include "models/hosts/kubernetes/pod.h"

#include <map>

namespace stepwatch::kubernetes {

/// What the API says of one of our Jobs.
struct Job {
    /// See kFolderLabel.
    QString folderDigest;
    bool isSuspended = false;
    bool hasEnded = false;
    /// Those that have completed or failed, as in `0,2-5`.
    QString endedIndices;
    /// The indices that run at once.
    int parallelism = 1;
    std::vector<Pod> pods;

    bool hasEndedAt(int index) const;
    /// How many indices below that one have yet to end.
    int countBefore(int index) const;
};

/// Nothing if there is none. All runs on one volume share an answer, which is kept for some seconds. Blocks.
Result<std::optional<Job>> findJob(const Volume& volume, const QString& name);
/// The same for troubleOf().
Cause findTrouble(const Volume& volume, const QString& name);
/// After a change, so that the next question goes to the cluster.
void forgetAnswers(const Volume& volume);

/// From what `kubectl get jobs,pods` lists, by name.
std::map<QString, Job> jobsIn(const QJsonArray& items);

} // namespace stepwatch::kubernetes

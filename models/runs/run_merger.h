#pragma once

#include "models/watch/run.h"

namespace stepwatch {

/// A run with everything that belongs to it, wherever that lies.
struct MergedRun {
    /// Its data is the same pointer for as long as that of its members is.
    Run run;
    /// The ids of the other runs that were merged into it.
    QStringList merged;
};

/// Makes one run of the several places that one training writes to. Those are the subfolders of `add_scalars`
/// and `add_hparams`, `checkpoint-N`, `primitive`, Keras's `train` and `validation`, and the folders that a
/// launch has on further SSH hosts.
class RunMerger {
public:
    /// Both by id.
    std::map<QString, MergedRun> merge(const std::map<QString, const Run*>& runs);
    /// One of the last result, whose members have only grown since.
    MergedRun mergeAgain(const QString& id, const std::map<QString, const Run*>& runs);

private:
    struct Merged {
        /// The id of each, and what its series go by.
        std::vector<std::pair<QString, QString>> places;
        std::vector<std::shared_ptr<const RunData>> members;
        std::shared_ptr<const RunData> data;
    };

    std::map<QString, Merged> m_merged;
};

} // namespace stepwatch

#pragma once

#include "models/watch/run_catalog.h"

namespace stepwatch {

/// Folds the subfolders that a writer makes for one training into their parent: those of `add_scalars` and
/// `add_hparams`, `checkpoint-N`, `primitive`, and Keras's `train` and `validation`. Likewise the folders
/// that a run has on further SSH hosts.
class RunFamilies {
public:
    struct Family {
        /// Its data is the same pointer for as long as that of its members is.
        Run run;
        /// The paths of the runs that were folded in.
        QStringList folded;
    };

    /// By path.
    std::map<QString, Family> fold(const std::map<QString, const Run*>& runs);

private:
    struct Merged {
        std::vector<std::shared_ptr<const RunData>> members;
        std::shared_ptr<const RunData> data;
    };

    std::map<QString, Merged> m_merged;
};

} // namespace stepwatch

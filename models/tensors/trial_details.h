#pragma once

#include "models/formats/smdebug/trial_files.h"
#include "models/tensors/tensor_set.h"

#include <QSet>

#include <functional>
#include <map>

namespace stepwatch {

struct Run;

/// The folder of the trial that a tensor of this run lies in.
QString trialOf(const Run& run, const SeriesKey& key);

/// Adds what a run's event files do not tell, or only at a high price: collections, saved shapes, and the
/// layouts of tensors that have not been read. Blocks.
class TrialDetails {
public:
    using Obtain = std::function<SavedTensor&(const SeriesKey&)>;

    /// `obtain` adds a tensor that is not among `tensors` yet. Returns whether there is more to read.
    bool update(const Run& run, const std::vector<SavedTensor*>& tensors, const Obtain& obtain);

private:
    bool readShapes(const Run& run, const QString& folder, const Obtain& obtain);
    void readLayouts(const Run& run, const std::vector<SavedTensor*>& tensors);

    /// By folder in the run.
    std::map<QString, TrialCollections> m_collections;
    std::size_t m_tensorCount = 0;
    QSet<QString> m_readIndexes;
    /// By tensor. The index of a step that is still being written comes later.
    std::map<SeriesKey, int> m_layoutTries;
};

} // namespace stepwatch

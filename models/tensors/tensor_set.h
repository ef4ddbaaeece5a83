#pragma once

#include "models/formats/tensors/tensor_layout.h"
#include "models/store/run_data.h"
#include "models/tensors/figures.h"
#include "models/tensors/tensor_names.h"

#include <QMap>

namespace stepwatch {

struct SavedStep {
    qint64 step = 0;
    qint64 modeStep = 0;
    /// Absent where only one number, reductions or the shape were saved.
    std::optional<PayloadRef> ref;

    bool operator==(const SavedStep&) const = default;
};

/// One tensor of one mode and worker, in whatever forms it was saved. Cheap to copy.
struct SavedTensor {
    /// Its origin is not set, since a tensor is known by its name, place, mode and worker.
    SeriesKey key;
    TensorName name;
    QString collection;
    /// Only its distribution was logged, and not its elements.
    bool isHistogram = false;
    /// Null unless it was saved whole or as a histogram.
    std::shared_ptr<const SharedList<PayloadRef>> refs;
    /// Null unless it has one element, and so was loaded as a scalar.
    SeriesPtr number;
    /// By operation.
    QMap<QString, SeriesPtr> reductions;
    /// By step, where shapes were saved.
    QMap<qint64, std::pair<qint64, TensorShape>> modeStepsAndShapes;

    // These fill in as the tensors are read.
    std::optional<TensorLayout> layout;
    FigureSeries figures;
    std::optional<qint64> firstNonFiniteStep;
    /// Why some step of it cannot be read.
    QString fault;

    bool isFromTraining() const { return key.mode != Mode::Eval && key.mode != Mode::Predict; }
    bool isInteger() const { return layout && (layout->type.contains(u"int") || layout->type == u"bool"); }
    /// Every step at which anything of it was saved, ascending.
    std::vector<SavedStep> steps() const;
};

/// All the tensors of a run, as far as they are known at one moment. Safe to read on any thread.
struct TensorSet {
    /// By role, and within one in the model's own order.
    std::vector<SavedTensor> tensors;
    qint64 bytesRead = 0;
    qint64 bytesUnread = 0;
    /// What is unread waits to be asked for.
    bool isHeld = false;
    /// As stepwatch_hook saw it, which knows the order of execution.
    std::optional<std::pair<SeriesKey, qint64>> firstNan;

    /// Null if there is none.
    const SavedTensor* find(const SeriesKey& key) const;
};

/// Sorts tensors that stand in the order in which they were first saved.
void sortInModelOrder(std::vector<SavedTensor>& tensors);

} // namespace stepwatch

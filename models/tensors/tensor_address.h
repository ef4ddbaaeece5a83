#pragma once

#include "models/formats/tensors/tensor_values.h"
#include "models/tensors/tensor_set.h"

namespace stepwatch {

struct Run;

/// Where one tensor lies at one step. It can be handed to a worker.
struct TensorAddress {
    std::shared_ptr<const Source> source;
    bool isHistogram = false;
    std::optional<PayloadRef> ref;
    /// For a tensor of one element, which has no `ref`. The index leads to its dtype and shape.
    std::optional<double> number;
    QString indexFile;
    QString name;

    static TensorAddress of(const Run& run, const SavedTensor& tensor, const SavedStep& step);

    /// False for histograms, reductions and shapes.
    bool hasValues() const { return !isHistogram && (ref || number); }
    /// Equal for equal content.
    QString identity() const;
    /// Blocks.
    Result<StoredTensor> open() const;
};

/// A tensor, or its difference from another.
struct TensorQuery {
    TensorAddress address;
    std::optional<TensorAddress> other;

    QString identity() const { return address.identity() + (other ? u'\n' + other->identity() : QString()); }
    /// Blocks.
    Result<TensorValues> open() const;
};

/// Of `steps`, which must not be empty, the index of the one nearest to `step`. Of several at that very step,
/// the first.
std::size_t indexNearest(const std::vector<SavedStep>& steps, qint64 step);

} // namespace stepwatch

#pragma once

#include "models/formats/tensors/stored_tensor.h"

#include <functional>
#include <stop_token>

namespace stepwatch {

/// The numbers of a tensor, or what is left of them after those of another. Memory does not grow with its
/// size.
struct TensorValues {
    using Block = std::span<const double>;

    StoredTensor tensor;
    /// Numeric as `tensor` is, and of its shape.
    std::optional<StoredTensor> other;

    /// Says why the two cannot be compared.
    static Result<TensorValues> difference(StoredTensor tensor, StoredTensor other);

    qint64 size() const { return tensor.layout().size; }
    Result<std::vector<double>> read(std::span<const ElementRun> runs) const;
    /// All of them in order. Fails when it is told to stop.
    Result<> forEachBlock(const std::stop_token& stop, const std::function<void(Block)>& visit) const;
    /// The same, for the two tensors side by side. Without `other`, the second block is empty.
    Result<> forEachPair(const std::stop_token& stop, const std::function<void(Block, Block)>& visit) const;
};

Failure stopped();

} // namespace stepwatch

#pragma once

#include "models/formats/tensors/tensor_layout.h"
#include "models/formats/tensors/tensor_statistics.h"
#include "models/store/run_data.h"

namespace stepwatch {

class Source;

/// What there is to say about one saved tensor or histogram.
struct PayloadSummary {
    /// Absent for a histogram, which keeps nothing of the tensor it was taken from.
    struct TensorFacts : TensorLayout {
        bool isNumeric = false;
        ElementCounts counts;
    };

    std::optional<TensorFacts> tensor;
    Distribution distribution;
};

// These block.

Result<PayloadSummary> summarize(const TensorValues& values, const std::stop_token& stop = {});
Result<PayloadSummary> summarizeTensor(const Source& source, const PayloadRef& ref);
Result<PayloadSummary> summarizeHistogram(const Source& source, const PayloadRef& ref);

} // namespace stepwatch

#pragma once

#include "models/formats/tensor_statistics.h"
#include "models/store/run_data.h"

namespace stepwatch {

class Source;

/// What there is to say about one saved tensor or histogram.
struct PayloadSummary {
    /// Absent for a histogram, which keeps nothing of the tensor it was taken from.
    struct TensorFacts {
        QString type;
        std::vector<qint64> shape;
        qint64 size = 0;
        bool isNumeric = false;
        ElementCounts counts;
    };

    std::optional<TensorFacts> tensor;
    Distribution distribution;
};

/// Reads and verifies the record. Blocks.
Result<PayloadSummary> readPayload(const Source& source, const PayloadRef& ref, PayloadKind kind);

} // namespace stepwatch

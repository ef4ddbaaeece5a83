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

/// What one step logged under an image or text tag.
struct Media {
    /// Encoded, as PNG for example.
    QList<QByteArray> images;
    /// A table's rows are lines, and tabs part its cells.
    QString text;
};

// These block.

Result<PayloadSummary> summarize(const TensorValues& values, const std::stop_token& stop = {});
/// `record` saves reading it.
Result<Distribution> readHistogram(const Source& source, const PayloadRef& ref,
                                   const QByteArray& record = {});
Result<PayloadSummary> readPayload(const Source& source, const PayloadRef& ref, PayloadKind kind);
Result<Media> readMedia(const Source& source, const PayloadRef& ref, PayloadKind kind);

} // namespace stepwatch

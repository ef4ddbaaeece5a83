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

/// What one step logged under an image or text tag.
struct Media {
    /// Encoded, as PNG for example.
    QList<QByteArray> images;
    /// A table's rows are lines, and tabs part its cells.
    QString text;
};

/// These two read and verify the record. They block.
Result<PayloadSummary> readPayload(const Source& source, const PayloadRef& ref, PayloadKind kind);
Result<Media> readMedia(const Source& source, const PayloadRef& ref, PayloadKind kind);

} // namespace stepwatch

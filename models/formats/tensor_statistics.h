#pragma once

#include "models/formats/histogram.h"

namespace stepwatch {

struct ElementCounts {
    qint64 zeros = 0;
    qint64 notANumber = 0;
    qint64 infinite = 0;
};

struct TensorStatistics {
    Distribution distribution;
    ElementCounts counts;
};

constexpr int kHistogramBuckets = 48;

/// `size` is the tensor's checked size. Sums are scaled, so values near the limits of a double do not
/// overflow.
TensorStatistics statisticsOf(const Tensor& tensor, qint64 size);

} // namespace stepwatch

#pragma once

#include "models/performance/timeline.h"

#include <array>

namespace stepwatch {

/// How long the training steps took, in seconds by step. Any series may be null.
struct StepTimes {
    enum Part { Data, Forward, Backward, Optimizer, Rest, PartCount };

    SeriesPtr total;
    std::array<SeriesPtr, PartCount> parts;
    /// The share of those steps' time in which the least busy GPU ran something, if the traces tell.
    std::optional<double> gpuBusyShare;

    /// From the spans of the first worker that has steps: smdebug's or our hook's, or else torch.profiler's.
    static StepTimes of(const std::vector<TracePtr>& traces);
    /// From what our hook logs at every step, which tells only the wait for data from the rest.
    static StepTimes of(const RunData& data);
};

} // namespace stepwatch

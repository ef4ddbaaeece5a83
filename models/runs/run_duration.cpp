#include "models/runs/run_duration.h"

namespace stepwatch {
namespace {

double inSeconds(qint64 milliseconds) {
    return static_cast<double>(milliseconds) / 1000;
}

/// Run folders of release 1e7821c do not record the job's start, but their sampler started with it.
std::optional<double> startOf(const RunSnapshot& run) {
    if (run.launched->started || run.data->samples.empty()) {
        return run.launched->started;
    }
    const auto firstTime = [](const SampleEntry& entry) { return entry.series->lowestStep(); };
    const qint64 first = firstTime(*std::ranges::min_element(run.data->samples, {}, firstTime));
    return inSeconds(std::max(first, run.launched->created.toMSecsSinceEpoch()));
}

} // namespace

std::optional<double> durationOf(const RunSnapshot& run) {
    if (const std::optional<double> start = run.launched ? startOf(run) : std::nullopt) {
        const LaunchedRun& launched = *run.launched;
        // An attempt that has yet to start has only the samples of those before it.
        const bool isBetweenAttempts = !launched.started && launched.earlierSeconds > 0;
        const double end = isBetweenAttempts ? *start : launched.ended.value_or(inSeconds(run.modifiedMs));
        return launched.earlierSeconds + std::max(end - *start, 0.0);
    }
    const std::optional<ValueRange> span = run.data->timeSpan();
    return span && isKnownTime(span->lowest) && span->size() >= 0 ? std::optional(span->size())
                                                                  : std::nullopt;
}

} // namespace stepwatch

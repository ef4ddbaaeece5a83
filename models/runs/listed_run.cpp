#include "models/runs/listed_run.h"

namespace stepwatch {

std::optional<double> ListedRun::lastActivity() const {
    if (const std::optional<ValueRange> span = run.data->timeSpan()) {
        return span->highest;
    }
    return run.modifiedMs > 0 && !run.data->scalars.empty()
               ? std::optional(static_cast<double>(run.modifiedMs) / 1000)
               : std::nullopt;
}

} // namespace stepwatch

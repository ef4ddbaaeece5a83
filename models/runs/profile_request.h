#pragma once

#include "models/base/result.h"
#include "models/text/json.h"

namespace stepwatch {

struct Run;

struct ProfileRequest {
    int steps = 10;

    /// `config`, with profiling on and its ranges starting at the step at which the job next reads it.
    /// What would kill the real smdebug goes under keys that only our hook knows. Nothing is ever turned off,
    /// since smdebug hangs if it is turned on again.
    Json appliedTo(Json config) const;
};

/// Why that run cannot be asked for a profile now. Empty if it can.
QString whyNotProfilable(const Run& run);
/// Whether it is our hook that obeys the profiler config, and not the real smdebug.
bool hasOwnHook(const Run& run);
/// Replaces the job's profiler config atomically, on each of its hosts. That of smdebug is replaced only
/// while profiling is off. Blocks.
Result<> requestProfile(const Run& run, const ProfileRequest& request);

} // namespace stepwatch

#pragma once

#include "models/launch/run_layout.h"
#include "models/sources/source.h"

namespace stepwatch {

/// How long the job ran in the attempts before that of `layout`.
double secondsOfEarlierAttempts(const Source& source, const RunLayout& layout);

} // namespace stepwatch

#pragma once

#include "models/config/config_kind.h"

namespace stepwatch {

/// PerfZero's flags, as JSON or as a command line.
const ConfigKind& benchmarkKind();

} // namespace stepwatch

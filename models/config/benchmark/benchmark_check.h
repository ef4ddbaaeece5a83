#pragma once

#include "models/config/problem.h"

namespace stepwatch::perfzero {

/// What would stop PerfZero, at its start or later, is an error. A path may go on to an entry of a flag's
/// list, or a key of its JSON.
Problems check(const Json& config);
/// Only whether this Stepwatch knows its version.
Problems checkVersion(const Json& config);

} // namespace stepwatch::perfzero

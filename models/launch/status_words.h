#pragma once

#include "models/launch/run_status.h"

namespace stepwatch {

/// As describe(), for files and comparisons, which must not depend on the language.
QString describeInEnglish(const RunStatus& status);

} // namespace stepwatch

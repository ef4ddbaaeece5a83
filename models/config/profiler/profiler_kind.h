#pragma once

#include "models/config/config_kind.h"

namespace stepwatch {

/// smdebug's profilerconfig.json.
const ConfigKind& profilerKind();

} // namespace stepwatch

#pragma once

#include "models/config/config_kind.h"

namespace stepwatch {

/// The run file as a config. It lies here because its checks ask what a launch would do.
const ConfigKind& runKind();

} // namespace stepwatch

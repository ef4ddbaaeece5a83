#pragma once

#include "models/config/config_kind.h"

namespace stepwatch {

/// static_config.yaml, the per-machine settings of a family of PyTorch trainers.
const ConfigKind& machineKind();

} // namespace stepwatch

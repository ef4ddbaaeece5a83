#pragma once

#include "models/config/config_kind.h"

namespace stepwatch {

const ConfigKind& hookKind();

} // namespace stepwatch

#pragma once

#include "models/config/framework.h"
#include "models/config/problem.h"

namespace stepwatch {

bool looksLikeHook(const Json& json);

/// What would make smdebug raise is an error. What it would ignore, or take differently than it reads, is a
/// warning.
Problems checkHook(const Json& config, const Framework& framework);

} // namespace stepwatch

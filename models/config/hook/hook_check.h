#pragma once

#include "models/config/config_kind.h"
#include "models/config/framework.h"

namespace stepwatch {

bool looksLikeHook(const Json& json);

/// What would make smdebug raise is an error. What it would ignore, or take differently than it reads, is a
/// warning.
Problems checkHook(const Json& config, const Framework& framework);
/// What an earlier run left in the hook's folder. Blocks.
Problems checkHookFolder(const Json& config, const CheckOptions& options);

} // namespace stepwatch

#pragma once

#include "models/config/config_kind.h"

namespace stepwatch {

bool looksLikeProfiler(const Json& json);

/// What would make smdebug raise or run code is an error. What it would ignore, or take differently than it
/// reads, is a warning. A path may go on into the dict that a category's string holds.
Problems checkProfiler(const Json& config, const CheckOptions& options);

} // namespace stepwatch

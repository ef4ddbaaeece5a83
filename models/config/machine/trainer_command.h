#pragma once

#include "models/config/problem.h"

namespace stepwatch {

/// Tells the newer trainers where their machine config is.
inline constexpr QLatin1StringView kStaticConfigFlag("--static_config_uri");

/// How the command of a run file fits the machine config that the file holds. Paths start at that file.
Problems checkTrainerCommand(const Json& run, const Json& config);

} // namespace stepwatch

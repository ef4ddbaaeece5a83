#pragma once

#include "models/config/config_kind.h"

namespace stepwatch {

/// What would stop the trainer is an error. What it would ignore, or take differently than it reads, is a
/// warning.
Problems checkMachine(const Json& config);
/// What only the YAML shows. The text parses.
Problems checkMachineText(const QString& text);
/// Whether the folders and variables exist on this machine, which is an error only for a run. Blocks.
Problems checkMachineOnDisk(const Json& config, const CheckOptions& options);

} // namespace stepwatch

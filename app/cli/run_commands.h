#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

/// `launch`, `status`, `stop` and `runs`.
std::vector<Command> runCommands();

} // namespace stepwatch::cli

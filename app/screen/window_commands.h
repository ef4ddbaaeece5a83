#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

/// What runs when no subcommand is given.
Command windowCommand();
Command screenshotCommand();

} // namespace stepwatch::cli

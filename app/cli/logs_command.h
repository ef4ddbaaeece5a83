#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

Command logsCommand();

} // namespace stepwatch::cli

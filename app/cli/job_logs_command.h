#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

Command jobLogsCommand();

} // namespace stepwatch::cli

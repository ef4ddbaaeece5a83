#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

Command menuEntryCommand();

} // namespace stepwatch::cli

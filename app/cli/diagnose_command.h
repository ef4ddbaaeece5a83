#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

Command diagnoseCommand();

} // namespace stepwatch::cli

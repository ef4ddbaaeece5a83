#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

Command tableCommand();

} // namespace stepwatch::cli

#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

Command checkCommand();

} // namespace stepwatch::cli

#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

Command reportCommand();

} // namespace stepwatch::cli

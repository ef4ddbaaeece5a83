#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

Command tagCommand();
Command noteCommand();

} // namespace stepwatch::cli

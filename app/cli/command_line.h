#pragma once

#include "app/cli/screen.h"

namespace stepwatch::cli {

/// The first one has no name: it is what runs without a subcommand. `screen` may be null.
std::vector<Command> allCommands(const Screen* screen);

/// Parses the arguments, runs the subcommand or the window, and returns the exit status.
int run(int argc, char** argv);

} // namespace stepwatch::cli

#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

/// The first one has no name: it is what runs without a subcommand.
std::vector<Command> allCommands();

/// Parses the arguments, runs the subcommand or the window, and returns the exit status.
int run(int argc, char** argv);

} // namespace stepwatch::cli

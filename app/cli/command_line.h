#pragma once

namespace stepwatch::cli {

/// Parses the arguments, runs the subcommand or the window, and returns the exit status.
int run(int argc, char** argv);

} // namespace stepwatch::cli

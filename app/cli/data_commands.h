#pragma once

#include "app/cli/command.h"

namespace stepwatch {
class RunCatalog;
}

namespace stepwatch::cli {

Command inspectCommand();
Command exportCommand();

/// Loads the command's PATH as the window would and prints what went wrong. False if it cannot be read at
/// all.
bool loadPath(RunCatalog& catalog, const Arguments& arguments);
Parameter pathParameter();
Parameter patternParameter();
Parameter columnsParameter();

} // namespace stepwatch::cli

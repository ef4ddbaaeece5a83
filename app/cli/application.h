#pragma once

#include "app/cli/command.h"

namespace stepwatch::cli {

/// Gives the application object, which has just been made, its name, locale and language.
void prepareApplication(Command::Needs needs);

} // namespace stepwatch::cli

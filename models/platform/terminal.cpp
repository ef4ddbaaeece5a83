#include "models/platform/terminal.h"

#include <unistd.h>

namespace stepwatch {

bool isOutputATerminal() {
    return isatty(STDOUT_FILENO) != 0;
}

} // namespace stepwatch

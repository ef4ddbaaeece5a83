#pragma once

#include "models/hosts/script.h"
#include "models/launch/copy/copy_plan.h"

namespace stepwatch {

/// Adds what carries the transfer out. The script must be in a run's folder, with the archive as its input.
/// Within that folder, `freshCopy` takes a transfer that has no place, and `codeFolder` holds the code's
/// record.
void addUnpacking(Script& script, const Transfer& transfer, const QString& freshCopy,
                  const QString& codeFolder);

} // namespace stepwatch

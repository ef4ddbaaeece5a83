#pragma once

#include "models/base/result.h"

#include <QStringList>

namespace stepwatch {

/// Unpacks the bundled example and launches each of its run files like any other. Returns the run folders.
/// Blocks.
Result<QStringList> launchDemo();

} // namespace stepwatch

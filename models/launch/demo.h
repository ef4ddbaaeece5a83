#pragma once

#include "models/base/location.h"
#include "models/base/result.h"

#include <QList>

namespace stepwatch {

/// Unpacks the bundled example and launches each of its run files like any other. Returns the run folders.
/// Blocks.
Result<QList<Location>> launchDemo();

} // namespace stepwatch

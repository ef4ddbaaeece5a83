#pragma once

#include "models/base/result.h"

namespace stepwatch {

/// Copies a folder of the resources that are compiled in, replacing files that differ.
Result<> unpackBundled(const QString& resourceFolder, const QString& destination);

} // namespace stepwatch

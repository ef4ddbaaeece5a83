#pragma once

#include "models/base/result.h"

namespace stepwatch {

/// Atomic, and creates the folders on the way.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// Copies a folder of the resources that are compiled in, replacing files that differ.
Result<> unpackBundled(const QString& resourceFolder, const QString& destination);

} // namespace stepwatch

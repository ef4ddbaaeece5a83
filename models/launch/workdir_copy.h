#pragma once

#include "models/base/result.h"

namespace stepwatch {

/// Writes a tar file of `folder` without what its .gitignore files name, whether or not it is a repository.
/// Links stay links. Blocks.
Result<> packWorkdir(const QString& folder, const QString& archive);

} // namespace stepwatch

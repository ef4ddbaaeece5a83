#pragma once

#include "models/base/result.h"

namespace stepwatch {

/// Writes a tar file of `folder` without what its .gitignore files name, whether or not it is a repository.
/// Links stay links. Fails if that would leave out `script`, which may be empty. Blocks.
Result<> packWorkdir(const QString& folder, const QString& script, const QString& archive);

} // namespace stepwatch

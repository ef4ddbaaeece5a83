#pragma once

#include "models/hosts/script.h"
#include "models/sources/source.h"

namespace stepwatch {

/// Runs a script on a host, or for an empty name on this machine. Blocks.
Result<ScriptOutput> runOn(const QString& host, const Script& script);
/// The same, giving its output, or its errors if it fails.
Result<QString> outputOn(const QString& host, const Script& script);

/// Reads the machine that `path` lies on, as it is at each call. Does not block.
std::shared_ptr<const Source> sourceFor(const QString& path);
/// For following what lies under `root`. On another machine it keeps copies. Does not block.
std::shared_ptr<const Source> sourceForWatching(const QString& root);

} // namespace stepwatch

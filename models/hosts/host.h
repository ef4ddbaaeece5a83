#pragma once

#include "models/hosts/script.h"

namespace stepwatch {

/// Runs a script on a host, or for an empty name on this machine. Blocks.
Result<ScriptOutput> runOn(const QString& host, const Script& script);
/// The same, giving its output, or its errors if it fails.
Result<QString> outputOn(const QString& host, const Script& script);

} // namespace stepwatch

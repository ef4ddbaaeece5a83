#pragma once

#include "models/base/location.h"
#include "models/hosts/script.h"

namespace stepwatch {

/// Runs a script on a host, or for an empty name on this machine. Blocks.
Result<ScriptOutput> runOn(const QString& host, const Script& script);
/// The same, giving its output, or its errors if it fails.
Result<QString> outputOn(const QString& host, const Script& script);

/// The host that runOn() takes to reach `location`. Fails where no shell runs, so that the name of a bucket
/// never goes to `ssh`.
Result<QString> shellHostOf(const Location& location);
/// As outputOn(), on the host of `location`.
Result<QString> outputOnHostOf(const Location& location, const Script& script);

} // namespace stepwatch

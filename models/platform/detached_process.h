#pragma once

#include "models/base/result.h"

#include <QStringList>

namespace stepwatch {

/// Runs `/bin/sh` with `arguments` in a session of its own, with default signal handling, no input, its
/// output appended to `logFile`, and no other descriptors. The shell adopts its orphaned descendants, so none
/// of them can leave its tree. QProcess::startDetached can arrange few of these.
Result<> startDetachedShell(const QStringList& arguments, const QString& folder, const QString& logFile);

} // namespace stepwatch

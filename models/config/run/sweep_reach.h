#pragma once

#include "models/config/run/run_file.h"

namespace stepwatch {

/// Whether the sweep's flags get past a shell's `-c`, or past quotes around a whole command. A flag that does
/// not would label the runs with values that they never had. Paths start at the run file, here and below.
Problems checkReachOfFlags(const RunFile& file);

/// The file that the command runs, if that may be a shell script. Otherwise empty.
QString shellScriptOf(const QStringList& command);
/// The same check for that file, which holds `text`.
Problems checkReachThroughScript(const RunFile& file, const QString& text);

} // namespace stepwatch

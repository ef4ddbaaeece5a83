#pragma once

#include "models/formats/format.h"

namespace stepwatch {

/// Where the values go that a tracker has recorded under that id. A launched job's first run is part of the
/// launched run. The job marks each further one, as in a loop over learning rates, and that is a run of its
/// own.
///
/// Null unless it is such a one. It blocks.
RunBuilder* furtherRunOf(const LogFile& file, const QString& trackerId, RunBuilder& launch);

/// As the decoders of a further run are to see it.
LogFile fileOfFurtherRun(LogFile file);

} // namespace stepwatch

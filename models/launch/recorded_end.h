#pragma once

#include "models/launch/journal.h"
#include "models/launch/run_marker.h"
#include "models/launch/run_status.h"

namespace stepwatch {

/// What the journal of the chief says of how the run ended.
RunStatus recordedEnd(const Journal& journal, const RunMarker& marker);

} // namespace stepwatch

#pragma once

#include "models/launch/run_marker.h"
#include "models/launch/run_status.h"

namespace stepwatch {

/// Of a run that was started directly: its journal, checked against /proc. It counts as running only while
/// the very process that it recorded is alive.
RunStatus readProcessStatus(const Source& source, const RunMarker& marker);

} // namespace stepwatch

#pragma once

#include "models/runs/run_set.h"

namespace stepwatch {

struct EmptyReason {
    QString title;
    QString advice;
};

/// Why no run is shown, and what to do about it. Nothing while the user has yet to open or filter anything.
std::optional<EmptyReason> whyNoRunIsShown(const RunCatalog& catalog, const RunSet& runs);

} // namespace stepwatch

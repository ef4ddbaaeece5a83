#pragma once

#include "models/overview/progress.h"

/// The words that both pages of the Overview use.
namespace stepwatch {

/// Its state, or for a run without one when it last logged.
QString stateInWords(const ListedRun& listed);
/// `3.2 steps/s` or `12 s/step`. Empty if it is not known.
QString speedInWords(const RunProgress& progress);
/// `Step 420 of 1,000`, or what is known of that.
QString placeInWords(const RunProgress& progress);

} // namespace stepwatch

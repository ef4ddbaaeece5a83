#pragma once

#include "models/store/run_data.h"

namespace stepwatch {

/// Short names that tell apart series of one run and tag, from only the parts in which they differ: `TRAIN`
/// and `EVAL`, or `train` and `validation` for two subfolders. A lone series needs none, unless it is not
/// from training.
QStringList variantNames(const std::vector<const SeriesKey*>& keys);

} // namespace stepwatch

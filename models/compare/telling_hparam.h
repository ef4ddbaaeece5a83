#pragma once

#include "models/compare/run_table_model.h"

namespace stepwatch {

/// The id of the hyperparameter column whose values best sort the runs by that metric; empty if there is
/// none.
QString mostTellingHparam(const RunTableModel& model, int metricColumn);

} // namespace stepwatch

#pragma once

#include "models/compare/run_table_model.h"

namespace stepwatch {

/// For people: rounded, in their locale, with times as durations and ages.
QString cellText(const QVariant& value, RunTableModel::Column::Kind kind);

} // namespace stepwatch

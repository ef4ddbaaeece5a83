#pragma once

#include "models/curves/recipe.h"
#include "models/store/smoothing.h"
#include "models/text/row_writer.h"

namespace stepwatch {

struct NamedRecipe {
    QString run;
    QString series;
    Recipe recipe;
};

/// Every point of a chart's curves as CSV, whatever its zoom. It visits them all, so it belongs on a worker.
void writeCurveTable(const std::vector<NamedRecipe>& curves, const Smoothing& smoothing,
                     const QString& xMetric, const RowWriter::Sink& sink);

} // namespace stepwatch

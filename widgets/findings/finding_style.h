#pragma once

#include "models/rules/finding.h"
#include "widgets/charts/chart_spec.h"

#include <QIcon>
#include <QPalette>

namespace stepwatch {

QColor colorOf(Severity severity, const QPalette& palette);
QIcon iconOf(Severity severity, const QPalette& palette);

/// For the chart of that metric, tensor or reduction. A trial's loss also gets the marks of its tensors.
std::vector<ChartMark> marksOf(const std::vector<Finding>& findings, const QString& tag,
                               const QPalette& palette);

} // namespace stepwatch

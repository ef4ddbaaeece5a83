#pragma once

#include "models/curves/curve_kinds.h"
#include "models/store/smoothing.h"

#include <QString>

namespace stepwatch {

QString titleOfXAxis(XAxis axis, const QString& xMetric);
/// How curves were averaged and smoothed. Empty if they were not.
QString describeMethod(std::optional<Band> band, const Smoothing& smoothing);

} // namespace stepwatch

#pragma once

#include "models/store/scalar_series.h"

namespace stepwatch {

enum class Statistic { Last, Lowest, Highest };

/// Over the points that are not superseded. The extremes are of the finite values, and NaN if there are none.
/// Reads the index, not every point.
double statisticOf(const ScalarSeries& series, Statistic statistic);
/// A point with the lowest or the highest value, in the same way.
std::optional<Point> extremeOf(const ScalarSeries& series, Statistic statistic);

} // namespace stepwatch

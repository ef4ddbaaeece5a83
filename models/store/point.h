#pragma once

#include "models/base/unix_time.h"

#include <QtGlobal>

#include <compare>

namespace stepwatch {

struct Point {
    qint64 step = 0;
    double wallTime = 0;
    double value = 0;
    /// The step counted within the series' mode; 0 for formats without modes.
    qint64 modeStep = 0;
};

/// The order in which a series is listed: by step, then wall time, which a damaged file can make NaN.
template <class Logged>
bool comesBefore(const Logged& first, const Logged& second) {
    return first.step != second.step ? first.step < second.step
                                     : std::is_lt(std::weak_order(first.wallTime, second.wallTime));
}

} // namespace stepwatch

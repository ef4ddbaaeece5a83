#pragma once

#include "models/store/value_range.h"

#include <QStringList>

namespace stepwatch {

/// `Clock` is in Unix milliseconds.
enum class Scale {
    Linear,
    Logarithmic,
    Whole,
    LogarithmicWhole,
    Milliseconds,
    LogarithmicMilliseconds,
    Clock
};

bool isLogarithmic(Scale scale);

struct Ticks {
    QList<double> positions;
    /// With as many digits as it takes to be exact.
    QStringList labels;
};

/// Round positions within `range`, about `most` of them or fewer.
Ticks ticksFor(const ValueRange& range, Scale scale, int most);

} // namespace stepwatch

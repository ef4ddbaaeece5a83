#pragma once

#include "models/store/scalar_series.h"
#include "models/store/value_range.h"

#include <QColor>
#include <QString>

namespace stepwatch {

struct Curve {
    SeriesPtr series;
    QString runName;
    /// Tells a run's curves on one chart apart, and picks the dash pattern.
    QString variant;
    QColor color;
    /// The step that is drawn at x = 0.
    qint64 origin = 0;

    bool operator==(const Curve&) const = default;
};

enum class XAxis { Steps, ElapsedMilliseconds };

struct ChartSpec {
    /// Unique in its grid, and stable as data arrives.
    QString id;
    QString title;
    std::vector<Curve> curves;
    XAxis xAxis = XAxis::Steps;
    /// Follows each value in the readout.
    QString unit;
    /// For values with natural bounds, such as a percentage.
    std::optional<ValueRange> valueRange;

    /// The distinct variants, in the order they first appear.
    QStringList variants() const {
        QStringList names;
        for (const Curve& curve : curves) {
            if (!names.contains(curve.variant)) {
                names << curve.variant;
            }
        }
        return names;
    }

    bool operator==(const ChartSpec&) const = default;
};

struct ChartOptions {
    double smoothing = 0;
    bool logScale = false;
    bool ignoreOutliers = false;

    bool operator==(const ChartOptions&) const = default;
};

/// An axis without a range follows the data.
struct Zoom {
    std::optional<ValueRange> x;
    std::optional<ValueRange> y;

    bool operator==(const Zoom&) const = default;
};

} // namespace stepwatch

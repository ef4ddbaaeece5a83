#pragma once

#include "models/curves/recipe.h"
#include "models/store/smoothing.h"
#include "models/store/value_range.h"

#include <QColor>
#include <QString>

namespace stepwatch {

struct Curve {
    Recipe recipe;
    QString runName;
    /// Tells a run's curves on one chart apart, and picks the dash pattern.
    QString variant;
    QColor color;
    /// The step that is drawn at x = 0.
    qint64 origin = 0;
    /// The runs that it comes from.
    QStringList runIds;

    QString label() const {
        return variant.isEmpty() ? runName : runName + QStringView(u" · ").toString() + variant;
    }
    bool isAmong(const QStringList& paths) const {
        return !runIds.isEmpty() &&
               std::ranges::any_of(paths, [this](const QString& path) { return runIds.contains(path); });
    }

    bool operator==(const Curve&) const = default;
};

/// A step at which something happened.
struct ChartMark {
    qint64 step = 0;
    QString label;
    QColor color;

    bool operator==(const ChartMark&) const = default;
};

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
    QString xMetric;
    /// Its y axis is logarithmic if the others' are not, and the reverse.
    bool hasOtherScale = false;
    /// Absent for a chart that cannot be pinned or moved.
    std::optional<bool> isPinned;
    /// Stands in for curves when there are none.
    QString excuse;
    /// Shown only against steps.
    std::vector<ChartMark> marks;
    /// What the x axis covers at least, so that charts line up.
    std::optional<ValueRange> xRange;
    /// A title that does not fit keeps the words in which it differs from these.
    QStringList titlesNearby;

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
    Smoothing smoothing;
    bool logScale = false;
    bool ignoreOutliers = false;
    bool logX = false;
    bool hideSuperseded = false;
    bool linkZoom = false;
    bool isEnlarged = false;

    bool operator==(const ChartOptions&) const = default;
};

/// An axis without a range follows the data.
struct Zoom {
    std::optional<ValueRange> x;
    std::optional<ValueRange> y;

    bool operator==(const Zoom&) const = default;
};

/// What the user points at, which all charts show.
struct Pointer {
    std::optional<double> x;
    QStringList runIds;

    bool operator==(const Pointer&) const = default;
};

} // namespace stepwatch

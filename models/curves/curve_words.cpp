#include "models/curves/curve_words.h"

#include "models/base/tr.h"

#include <QStringList>

namespace stepwatch {

QString titleOfXAxis(XAxis axis, const QString& xMetric) {
    switch (axis) {
    case XAxis::Steps:
        return Tr::tr("Step");
    case XAxis::RelativeTime:
        return Tr::tr("Elapsed");
    case XAxis::WallTime:
        return Tr::tr("Time");
    case XAxis::Metric:
        break;
    }
    return xMetric;
}

QString describeMethod(std::optional<Band> band, const Smoothing& smoothing) {
    QStringList parts;
    if (band) {
        parts << (band == Band::Range ? Tr::tr("mean and range of runs")
                                      : Tr::tr("mean of runs ± one standard deviation"));
    }
    if (smoothing.isOn()) {
        parts << (smoothing.window > 1 ? Tr::tr("window of %1 points").arg(smoothing.window)
                                       : Tr::tr("smoothing %L1").arg(smoothing.weight));
    }
    return parts.join(u", ");
}

} // namespace stepwatch

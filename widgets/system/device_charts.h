#pragma once

#include "models/performance/devices.h"
#include "models/runs/run_set.h"
#include "widgets/charts/chart_grid.h"

namespace stepwatch {

/// One run as the System view needs it.
struct SampledRun {
    ListedRun listed;
    QColor color;
    std::vector<Device> devices;
    /// In Unix milliseconds.
    qint64 startMs = 0;
    /// Null if it logs no steps.
    SeriesPtr clock;

    static SampledRun of(const ListedRun& listed, const QColor& color);
};

QString titleOf(const Device& device);
QString chartIdOf(const Device& device, Reading reading);
/// The loss, and then a group for each device, those of the runs first.
std::vector<ChartGroup> chartsOfDevices(const std::vector<SampledRun>& runs, bool bySteps);

} // namespace stepwatch

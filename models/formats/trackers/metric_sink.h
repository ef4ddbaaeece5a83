#pragma once

#include "models/store/run_builder.h"

namespace stepwatch {

/// Where the values of one of a tracker's keys go: among a run's scalars, or its readings of the machine.
class MetricSink {
public:
    static MetricSink ofScalar(RunBuilder& run, const SeriesKey& key);
    static MetricSink ofReading(RunBuilder& run, const QString& metric);
    /// A reading for the keys under `system/` that MLflow and DVCLive sample. A script's own stay scalars.
    static MetricSink ofKey(RunBuilder& run, const SeriesKey& key);

    /// A reading without a time is left out.
    void add(const Point& point, int fileNumber) const {
        if (!m_isReading) {
            m_series->add(point, fileNumber);
        } else if (isKnownTime(point.wallTime)) {
            m_series->add({qRound64(point.wallTime * 1000), point.wallTime, point.value}, fileNumber);
        }
    }

private:
    MetricSink(SeriesBuilder& series, bool isReading) : m_series(&series), m_isReading(isReading) {}

    SeriesBuilder* m_series;
    bool m_isReading;
};

} // namespace stepwatch

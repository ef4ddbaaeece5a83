#pragma once

#include "models/formats/format.h"
#include "models/formats/shape/epoch_axis.h"

#include <QHash>

namespace stepwatch {

/// Numbers that a text log gives for one step.
struct LogRow {
    qint64 step = 0;
    std::vector<std::pair<QString, double>> values;
    double wallTime = std::numeric_limits<double>::quiet_NaN();
};

/// Which of the names is the step's, in any letter case: the first there is of `step`, `global_step`, `iter`,
/// `iteration` and `epoch`, or else another spelling of those. -1 if none.
qsizetype indexOfStep(const QStringList& names);

/// Adds rows to a run. A column of Unix seconds, such as `timestamp`, also gives a row its time.
class RowSink {
public:
    /// The file's series are apart from those of the other files in its folder.
    RowSink(const LogFile& file, RunBuilder& run);
    /// Each series has this key, with its own tag.
    RowSink(SeriesKey key, int fileNumber, RunBuilder& run);

    void add(const LogRow& row);
    void addPoint(const QString& tag, qint64 step, double value);
    bool hasPoints() const { return !m_series.isEmpty(); }

private:
    SeriesBuilder& seriesOf(const QString& tag);

    SeriesKey m_key;
    int m_fileNumber;
    RunBuilder& m_run;
    QHash<QString, SeriesBuilder*> m_series;
    /// Of the last row that had an epoch.
    qint64 m_lastStep = 0;
    std::optional<double> m_lastEpoch;
    bool m_countsWithinEpochs = false;
};

} // namespace stepwatch

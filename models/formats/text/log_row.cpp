#include "models/formats/text/log_row.h"

#include "models/base/paths.h"

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace stepwatch {

qsizetype indexOfStep(const QStringList& names) {
    for (const QLatin1StringView wanted :
         {"step"_L1, "global_step"_L1, "iter"_L1, "iteration"_L1, "epoch"_L1, "_step"_L1, "steps"_L1,
          "global step"_L1, "iterations"_L1, "epochs"_L1}) {
        const auto found = std::ranges::find_if(
            names, [wanted](const QString& name) { return name.compare(wanted, Qt::CaseInsensitive) == 0; });
        if (found != names.end()) {
            return found - names.begin();
        }
    }
    return -1;
}

RowSink::RowSink(const LogFile& file, RunBuilder& run)
    : RowSink({.folder = file.folderInRun, .file = paths::name(file.path).section(u'.', 0, -2)}, file.number,
              run) {}

RowSink::RowSink(SeriesKey key, int fileNumber, RunBuilder& run)
    : m_key(std::move(key)), m_fileNumber(fileNumber), m_run(run) {}

void RowSink::add(const LogRow& row) {
    static const QStringList timeNames{u"wall_time"_s, u"wall time"_s, u"timestamp"_s, u"_timestamp"_s,
                                       u"time"_s};
    double wallTime = row.wallTime;
    for (const auto& [tag, value] : row.values) {
        if (tag.compare("epoch"_L1, Qt::CaseInsensitive) == 0) {
            m_countsWithinEpochs =
                m_countsWithinEpochs || (m_lastEpoch && value > *m_lastEpoch && row.step < m_lastStep);
            m_lastEpoch = value;
            m_lastStep = row.step;
        }
        if (value > 1e9 && value < 1e10 && timeNames.contains(tag, Qt::CaseInsensitive)) {
            wallTime = value;
        }
    }
    for (const auto& [tag, value] : row.values) {
        SeriesBuilder& series = seriesOf(tag);
        if (m_countsWithinEpochs) {
            series.noteRepeatingSteps();
        }
        series.add({row.step, wallTime, value}, m_fileNumber);
    }
}

void RowSink::addPoint(const QString& tag, qint64 step, double value) {
    seriesOf(tag).add({step, std::numeric_limits<double>::quiet_NaN(), value}, m_fileNumber);
}

SeriesBuilder& RowSink::seriesOf(const QString& tag) {
    SeriesBuilder*& series = m_series[tag];
    if (series == nullptr) {
        m_key.tag = tag;
        series = &m_run.scalars(m_key);
        series->expectOrder();
    }
    return *series;
}

} // namespace stepwatch

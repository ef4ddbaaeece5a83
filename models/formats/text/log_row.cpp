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

std::optional<qint64> toStep(double number) {
    return std::abs(number) < 9e18 ? std::optional(static_cast<qint64>(std::floor(number))) : std::nullopt;
}

RowSink::RowSink(LogFile file, RunBuilder& run, Files files)
    : m_file(std::move(file)), m_run(run),
      m_name(files == Files::Apart ? paths::name(m_file.path).section(u'.', 0, -2) : QString()) {}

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
        SeriesBuilder*& series = m_series[tag];
        if (series == nullptr) {
            series = &m_run.scalars({.tag = tag, .folder = m_file.folderInRun, .file = m_name});
            series->expectOrder();
        }
        if (m_countsWithinEpochs) {
            series->noteRepeatingSteps();
        }
        series->add({row.step, wallTime, value}, m_file.number);
    }
}

} // namespace stepwatch

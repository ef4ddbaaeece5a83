#pragma once

#include "models/formats/wandb/row_reader.h"
#include "models/formats/wandb/step_metrics.h"
#include "models/store/run_builder.h"

namespace stepwatch::wandb {

/// Adds the rows of one file to its run, each value at the step that the script has declared for it.
class HistorySink {
public:
    struct Setting {
        QString logPath;
        int fileNumber = 0;
        /// Each series has this key, with its own tag.
        SeriesKey key;
        /// The run has other starts, each with a file of its own.
        bool isResumed = false;
    };

    HistorySink(Setting setting, RunBuilder& run) : m_setting(std::move(setting)), m_run(run) {}

    void defineMetric(std::string_view definition) { m_stepMetrics.define(definition); }
    /// `history` lies within `record`. Returns false if keys past a limit were left out.
    bool addRow(std::string_view history, std::string_view record, qint64 recordOffset);

    /// Of the last row that had one, in Unix seconds. Else 0.
    double latestTime() const { return m_latestTime; }

private:
    /// Takes the step, the time and the step metrics from a row.
    void advanceTo(const Row& row);
    StepMetrics::Metric& metricOf(Key& key);
    SeriesBuilder& startSeries(const Key& key, std::optional<qint64> declaredStep);
    SeriesKey seriesKeyOf(const Key& key) const;

    Setting m_setting;
    RunBuilder& m_run;
    RowReader m_rows;
    StepMetrics m_stepMetrics;
    /// W&B's own `_step`, of the last row and of the first.
    qint64 m_step = -1;
    std::optional<qint64> m_firstStep;
    double m_rowTime = 0;
    double m_latestTime = 0;
};

} // namespace stepwatch::wandb

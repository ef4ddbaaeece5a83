#pragma once

#include "models/store/run_data.h"

namespace stepwatch {

class Source;

/// One trial of one PerfZero method.
struct Execution {
    struct Metric {
        QString name;
        double value = 0;
        std::optional<double> lowest;
        std::optional<double> highest;

        bool missesBound() const { return value < lowest.value_or(value) || value > highest.value_or(value); }
    };

    QString id;
    QString folder;
    QString method;
    /// Without a summary the rest is unknown: it is still going, has reported nothing, or has died.
    bool hasSummary = false;
    std::optional<qint64> trial;
    bool hasSucceeded = false;
    bool hasException = false;
    /// -1 after an exception.
    std::optional<double> wallTime;
    std::vector<Metric> metrics;
    /// Of the method's own process.
    std::optional<double> peakBytes;
    std::optional<double> peakCpuPercent;
    std::optional<Document> log;
    /// Why its summary cannot be read.
    QString problem;
};

/// In the order of their ids, which is that of time. Blocks.
std::vector<Execution> readExecutions(const Source& source, const RunData& data);
/// Its end, if it is long, or why it cannot be read. Blocks.
QString readExecutionLog(const Source& source, const Document& log);

} // namespace stepwatch

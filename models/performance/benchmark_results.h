#pragma once

#include "models/formats/perfzero/execution.h"

#include <map>

namespace stepwatch {

/// One figure of one method, over its trials.
struct Measurement {
    /// From the mean of the baseline, as shares of it.
    struct Change {
        double share = 0;
        /// Welch's 95 % interval. Absent unless both sides have two trials.
        std::optional<ValueRange> interval;

        bool isBeyondNoise() const { return interval && (interval->lowest > 0 || interval->highest < 0); }
    };

    QString name;
    std::vector<double> values;
    std::optional<double> lowest;
    std::optional<double> highest;
    int missedBounds = 0;
    std::optional<double> baselineMean;
    /// Absent too from a baseline of zero.
    std::optional<Change> change;

    double mean() const;
    /// The sample's. NaN for one trial.
    double deviation() const;
};

struct MethodResults {
    QString method;
    std::vector<Execution> executions;
    /// Wall time, the method's metrics, peak memory and peak CPU, of the trials that ran to their end.
    std::vector<Measurement> measurements;

    int passedCount() const;
};

struct BenchmarkResults {
    QString runId;
    QString runName;
    std::vector<MethodResults> methods;

    static std::vector<MethodResults> byMethod(const std::vector<Execution>& executions);
    /// Sets the changes of what the baseline measured too. Null for no baseline.
    void compareWith(const BenchmarkResults* baseline);
};

/// Its logs and summaries.
std::vector<Document> benchmarkFilesOf(const RunData& data);

/// Remembers the results that were read, and reads a run again if it has changed. Blocks; one thread at a
/// time uses it.
class BenchmarkCache {
public:
    const std::vector<MethodResults>& read(const Source& source, const QString& runId, const RunData& data);

private:
    struct Known {
        std::vector<Document> files;
        std::vector<MethodResults> methods;
    };

    std::map<QString, Known> m_runs;
};

/// `Passed`, `Missed a bound`…
QString verdictOf(const Execution& execution);
/// These two are independent of the locale.
QByteArray benchmarksAsCsv(const std::vector<BenchmarkResults>& runs);
QByteArray benchmarksAsMarkdown(const std::vector<BenchmarkResults>& runs);

} // namespace stepwatch

#include "models/performance/benchmark_results.h"

#include "models/base/tr.h"
#include "models/text/row_writer.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

/// The 97.5th percentile of Student's t, which is close to a straight line over one by the degrees of
/// freedom.
double criticalT(double freedom) {
    constexpr std::array<std::pair<double, double>, 10> kTable{{{1, 12.706},
                                                                {1.5, 6.017},
                                                                {2, 4.303},
                                                                {3, 3.182},
                                                                {4, 2.776},
                                                                {6, 2.447},
                                                                {10, 2.228},
                                                                {20, 2.086},
                                                                {60, 2.000},
                                                                {1e12, 1.960}}};
    const auto* above = std::ranges::upper_bound(kTable.begin() + 1, kTable.end() - 1, freedom, {},
                                                 &std::pair<double, double>::first);
    const auto& [fewer, higher] = *(above - 1);
    return std::lerp(higher, above->second,
                     (1 / fewer - 1 / std::max(freedom, 1.0)) / (1 / fewer - 1 / above->first));
}

std::optional<Measurement::Change> changeOf(const Measurement& now, const Measurement& baseline) {
    const double base = std::abs(baseline.mean());
    const double share = (now.mean() - baseline.mean()) / base;
    if (!std::isfinite(share)) {
        return std::nullopt;
    }
    const auto varianceOfMean = [](const Measurement& each) {
        return std::pow(each.deviation(), 2) / double(each.values.size());
    };
    const auto weightOf = [&](const Measurement& each) {
        return std::pow(varianceOfMean(each), 2) / double(each.values.size() - 1);
    };
    const double variance = varianceOfMean(now) + varianceOfMean(baseline);
    if (std::isnan(variance)) {
        return Measurement::Change{share};
    }
    const double reach = variance == 0
                             ? 0
                             : criticalT(variance * variance / (weightOf(now) + weightOf(baseline))) *
                                   std::sqrt(variance) / base;
    return Measurement::Change{share, ValueRange{share - reach, share + reach}};
}

void addValue(MethodResults& results, const Execution::Metric& metric) {
    auto measurement = std::ranges::find(results.measurements, metric.name, &Measurement::name);
    if (measurement == results.measurements.end()) {
        measurement = results.measurements.insert(measurement, {metric.name});
    }
    measurement->values.push_back(metric.value);
    measurement->lowest = metric.lowest;
    measurement->highest = metric.highest;
    measurement->missedBounds += metric.missesBound() ? 1 : 0;
}

const ValueRange* intervalOf(const Measurement& measurement) {
    return measurement.change && measurement.change->interval ? &*measurement.change->interval : nullptr;
}

QString escaped(QString text) {
    static const QRegularExpression special(uR"(([\\`*_\[\]<>|&~]))"_s);
    return text.replace(special, uR"(\\1)"_s).simplified();
}

} // namespace

double Measurement::mean() const {
    if (!values.empty() && std::ranges::count(values, values.front()) == std::ssize(values)) {
        return values.front(); // a sum would round, and so show a spread where there is none
    }
    return std::reduce(values.begin(), values.end()) / double(values.size());
}

double Measurement::deviation() const {
    const double squares = std::transform_reduce(
        values.begin(), values.end(), 0.0, std::plus(),
        [middle = mean()](double value) { return (value - middle) * (value - middle); });
    return values.size() < 2 ? std::nan("") : std::sqrt(squares / double(values.size() - 1));
}

int MethodResults::passedCount() const {
    return static_cast<int>(std::ranges::count_if(executions, &Execution::hasSucceeded));
}

std::vector<MethodResults> BenchmarkResults::byMethod(const std::vector<Execution>& executions) {
    std::vector<MethodResults> methods;
    for (const Execution& execution : executions) {
        const QString method = QString(execution.method).replace(u':', u'.');
        auto results = std::ranges::find(methods, method, &MethodResults::method);
        if (results == methods.end()) {
            results = methods.insert(results, {method});
        }
        results->executions.push_back(execution);
        if (!execution.hasSummary || execution.hasException) {
            continue;
        }
        if (execution.wallTime >= 0) {
            addValue(*results, {u"wall_time (s)"_s, *execution.wallTime});
        }
        std::ranges::for_each(execution.metrics, std::bind_front(addValue, std::ref(*results)));
        if (execution.peakBytes) {
            addValue(*results, {u"max_rss (MB)"_s, *execution.peakBytes / 1e6});
            addValue(*results, {u"max_cpu (%)"_s, execution.peakCpuPercent.value_or(0)});
        }
    }
    return methods;
}

void BenchmarkResults::compareWith(const BenchmarkResults* baseline) {
    for (MethodResults& results : methods) {
        for (Measurement& measurement : results.measurements) {
            measurement.baselineMean.reset();
            measurement.change.reset();
            if (baseline == nullptr || baseline == this) {
                continue;
            }
            if (const auto method =
                    std::ranges::find(baseline->methods, results.method, &MethodResults::method);
                method != baseline->methods.end()) {
                const auto same =
                    std::ranges::find(method->measurements, measurement.name, &Measurement::name);
                if (same != method->measurements.end()) {
                    measurement.baselineMean = same->mean();
                    measurement.change = changeOf(measurement, *same);
                }
            }
        }
    }
}

std::vector<Document> benchmarkFilesOf(const RunData& data) {
    std::vector<Document> files = data.documentsOf(Document::Kind::BenchmarkLog);
    std::ranges::copy(data.documentsOf(Document::Kind::BenchmarkSummary), std::back_inserter(files));
    return files;
}

const std::vector<MethodResults>& BenchmarkCache::read(const Source& source, const QString& runId,
                                                       const RunData& data) {
    Known& known = m_runs[runId];
    if (std::vector<Document> files = benchmarkFilesOf(data); files != known.files) {
        const std::vector<Execution> executions = readExecutions(source, data);
        known = {std::move(files), BenchmarkResults::byMethod(executions)};
        // A problem may be that of a lost link, so such a run is tried again.
        if (!std::ranges::all_of(executions, &QString::isEmpty, &Execution::problem)) {
            known.files.clear();
        }
    }
    return known.methods;
}

QString verdictOf(const Execution& execution) {
    return !execution.hasSummary    ? Tr::tr("No summary")
           : execution.hasSucceeded ? Tr::tr("Passed")
           : execution.hasException ? Tr::tr("Raised an exception")
                                    : Tr::tr("Missed a bound");
}

QByteArray benchmarksAsCsv(const std::vector<BenchmarkResults>& runs) {
    QByteArray csv;
    RowWriter rows =
        RowWriter::csv({"run", "method", "executions", "passed", "measure", "count", "mean", "deviation",
                        "min_value", "max_value", "change", "change_low", "change_high"},
                       [&csv](std::string_view bytes) { csv += QByteArrayView(bytes); });
    for (const BenchmarkResults& run : runs) {
        for (const MethodResults& results : run.methods) {
            for (const Measurement& each :
                 results.measurements.empty() ? std::vector<Measurement>(1) : results.measurements) {
                const ValueRange* interval = intervalOf(each);
                rows.add(rows.prepare(run.runName))
                    .add(rows.prepare(results.method))
                    .add(qint64{std::ssize(results.executions)})
                    .add(qint64{results.passedCount()});
                rows.add(rows.prepare(each.name)).add(qint64{std::ssize(each.values)});
                rows.add(each.values.empty() ? std::nullopt : std::optional(each.mean()))
                    .add(each.values.size() < 2 ? std::nullopt : std::optional(each.deviation()));
                rows.add(each.lowest)
                    .add(each.highest)
                    .add(each.change ? std::optional(each.change->share) : std::nullopt);
                rows.add(interval != nullptr ? std::optional(interval->lowest) : std::nullopt)
                    .add(interval != nullptr ? std::optional(interval->highest) : std::nullopt);
            }
        }
    }
    rows.flush();
    return csv;
}

QByteArray benchmarksAsMarkdown(const std::vector<BenchmarkResults>& runs) {
    const auto number = [](const std::optional<double>& value) {
        return value ? QString::number(*value, 'g', 5) : QString();
    };
    const auto percent = [](double share) { return QString::asprintf("%+.1f %%", 100 * share); };
    QStringList lines{
        u"| Run | Method | Passed | Measure | Mean | Deviation | At least | At most | Change | 95 % interval |"_s,
        u"|---|---|--:|---|--:|--:|--:|--:|--:|--:|"_s};
    for (const BenchmarkResults& run : runs) {
        for (const MethodResults& results : run.methods) {
            for (const Measurement& each :
                 results.measurements.empty() ? std::vector<Measurement>(1) : results.measurements) {
                const ValueRange* interval = intervalOf(each);
                const QStringList cells{
                    escaped(run.runName),
                    escaped(results.method),
                    u"%1 of %2"_s.arg(results.passedCount()).arg(results.executions.size()),
                    escaped(each.name),
                    each.values.empty() ? QString() : number(each.mean()),
                    each.values.size() < 2 ? QString() : number(each.deviation()),
                    number(each.lowest),
                    number(each.highest),
                    each.change ? percent(each.change->share) : QString(),
                    interval != nullptr
                        ? u"%1 to %2"_s.arg(percent(interval->lowest), percent(interval->highest))
                        : QString()};
                lines << u"| "_s + cells.join(u" | "_s) + u" |"_s;
            }
        }
    }
    return (lines.join(u'\n') + u'\n').toUtf8();
}

} // namespace stepwatch

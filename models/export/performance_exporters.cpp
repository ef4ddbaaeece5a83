#include "models/export/performance_exporters.h"

#include "models/base/paths.h"
#include "models/formats/perfzero/execution.h"
#include "models/formats/profiles/python_profile.h"
#include "models/formats/traces/trace.h"
#include "models/performance/gpu_time.h"
#include "models/performance/straggler.h"
#include "models/watch/run_catalog.h"

#include <cmath>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

class RunExporter : public Exporter {
public:
    RunExporter(const ExportOptions& options, std::vector<RowColumn> columns)
        : m_options(options), m_rows(options.format, std::move(columns), options.sink) {}

    QStringList writeNewRows(const RunCatalog& catalog) final {
        QStringList warnings;
        for (const auto& [path, run] : catalog.runs()) {
            if (m_options.wants(*run) && std::exchange(m_seen[path], run->data) != run->data) {
                warnings += writeRun(*run);
            }
        }
        m_rows.flush();
        warnings.removeAll(QString());
        return warnings;
    }

    void finish() final { m_rows.finish(); }

protected:
    virtual QStringList writeRun(const Run& run) = 0;

    RowWriter& rows() { return m_rows; }
    RowWriter::Text text(const QString& value) const { return m_rows.prepare(value); }
    bool isWanted(const QString& name) const { return m_options.tag.match(name).hasMatch(); }
    RowWriter::Text fileOf(const Run& run, const Document& document) const {
        return text(document.path == run.root ? paths::name(run.root)
                                              : paths::relative(document.path, run.root));
    }
    /// Whether it is new, or has changed, since it was last asked about.
    bool isFresh(const Document& document) {
        return std::exchange(m_documents[document.path], document) != document;
    }

private:
    ExportOptions m_options;
    RowWriter m_rows;
    std::map<QString, std::shared_ptr<const RunData>> m_seen;
    std::map<QString, Document> m_documents;
};

class SampleExporter : public RunExporter {
public:
    explicit SampleExporter(const ExportOptions& options)
        : RunExporter(options, {{"run"},
                                {"host"},
                                {"device"},
                                {"metric"},
                                RowColumn::number("time"),
                                RowColumn::number("value")}) {}

private:
    QStringList writeRun(const Run& run) override {
        for (const auto& [key, series] : run.data->samples) {
            const std::array names{text(run.relativeId()), text(key.host), text(key.device),
                                   text(key.metric)};
            for (std::size_t& next = m_written[{run.id, key}]; isWanted(key.metric) && next < series->size();
                 ++next) {
                if (const Point point = (*series)[next]; !std::isnan(point.value)) {
                    rows()
                        .add(names[0])
                        .add(names[1])
                        .add(names[2])
                        .add(names[3])
                        .add(point.wallTime)
                        .add(point.value);
                }
            }
        }
        return run.data->gpuNotes.values();
    }

    std::map<std::pair<QString, SampleKey>, std::size_t> m_written;
};

class TraceExporter : public RunExporter {
public:
    explicit TraceExporter(const ExportOptions& options)
        : RunExporter(options, {{"run"},
                                {"file"},
                                {"name"},
                                RowColumn::number("start_us"),
                                RowColumn::number("duration_us"),
                                {"process"},
                                {"thread"}}) {}

private:
    QStringList writeRun(const Run& run) override {
        QStringList warnings;
        for (const Document& document : run.data->documentsOf(Document::Kind::Trace)) {
            if (isFresh(document)) {
                const Trace trace = readTrace(*run.source, document);
                write(run, trace);
                warnings << trace.problem;
            }
        }
        return warnings;
    }

    void write(const Run& run, const Trace& trace) {
        const RowWriter::Text name = text(run.relativeId());
        const RowWriter::Text file = fileOf(run, trace.document);
        // A timeline is moved when it is finished, and is then known again by its origin.
        const QString path = trace.document.path;
        const bool isOurs = path.contains("/framework/"_L1) && path.contains("timeline.json"_L1) &&
                            trace.originUs && !trace.spans.empty();
        const QString identity =
            isOurs ? u"%1 %2 %3 %4"_s.arg(run.id, path.section(u'_', -2).remove(".tmp"_L1).section(u'/', -1))
                         .arg(*trace.originUs, 0, 'f')
                         .arg(trace.spans.front().start, 0, 'f')
                   : path;
        std::size_t& known = m_unfinished[identity];
        for (const Trace::Span& span : std::span(trace.spans).subspan(std::min(known, trace.spans.size()))) {
            if (isWanted(trace.names[span.name])) {
                rows()
                    .add(name)
                    .add(file)
                    .add(text(trace.names[span.name]))
                    .add(trace.originUs.value_or(0) + span.start)
                    .add(span.duration);
                rows().add(text(trace.lanes[span.lane].process)).add(text(trace.lanes[span.lane].thread));
            }
        }
        known = isOurs && !path.endsWith(".tmp"_L1) ? 0 : trace.spans.size();
    }

    /// How many spans were written of each file that may go on.
    std::map<QString, std::size_t> m_unfinished;
};

class GpuTimeExporter : public RunExporter {
public:
    explicit GpuTimeExporter(const ExportOptions& options)
        : RunExporter(options, {{"run"},
                                {"file"},
                                {"device"},
                                RowColumn::number("compute_us"),
                                RowColumn::number("communication_us"),
                                RowColumn::number("memory_us"),
                                RowColumn::number("idle_us")}) {}

private:
    QStringList writeRun(const Run& run) override {
        QStringList warnings;
        StragglerSearch stragglers;
        for (const Document& document : run.data->documentsOf(Document::Kind::Trace)) {
            const Trace trace = isFresh(document) ? readTrace(*run.source, document) : Trace();
            for (const GpuTime& time : GpuTime::of(trace)) {
                if (isWanted(time.device)) {
                    rows().add(text(run.relativeId())).add(fileOf(run, document)).add(text(time.device));
                    for (const double part : time.parts) {
                        rows().add(std::round(part * 1000) / 1000);
                    }
                }
            }
            stragglers.add(trace);
            warnings << trace.problem;
        }
        return warnings << stragglers.verdict();
    }
};

class FunctionExporter : public RunExporter {
public:
    explicit FunctionExporter(const ExportOptions& options)
        : RunExporter(options, {{"run"},
                                {"file"},
                                {"source"},
                                RowColumn::integer("line"),
                                {"name"},
                                RowColumn::integer("calls"),
                                RowColumn::integer("primitive_calls"),
                                RowColumn::number("own_seconds"),
                                RowColumn::number("cumulative_seconds")}) {}

private:
    QStringList writeRun(const Run& run) override {
        QStringList warnings;
        for (const Document& document : run.data->documentsOf(Document::Kind::PythonProfile)) {
            const Result<PythonProfile> profile =
                isFresh(document) ? readPythonProfile(*run.source, document.path) : PythonProfile();
            warnings << (errorMessage(profile));
            for (const auto& [function, cost] : profile.value_or(PythonProfile()).costs) {
                if (isWanted(function.name)) {
                    rows()
                        .add(text(run.relativeId()))
                        .add(fileOf(run, document))
                        .add(text(function.source))
                        .add(function.line)
                        .add(text(function.name));
                    rows()
                        .add(cost.calls)
                        .add(cost.primitiveCalls)
                        .add(cost.ownSeconds)
                        .add(cost.cumulativeSeconds);
                }
            }
        }
        return warnings;
    }
};

class BenchmarkExporter : public RunExporter {
public:
    explicit BenchmarkExporter(const ExportOptions& options)
        : RunExporter(options, {{"execution_id"},
                                {"method"},
                                RowColumn::optionalInteger("trial"),
                                RowColumn::flag("succeeded"),
                                RowColumn::number("wall_time"),
                                {"metrics"},
                                RowColumn::flag("has_summary"),
                                {"run"}}) {}

private:
    QStringList writeRun(const Run& run) override {
        QStringList warnings;
        for (const Execution& execution : readExecutions(*run.source, *run.data)) {
            warnings << execution.problem;
            const auto [known, isNew] = m_hadSummary.try_emplace(execution.folder, execution.hasSummary);
            if (!isWanted(execution.method) ||
                (!isNew && std::exchange(known->second, execution.hasSummary) == execution.hasSummary)) {
                continue;
            }
            QVariantList metrics;
            for (const Execution::Metric& metric : execution.metrics) {
                QVariantMap entry{{u"name"_s, metric.name}, {u"value"_s, metric.value}};
                for (const auto& [key, bound] :
                     {std::pair(u"min_value"_s, metric.lowest), {u"max_value"_s, metric.highest}}) {
                    entry.insert(bound ? QVariantMap{{key, *bound}} : QVariantMap());
                }
                metrics << entry;
            }
            rows().add(text(execution.id)).add(text(execution.method));
            (execution.trial ? rows().add(*execution.trial) : rows().add(std::optional<double>()))
                .addFlag(execution.hasSucceeded);
            rows()
                .add(execution.wallTime)
                .addObjects(metrics)
                .addFlag(execution.hasSummary)
                .add(text(run.relativeId()));
        }
        return warnings;
    }

    std::map<QString, bool> m_hadSummary;
};

} // namespace

QStringList performanceKinds() {
    return {u"system"_s, u"traces"_s, u"functions"_s, u"benchmarks"_s, u"gpu-time"_s};
}

std::unique_ptr<Exporter> createPerformanceExporter(const QString& kind, const ExportOptions& options) {
    switch (performanceKinds().indexOf(kind)) {
    case 0:
        return std::make_unique<SampleExporter>(options);
    case 1:
        return std::make_unique<TraceExporter>(options);
    case 2:
        return std::make_unique<FunctionExporter>(options);
    case 3:
        return std::make_unique<BenchmarkExporter>(options);
    case 4:
        return std::make_unique<GpuTimeExporter>(options);
    default:
        return nullptr;
    }
}

} // namespace stepwatch

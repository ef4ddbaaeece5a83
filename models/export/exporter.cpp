#include "models/export/exporter.h"

#include "models/export/performance_exporters.h"
#include "models/runs/hparams.h"
#include "models/runs/listed_run.h"
#include "models/store/payload_kind.h"
#include "models/watch/run_catalog.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <set>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// A point as its file has it, and the count of optimiser steps where the file numbers it otherwise.
struct ExportedPoint : Point {
    std::optional<qint64> trainStep;
};

ExportedPoint exportedPoint(const ScalarSeries& series, std::size_t index) {
    ExportedPoint point{series[index]};
    if (const std::optional<qint64> trialStep = series.trialStep(index)) {
        point.trainStep = std::exchange(point.step, *trialStep);
    }
    return point;
}

/// Remembers what was written of one series, which may be read afresh any number of times.
class WrittenPoints {
public:
    std::vector<ExportedPoint> takeUnwritten(const SeriesPtr& series) {
        if (m_series && m_series->lineage() != series->lineage()) {
            for (std::size_t index = 0; index < m_series->size(); ++index) {
                m_awaited.insert(bitsOf(exportedPoint(*m_series, index)));
            }
            m_series = nullptr;
        }
        std::vector<ExportedPoint> unwritten;
        const std::size_t first = m_series ? std::min(m_series->size(), series->size()) : 0;
        unwritten.reserve(series->size() - first);
        for (std::size_t index = first; index < series->size(); ++index) {
            if (const ExportedPoint point = exportedPoint(*series, index);
                m_awaited.empty() || !m_awaited.extract(bitsOf(point))) {
                unwritten.push_back(point);
            }
        }
        m_series = series;
        if (!std::ranges::is_sorted(unwritten, comesBefore<Point>)) {
            std::ranges::stable_sort(unwritten, comesBefore<Point>);
        }
        return unwritten;
    }

private:
    using Bits = std::array<quint64, 4>;

    static Bits bitsOf(const Point& point) { return std::bit_cast<Bits>(point); }

    SeriesPtr m_series;
    /// Written from an earlier reading, and not yet seen in this one.
    std::multiset<Bits> m_awaited;
};

/// What every kind of row shares: the filters, and the columns that name the series.
class SeriesExporter : public Exporter {
public:
    SeriesExporter(ExportOptions options, std::vector<RowColumn> columns)
        : m_options(std::move(options)), m_rows(m_options.format, std::move(columns), m_options.sink) {}

    QStringList writeNewRows(const RunCatalog& catalog) final {
        QStringList warnings;
        for (const auto& [path, run] : catalog.runs()) {
            if (m_options.wants(*run)) {
                warnings += writeRun(*run);
            }
        }
        m_rows.flush();
        return warnings;
    }

    void finish() final { m_rows.finish(); }

protected:
    struct Names {
        RowWriter::Text run;
        RowWriter::Text tag;
        std::optional<RowWriter::Text> mode;
        std::optional<RowWriter::Text> worker;
        std::optional<RowWriter::Text> folder;
        std::optional<RowWriter::Text> file;
    };

    virtual QStringList writeRun(const Run& run) = 0;

    RowWriter& rows() { return m_rows; }
    bool isWanted(const SeriesKey& key) const { return m_options.tag.match(key.tag).hasMatch(); }

    Names namesOf(const QString& run, const SeriesKey& key) const {
        const auto unlessEmpty = [&](const QString& text) {
            return text.isEmpty() ? std::nullopt : std::optional(m_rows.prepare(text));
        };
        return {m_rows.prepare(run),     m_rows.prepare(key.tag), unlessEmpty(modeName(key.mode)),
                unlessEmpty(key.worker), unlessEmpty(key.folder), unlessEmpty(key.file)};
    }

    void endRow(const Names& names, qint64 modeStep, std::optional<qint64> trainStep) {
        names.mode ? m_rows.add(*names.mode).add(modeStep) : m_rows.skip().skip();
        names.worker ? m_rows.add(*names.worker) : m_rows.skip();
        names.folder ? m_rows.add(*names.folder) : m_rows.skip();
        names.file ? m_rows.add(*names.file) : m_rows.skip();
        trainStep ? m_rows.add(*trainStep) : m_rows.skip();
    }

private:
    ExportOptions m_options;
    RowWriter m_rows;
};

std::vector<RowColumn> columnsAround(std::vector<RowColumn> own) {
    own.insert(own.begin(), {{"run"}, {"tag"}, RowColumn::integer("step"), RowColumn::number("wall_time")});
    own.insert(own.end(), {{"mode"},
                           RowColumn::optionalInteger("mode_step"),
                           {"worker"},
                           {"folder"},
                           {"file"},
                           RowColumn::optionalInteger("train_step")});
    return own;
}

class ScalarExporter : public SeriesExporter {
public:
    explicit ScalarExporter(ExportOptions options)
        : SeriesExporter(std::move(options), columnsAround({RowColumn::number("value")})) {}

    void writeAs(const Run& run, const QString& name) {
        for (const auto& [key, series] : run.data->scalars) {
            const std::vector<ExportedPoint> points =
                isWanted(key) ? m_written[{run.id, key}].takeUnwritten(series) : std::vector<ExportedPoint>();
            if (points.empty()) {
                continue;
            }
            const Names names = namesOf(name, key);
            for (const ExportedPoint& point : points) {
                rows().add(names.run).add(names.tag).add(point.step);
                rows()
                    .add(std::isnan(point.wallTime) ? std::nullopt : std::optional(point.wallTime))
                    .add(point.value);
                endRow(names, point.modeStep, point.trainStep);
            }
        }
    }

private:
    QStringList writeRun(const Run& run) override {
        writeAs(run, run.relativeId());
        return {};
    }

    std::map<std::pair<QString, SeriesKey>, WrittenPoints> m_written;
};

class PayloadExporter : public SeriesExporter {
public:
    PayloadExporter(ExportOptions options, const PayloadKind& kind)
        : SeriesExporter(std::move(options), columnsAround(kind.columns)), m_kind(kind) {}

private:
    struct Written {
        std::shared_ptr<const SharedList<PayloadRef>> refs;
        /// Step, wall time and offset, and the file of a payload that is not a range of bytes.
        std::set<std::tuple<qint64, quint64, qint64, QString>> places;
    };

    QStringList writeRun(const Run& run) override {
        QStringList warnings;
        for (const PayloadEntry& entry : m_kind.isMedia ? run.data->media : run.data->payloads) {
            if (entry.kind != &m_kind || !isWanted(entry.key)) {
                continue;
            }
            Written& written = m_written[{run.id, entry.key}];
            if (std::exchange(written.refs, entry.refs) == entry.refs) {
                continue;
            }
            const Names names = namesOf(run.relativeId(), entry.key);
            for (const PayloadRef& ref : entry.sortedRefs()) {
                if (!written.places
                         .emplace(ref.stepInFile(), std::bit_cast<quint64>(ref.wallTime), ref.offset,
                                  ref.length == 0 ? ref.file : QString())
                         .second) {
                    continue;
                }
                if (const Result<PayloadKind::Cells> cells = m_kind.readCells(*run.source, ref)) {
                    rows()
                        .add(names.run)
                        .add(names.tag)
                        .add(ref.stepInFile())
                        .add(ref.wallTime)
                        .addAll(*cells);
                    endRow(names, ref.modeStep, ref.hasTrialStep() ? std::optional(ref.step) : std::nullopt);
                } else {
                    warnings << cells.error().message;
                }
            }
        }
        return warnings;
    }

    const PayloadKind& m_kind;
    std::map<std::pair<QString, SeriesKey>, Written> m_written;
};

class HparamsExporter : public SeriesExporter {
public:
    explicit HparamsExporter(ExportOptions options)
        : SeriesExporter(std::move(options), {{"run"}, {"values"}}) {}

private:
    QStringList writeRun(const Run& run) override {
        if (const QVariantMap values = hparamsOf(run);
            !haveSameValues(std::exchange(m_written[run.id], values), values)) {
            rows().add(rows().prepare(run.relativeId())).add(values);
        }
        return {};
    }

    std::map<QString, QVariantMap> m_written;
};

} // namespace

bool ExportOptions::wants(const Run& candidate) const {
    return run.match(candidate.relativeId()).hasMatch() && (!isChosen || isChosen(candidate.id));
}

void writeScalars(const std::vector<ListedRun>& runs, RowWriter::Format format, const RowWriter::Sink& sink) {
    ScalarExporter exporter({.format = format, .sink = sink});
    for (const ListedRun& listed : runs) {
        exporter.writeAs(listed.run, listed.name);
    }
    exporter.finish();
}

QStringList exportKinds() {
    QStringList kinds{u"scalars"_s};
    for (const PayloadKind* kind : payloadKinds()) {
        kinds << QString::fromLatin1(kind->name);
    }
    return kinds << u"hparams"_s << performanceKinds();
}

std::unique_ptr<Exporter> createExporter(const QString& kind, ExportOptions options) {
    for (const PayloadKind* payloadKind : payloadKinds()) {
        if (QLatin1StringView(payloadKind->name) == kind) {
            return std::make_unique<PayloadExporter>(std::move(options), *payloadKind);
        }
    }
    if (std::unique_ptr<Exporter> exporter = createPerformanceExporter(kind, options)) {
        return exporter;
    }
    if (kind == u"hparams") {
        return std::make_unique<HparamsExporter>(std::move(options));
    }
    return std::make_unique<ScalarExporter>(std::move(options));
}

} // namespace stepwatch

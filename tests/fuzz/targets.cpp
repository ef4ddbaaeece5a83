#include "tests/fuzz/targets.h"

#include "models/config/config_kind.h"
#include "models/console/terminal_text.h"
#include "models/curves/formula.h"
#include "models/formats/events/records.h"
#include "models/formats/events/step_index.h"
#include "models/formats/format.h"
#include "models/formats/payloads/clip.h"
#include "models/formats/payloads/table_kind.h"
#include "models/formats/payloads/text_kind.h"
#include "models/formats/perfzero/execution.h"
#include "models/formats/smdebug/trial_files.h"
#include "models/formats/wandb/console_decoder.h"
#include "models/formats/wandb/record_decoder.h"
#include "models/formats/wandb/table_file.h"
#include "models/launch/job_logs.h"
#include "models/launch/journal.h"
#include "models/launch/run_marker.h"
#include "models/performance/benchmark_results.h"
#include "models/performance/devices.h"
#include "models/performance/step_times.h"
#include "models/runs/applied_filter.h"
#include "models/runs/filter_words.h"
#include "models/sources/mirror/tree_row.h"
#include "models/store/envelope.h"
#include "models/store/payload_kind.h"
#include "models/text/config_file.h"
#include "tests/support/event_writer.h"

#include <QtEndian>

namespace stepwatch {

namespace {

/// Every file has the same content.
class MemorySource : public Source {
public:
    explicit MemorySource(QByteArray content) : m_content(std::move(content)) {}

    std::vector<Entry> examine(const QStringList& paths, const std::stop_token& /*stop*/) const override {
        return {std::size_t(paths.size()), Entry{{}, Entry::Kind::File, m_content.size()}};
    }
    std::vector<Result<Listing>> list(const QStringList& folders,
                                      const std::stop_token& /*stop*/) const override {
        return {std::size_t(folders.size()),
                Listing{{"worker_0_collections.json"}, {"first_nan_worker_0.json"}}};
    }

    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& /*stop*/) const override {
        std::vector<Result<QByteArray>> contents;
        std::ranges::transform(ranges, std::back_inserter(contents), [this](const ByteRange& range) {
            return m_content.mid(range.offset, range.length);
        });
        return contents;
    }

private:
    QByteArray m_content;
};

/// In two pieces, as a file that grows.
qsizetype readLog(const QString& path, const QByteArray& content) {
    const std::optional<ClaimedFile> claimed = claimFile(path, true);
    if (!claimed || claimed->format->createDecoder == nullptr) {
        return 0;
    }
    RunBuilder run;
    const auto decoder = claimed->format->createDecoder(
        {.path = path, .hints = {{"step {step} * loss {loss}"}, {"timestamp", "utilization.gpu"}}}, run);
    const std::string_view bytes(content.constData(), content.size());
    std::size_t offset = 0;
    for (const std::size_t end : {bytes.size() / 2, bytes.size()}) {
        offset +=
            offset < end ? decoder->decode(bytes.substr(offset, end - offset), qint64(offset)).consumed : 0;
    }
    if (offset < bytes.size()) {
        decoder->decodeRest(bytes.substr(offset), qint64(offset));
    }
    const std::shared_ptr<const RunData> data = run.publish();
    for (const ScalarEntry& entry : data->scalars) {
        envelopeOf(*entry.series, piecesOf(*entry.series),
                   {double(entry.series->lowestStep()), double(entry.series->highestStep()), 7});
    }
    const MemorySource source(content);
    for (const auto* entries : {&data->payloads, &data->media}) {
        for (const PayloadEntry& entry : *entries) {
            std::ignore = entry.kind->readCells(source, (*entry.refs)[0]);
        }
    }
    return qsizetype(data->pointCount() + data->payloads.size() + data->media.size() +
                     devicesOf(*data).size()) +
           data->hparams.size();
}

/// The checksums are put right as far as the lengths fit, or hardly any change would get past them.
qsizetype fuzzEvents(const FuzzInput& input) {
    constexpr qsizetype kFrame = records::kHeaderBytes + records::kFooterBytes;
    QByteArray repaired;
    QByteArray rest = input.content;
    while (rest.size() >= kFrame &&
           qFromLittleEndian<quint64>(rest.data()) <= quint64(rest.size() - kFrame)) {
        const auto length = qFromLittleEndian<qint64>(rest.data());
        repaired += test::framed(rest.mid(records::kHeaderBytes, length));
        rest.remove(0, length + kFrame);
    }
    return readLog(input.path, repaired + rest);
}

/// The same for W&B's chunks.
qsizetype fuzzWandb(const FuzzInput& input) {
    QByteArray repaired = input.content;
    for (qsizetype place = wandb::kFileHeaderBytes; place + wandb::kChunkHeaderBytes <= repaired.size();) {
        const qsizetype length = qFromLittleEndian<quint16>(repaired.constData() + place + sizeof(quint32));
        const QByteArray checked = repaired.mid(place + wandb::kChunkHeaderBytes - 1, 1 + length);
        qToLittleEndian(wandb::chunkChecksum({checked.begin(), checked.end()}), repaired.data() + place);
        place += wandb::kChunkHeaderBytes + length;
    }
    QByteArray printed;
    wandb::createConsoleDecoder(printed)->decode({input.content.begin(), input.content.end()}, 0);
    return readLog(input.path, repaired);
}

qsizetype fuzzText(const FuzzInput& input) {
    return readLog(input.path, input.content);
}

/// The content of one item: a clip, a table or Markdown.
qsizetype fuzzMedia(const FuzzInput& input) {
    Result<Clip> clip = Clip::open(input.content);
    const LoggedTable table(wandb::parseTableFile(input.content).value_or(Media()));
    table.writeCsv([](std::string_view /*bytes*/) {});
    if (shownHtmlOf({{input.content}}).value_or(QString()).contains("<img")) {
        qFatal("Markdown has given an image");
    }
    return (clip ? std::ssize(clip->waveform(9)) : 0) + std::ssize(table.rowsSortedBy(0, Qt::AscendingOrder));
}

qsizetype fuzzTrace(const FuzzInput& input) {
    claimFile("/any.json", false)
        ->format->recognise(input.path, input.content.left(Format::kBytesToRecognise));
    const Timeline timeline = Timeline::of({std::make_shared<const Trace>(
        readTrace(MemorySource(input.content), {Document::Kind::Trace, input.path, input.content.size()}))});
    timeline.totalsIn(timeline.range);
    StepTimes::of(timeline.traces);
    return qsizetype(timeline.spanCount);
}

qsizetype fuzzProfile(const FuzzInput& input) {
    const MemorySource source(input.content);
    const PythonProfile profile = readPythonProfile(source, input.path).value_or(PythonProfile());
    Timeline::of(profile.root);
    RunData data;
    data.documents.insert(input.path, {Document::Kind::BenchmarkSummary, input.path, input.content.size()});
    const std::vector<Execution> executions = readExecutions(source, data);
    benchmarksAsCsv({{{}, {}, BenchmarkResults::byMethod(executions)}});
    return qsizetype(profile.costs.size()) + std::ranges::count_if(executions, &Execution::hasSummary);
}

qsizetype fuzzTerminal(const FuzzInput& input) {
    TerminalText text;
    const qsizetype first = text.feed(input.content.first(input.content.size() / 2)).size();
    return first + text.feed(input.content.sliced(input.content.size() / 2)).size();
}

qsizetype fuzzConfig(const FuzzInput& input) {
    const Result<ConfigFile> file = ConfigFile::decode(input.content);
    const ConfigKind* kind = file ? detectKind(input.path, file->text()) : nullptr;
    if (kind == nullptr) {
        return 0;
    }
    const ConfigSyntax& syntax = kind->syntaxFor(file->text());
    const Parsed<Json> value = syntax.parse(file->text());
    if (!value) {
        return 0;
    }
    const CheckOptions options{.steps = 50, .text = file->text()};
    kind->check(*value, options);
    kind->effect(*value, options);
    kind->describe(*value, options);
    return syntax.apply(file->text(), *value).size() + syntax.apply(file->text(), kind->blankValue()).size();
}

qsizetype fuzzFormula(const FuzzInput& input) {
    const Result<Formula> formula = Formula::parse(QString::fromUtf8(input.content));
    if (!formula) {
        return 0;
    }
    const SeriesPtr series = Track::of(std::array{Point{0, 1, 2}, Point{5, 2, -1}}).series;
    return formula->evaluate(std::vector(formula->names().size(), series)).isEmpty() ? 0 : 1;
}

qsizetype fuzzFilter(const FuzzInput& input) {
    const QString typed = QString::fromUtf8(input.content);
    RunData data;
    data.hparams = {{"lr", 0.01}, {"optimizer", "adam"}};
    std::vector<ListedRun> runs(1);
    runs.front().name = "a lr=0.01";
    runs.front().run.data = std::make_shared<const RunData>(data);
    AppliedFilter filter;
    filter.setText(typed);
    filter.apply(runs);
    completeFilter(typed, runs);
    filter.inForce().withDemands({"lr"}, "lr > 0");
    return runs.front().passesFilter && !filter.mistake() ? 1 : 0;
}

/// The small files of a run folder and of a trial, and the rows that list another machine's.
qsizetype fuzzState(const FuzzInput& input) {
    const MemorySource source(input.content);
    const auto indexed = largeTensorsIn(input.content, 0, 1 << 20);
    readFirstNan(source, "/t");
    JobLogLists().add("/r/attempts/1/hosts/h/logs.jsonl", input.content);
    readStepIndexes(source, {"/t/index/000000000/000000000000_worker_0.json"});
    return readCollections(source, "/t").byTensor.size() + readJournal(source, {"/r"}).host.size() +
           (parseRunMarker(input.content, Location::parse("/r")) ? 1 : 0) +
           (parseTreeRow(input.content, {}) ? 1 : 0) + (indexed ? 1 : 0);
}

} // namespace

FuzzInput::FuzzInput(const QByteArray& bytes)
    : path('/' + QString::fromUtf8(bytes.left(std::max<qsizetype>(bytes.indexOf('\n'), 0)))),
      content(bytes.mid(bytes.indexOf('\n') + 1)) {}

const QMap<QString, qsizetype (*)(const FuzzInput&)>& fuzzTargets() {
    static const QMap<QString, qsizetype (*)(const FuzzInput&)> kTargets{
        {"store", fuzzStore}, // in a file of its own
        {"media", fuzzMedia},   {"events", fuzzEvents},   {"text", fuzzText},
        {"trace", fuzzTrace},   {"profile", fuzzProfile}, {"terminal", fuzzTerminal},
        {"config", fuzzConfig}, {"formula", fuzzFormula}, {"state", fuzzState},
        {"wandb", fuzzWandb},   {"filter", fuzzFilter}};
    return kTargets;
}

} // namespace stepwatch

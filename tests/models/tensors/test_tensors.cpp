#include "models/formats/payloads/payload_summary.h"
#include "models/formats/tensors/npy.h"
#include "models/sources/local/local_source.h"
#include "models/tensors/model_map.h"
#include "models/tensors/slice.h"
#include "models/tensors/spread.h"
#include "models/tensors/tensor_address.h"
#include "models/tensors/tensor_scan.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>
#include <QTest>

#include <atomic>
#include <numeric>
#include <random>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

class MeteredSource : public LocalSource {
public:
    mutable std::atomic<qint64> total = 0;
    mutable std::atomic<qint64> largest = 0;

    std::vector<Result<QByteArray>> read(std::span<const ByteRange> ranges,
                                         const std::stop_token& stop) const override {
        qint64 sum = 0;
        for (const ByteRange& range : ranges) {
            sum += range.length;
        }
        total += sum;
        largest = std::max(largest.load(), sum);
        return LocalSource::read(ranges, stop);
    }
};

QList<float> counting(qint64 size) {
    QList<float> values(size);
    std::iota(values.begin(), values.end(), 0.0F);
    return values;
}

} // namespace

class TestTensors : public QObject {
    Q_OBJECT

    void open(const QString& path = {}) {
        m_catalog.emplace();
        m_catalog->addRoot(path.isEmpty() ? m_folder->path() : path, RunCatalog::IfMissing::Report, m_source);
        BECOMES(m_catalog->isLoading(), false);
    }

    const Run& run() const { return *m_catalog->runs().begin()->second; }

    const TensorSet& scan(const TensorScan::Limits& limits = {.wantsDetails = true}) {
        while (m_scan.advance(run(), limits)) {
        }
        return *m_scan.result();
    }

    const SavedTensor& tensor(const QString& name) {
        const auto& all = scan().tensors;
        const auto found = std::ranges::find(all, name, [](const SavedTensor& each) { return each.key.tag; });
        if (found == all.end()) {
            qFatal("There is no tensor %s", qPrintable(name));
        }
        return *found;
    }

    TensorAddress addressOf(const QString& name, std::size_t index = 0) {
        const SavedTensor& saved = tensor(name);
        return TensorAddress::of(run(), saved, saved.steps().at(index));
    }

    void save(qint64 step, const QByteArray& name, const QList<qint64>& shape,
              const QList<float>& values) const {
        appendTo(stepFile(m_folder->path(), step), tensorRecord(name, step, shape, values));
    }

    std::optional<QTemporaryDir> m_folder;
    std::shared_ptr<MeteredSource> m_source;
    std::optional<RunCatalog> m_catalog;
    TensorScan m_scan;

private slots:
    void init() {
        m_catalog.reset();
        m_folder.emplace();
        m_source = std::make_shared<MeteredSource>();
        m_scan = {};
    }

    void aLargeTensorIsListedUnreadAndThenReadInPieces() {
        constexpr qint64 kSize = 6'000'000;
        save(0, "Net_a.weight", {2000, 3000}, counting(kSize));
        save(0, "loss_output_0", {}, {0.5});
        open();
        QVERIFY(m_source->total < 300'000);
        QCOMPARE(run().data->pointCount(), 1U);
        QCOMPARE(run().problems, QStringList());
        const Figures figures = tensor("Net_a.weight").figures.back();
        QCOMPARE(figures.maximum, kSize - 1.0);
        QCOMPARE(figures.mean, (kSize - 1.0) / 2);
        QCOMPARE(figures.deviation, std::sqrt((double(kSize) * kSize - 1) / 12));
        QVERIFY(m_source->largest <= 4 << 20);
    }

    void aLargeTensorMayArriveInAnyPieces() {
        const QByteArray bytes = tensorRecord("a", 0, {100'000}, counting(100'000)) +
                                 tensorRecord("b", 0, {90'000}, counting(90'000)) +
                                 tensorRecord("loss", 0, {}, {1});
        const qsizetype first = tensorRecord("a", 0, {100'000}, counting(100'000)).size();
        open();
        for (qsizetype done = 0; const qsizetype end : {qsizetype{30}, qsizetype{200'000}, first - 10,
                                                        first + 20'000, bytes.size()}) {
            appendTo(stepFile(m_folder->path(), 0), bytes.sliced(done, end - done));
            done = end;
            QTest::qWait(100); // most pieces show nothing that could be waited for
            BECOMES(m_catalog->runs().empty() ? 0 : std::ssize(run().data->payloads), end == bytes.size() ? 2
                                                                                      : end > first       ? 1
                                                                                                    : 0);
        }
        QCOMPARE(run().problems, QStringList());
        QCOMPARE(tensor("b").figures.back().maximum, 89'999.0);
    }

    void aShapeThatDisagreesIsReported_data() {
        QTest::addColumn<qint64>("size");
        QTest::newRow("small") << qint64{6};
        QTest::newRow("large") << qint64{600'000};
    }

    void aShapeThatDisagreesIsReported() {
        QFETCH(qint64, size);
        save(0, "a", {size, 1'000'000'000}, counting(size));
        open();
        QVERIFY(tensor("a").fault.contains(
            QString("calls for %1 values, but it holds %2").arg(size * 1'000'000'000).arg(size)));
        QVERIFY(tensor("a").figures.empty() && !addressOf("a").open());
    }

    void everySliceHoldsTheRightElements() {
        const TensorShape small{3, 4, 5, 2};
        const TensorShape large{7, 50, 3, 700};
        save(0, "small", {small.begin(), small.end()}, counting(120));
        save(0, "large", {large.begin(), large.end()}, counting(735'000));
        open();
        std::mt19937 chance(1);
        for (int turn = 0; turn < 60; ++turn) {
            const TensorShape& shape = turn % 2 == 0 ? small : large;
            const TensorValues values = *TensorQuery{addressOf(turn % 2 == 0 ? "small" : "large")}.open();
            Slice slice{int(chance() % 4), 0, {}};
            slice.columnAxis = (slice.rowAxis + 1 + int(chance() % 3)) % 4;
            std::ranges::transform(shape, std::back_inserter(slice.indices),
                                   [&](qint64 size) { return qint64(chance() % size); });
            const CellWindow window =
                slice.fitted({{qint64(chance() % 3), 40}, {qint64(chance() % 2), 600}}, shape);
            const CellGrid grid = *readSlice(values, slice, window, {1000, 1000}, {});
            const SliceTexts texts = *readSliceTexts(values, slice, window);
            for (qint64 cell = 0; cell < grid.rows() * grid.columns(); ++cell) {
                TensorShape at = slice.indices;
                at[slice.rowAxis] = window.rows.first + cell / grid.columns();
                at[slice.columnAxis] = window.columns.first + cell % grid.columns();
                const auto expected =
                    double(((at[0] * shape[1] + at[1]) * shape[2] + at[2]) * shape[3] + at[3]);
                QCOMPARE(grid.at(cell / grid.columns(), cell % grid.columns())->value, expected);
                QCOMPARE(texts.texts[cell].toDouble(), expected);
            }
        }
    }

    void poolingHidesNeitherANanNorAnOutlier() {
        QList<float> values(10'000, 1);
        values[1234] = kNan;
        values[1235] = 1e9;
        values[9876] = -50;
        save(0, "a", {100, 100}, values);
        open();
        const CellGrid grid = *readSlice(*TensorQuery{addressOf("a")}.open(), {}, {}, {4, 4}, {});
        QVERIFY(std::isnan(grid.at(0, 1)->value));
        QCOMPARE(grid.at(0, 1)->column, 34);
        QCOMPARE(grid.at(3, 3)->value, -50.0);
    }

    void differencesAndUpdateRatios() {
        save(0, "Net_a.weight", {2, 1}, {3, 4});
        save(0, "other", {2}, {3, 4});
        save(10, "Net_a.weight", {2, 1}, {3, 5});
        open();
        QCOMPARE(float(tensor("Net_a.weight").figures.back().updateRatio()), 0.02F);
        const TensorValues difference =
            *TensorQuery{addressOf("Net_a.weight", 1), addressOf("Net_a.weight", 0)}.open();
        QCOMPARE(readSliceTexts(difference, {}, {})->texts, (QStringList{"0", "1"}));
        QCOMPARE(summarize(difference)->tensor->counts.zeros, 1);
        const TensorQuery unfit{addressOf("Net_a.weight"), addressOf("other")};
        QCOMPARE(unfit.open().error().message, "The shapes differ: [2, 1] here, and [2] there.");
    }

    void npyIsAHeaderAndTheStoredBytes() {
        const QList<float> values = counting(600'000);
        save(0, "a", {2, 300'000}, values);
        open();
        QByteArray file;
        QVERIFY(writeNpy(*TensorQuery{addressOf("a")}.open(),
                         [&](std::string_view bytes) { file += QByteArrayView(bytes); }));
        QVERIFY(file.startsWith(QByteArray("\x93NUMPY\2\0\x74\0\0\0", 12) +
                                "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 300000, )}"));
        QVERIFY(file.sliced(127) ==
                "\n" + QByteArray(reinterpret_cast<const char*>(values.data()), 2'400'000));
    }

    void everyDtypeCanBeSpeltAndSaved() {
        open(dataPath("logs/smdebug-dtypes"));
        QSet<QString> types;
        for (const SavedTensor& each : scan().tensors) {
            const TensorValues values =
                *TensorQuery{TensorAddress::of(run(), each, each.steps().back())}.open();
            const TensorLayout& layout = values.tensor.layout();
            types << layout.type;
            QVERIFY(!each.refs || each.layout == layout);
            QCOMPARE(readSliceTexts(values, {}, {})->texts.isEmpty(), layout.size == 0);
            QVERIFY(writeNpy(values, [](std::string_view) {}));
        }
        QVERIFY(types.contains({"bool", "int8", "uint64", "float16", "string"}));
    }

    void spellingIsExact() {
        QCOMPARE(ElementType::numbered(23)->spell("\xff\xff\xff\xff\xff\xff\xff\xff"),
                 "18446744073709551615");
        const std::array<float, 2> parts{0.1F, -2};
        QCOMPARE(ElementType::numbered(8)->spell(reinterpret_cast<const char*>(parts.data())), "0.1-2j");
    }

    void reductionsAndShapesMakeTensorsToo() {
        save(0, "smdebug/reductions/l2/gradient/Net_a.weight", {}, {5});
        save(1, "smdebug/reductions/l2/gradient/Net_a.weight", {}, {kNan});
        appendTo(
            m_folder->filePath("collections/000000000/worker_0_collections.json"),
            R"({"collections": {"all": {"tensor_names": ["x"]}, "mine": {"tensor_names": ["x"], "reduction_config": {"save_shape": true}}}})");
        appendTo(
            m_folder->filePath("index/000000000/000000000007_worker_0.json"),
            R"({"meta": {"mode": "EVAL", "mode_step": 2}, "shape_payload": [{"tensorname": "x", "shape": [4, 3]}]})");
        open();
        QCOMPARE(tensor("gradient/Net_a.weight").figures[0].norm, 5.0);
        QCOMPARE(tensor("gradient/Net_a.weight").firstNonFiniteStep, 1);
        QCOMPARE(tensor("x").layout->shape, (TensorShape{4, 3}));
        QCOMPARE(tensor("x").collection, "mine");
        QCOMPARE(tensor("x").steps(), (std::vector<SavedStep>{{7, 2}}));
    }

    void theMapIsInTheModelsOrder() {
        for (const qint64 step : {0, 5}) {
            save(step, "gradient/Net_head.bias", {1}, {1});
            save(step, "gradient/Net_head.weight", {2}, {0, 2});
            save(step, "gradient/Net_stem.weight", {2}, {3, step == 5 ? kNan : 4});
        }
        open();
        const ModelMap map =
            ModelMap::of(oneOfEachName(scan(), {}, NameFilter()), MapMeasure::GradientNorm, {}, {9, 9});
        QStringList names;
        std::ranges::transform(map.rows, std::back_inserter(names), &SeriesKey::tag);
        QCOMPARE(names.join(' '), "gradient/Net_stem.weight gradient/Net_head.weight gradient/Net_head.bias");
        QCOMPARE(map.steps, (std::vector<qint64>{0, 5}));
        QCOMPARE(map.grid.at(0, 0)->value, 5.0);
        QVERIFY(std::isnan(map.grid.at(0, 1)->value));
    }

    void muchUnreadDataWaitsAndNothingIsReadTwice() {
        save(0, "a", {50'000}, counting(50'000));
        open();
        QVERIFY(scan({.mostUnreadBytes = 1000, .wantsDetails = true}).isHeld);
        QCOMPARE(m_scan.result()->tensors.front().layout->size, 50'000);
        QVERIFY(m_scan.result()->tensors.front().figures.empty());
        QCOMPARE(scan().bytesUnread, 0);
        const quint64 lineage = tensor("a").figures.lineage();
        save(1, "a", {2}, {1, 2});
        BECOMES(run().data->payloads.front().refs->size(), 2U);
        m_source->total = 0;
        QCOMPARE(tensor("a").figures.size(), 2U);
        QCOMPARE(tensor("a").figures.lineage(), lineage);
        QVERIFY(m_source->total < 10'000);
    }

    void aRewrittenTrialIsMeasuredAnew() {
        save(0, "a", {2}, {1, kNan});
        open();
        QVERIFY(tensor("a").firstNonFiniteStep);
        overwrite(stepFile(m_folder->path(), 0), tensorRecord("a", 0, {3}, {1, 2, 3}), 0); // never empty
        BECOMES(tensor("a").figures.back().maximum, 3.0);
        QVERIFY(!tensor("a").firstNonFiniteStep);
    }

    void percentilesOfTensorsAndOfHistogramsAgree() {
        save(0, "a", {100'001}, counting(100'001));
        open();
        const Measures sampled =
            *measure(*TensorQuery{addressOf("a")}.open(), {.wantsPercentiles = true}, {});
        const Measures logged = measure(Distribution{{{0, 20'000, 2}, {20'000, 100'000, 8}}});
        for (const std::size_t percentile : {0, 5, 50, 95, 100}) {
            QVERIFY(std::abs((*sampled.percentiles)[percentile] - 1000.0 * percentile) < 20);
            QCOMPARE((*logged.percentiles)[percentile], 1000.0 * percentile);
        }
        const Spread spread = Spread::of({{0, std::make_shared<const Measures>(logged)}}, 10);
        QVERIFY(std::abs(spread.shares.at(30, 0)->value - spread.binOf(30).size() / 100'000) < 1e-9);
    }
};

STEPWATCH_SUITE(TestTensors)
#include "test_tensors.moc"

#include "models/console/terminal_text.h"
#include "models/formats/events/records.h"
#include "models/formats/format.h"
#include "models/formats/payloads/payload_summary.h"
#include "models/sources/local/local_source.h"
#include "models/store/payload_kind.h"
#include "models/watch/run_catalog.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cmath>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// Feeds a decoder the way a tail does: what it leaves is offered again with the next piece.
struct Reading {
    explicit Reading(const QString& path = "/logs/events.out.tfevents.1")
        : decoder(claimFile(path, true)->format->createDecoder({path}, run)) {}

    void feed(const QByteArray& piece) {
        pending += piece;
        const qint64 consumed =
            decoder->decode({pending.data(), std::size_t(pending.size())}, offset).consumed;
        pending.remove(0, consumed);
        offset += consumed;
    }

    QList<qint64> steps() {
        QList<qint64> all;
        const auto data = run.publish();
        for (const auto& [key, series] : data->scalars) {
            for (std::size_t index = 0; index < series->size(); ++index) {
                all << (*series)[index].step;
            }
        }
        return all;
    }

    RunBuilder run;
    std::unique_ptr<Decoder> decoder;
    QByteArray pending;
    qint64 offset = 0;
};

std::shared_ptr<const RunData> load(const QString& path) {
    RunCatalog catalog;
    catalog.addRoot(path);
    const bool isWhole =
        QTest::qWaitFor([&] { return !catalog.isLoading(); }, 30'000) && catalog.warnings().isEmpty();
    return isWhole && catalog.find(path) != nullptr ? catalog.find(path)->data : std::make_shared<RunData>();
}

Result<PayloadSummary> lastPayload(const RunData& data, const QString& tag) {
    const auto entry = std::ranges::find(data.payloads, tag,
                                         [](const PayloadEntry& candidate) { return candidate.key.tag; });
    if (entry == data.payloads.end()) {
        return failure("no such tag");
    }
    return (entry->kind->isHistogram ? summarizeHistogram : summarizeTensor)(LocalSource(),
                                                                             entry->sortedRefs().back());
}

QList<double> countsOf(const std::vector<Bucket>& buckets) {
    QList<double> counts;
    std::ranges::transform(buckets, std::back_inserter(counts), &Bucket::count);
    return counts;
}

} // namespace

class TestFormats : public QObject {
    Q_OBJECT

private slots:
    void checksumMatchesKnownValues() {
        QCOMPARE(records::maskedChecksum("123456789"), 0xC78AB0E5U);
        QCOMPARE(records::maskedChecksum(std::string(8, '\0')), 0x07980329U);
        QCOMPARE(records::maskedChecksum("0x12345678"), records::kSmdebugFooter);
    }

    void checksumsOfEveryLengthMatchTheDefinition() {
        std::string bytes;
        quint32 crc = ~0U;
        for (int length = 0; length < 600; ++length) {
            QCOMPARE(records::maskedChecksum(bytes), std::rotr(~crc, 15) + 0xa282'ead8U);
            bytes += static_cast<char>(length * 37);
            crc ^= static_cast<quint8>(bytes.back());
            for (int bit = 0; bit < 8; ++bit) {
                crc = (crc >> 1U) ^ (crc % 2 == 1 ? 0x82f6'3b78U : 0);
            }
        }
    }

    void claimsFiles_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("folder");
        QTest::newRow("PyTorch") << "/a/events.out.tfevents.1.host.2.0" << "/a";
        QTest::newRow("trial") << "/a/events/000000000016/000000000016_worker_0.tfevents" << "/a";
        QTest::newRow("unfinished step")
            << "/a/events/000000000016/000000000016_worker_0.tfevents.tmp" << "/a";
        QTest::newRow("a run called events") << "/a/events/7/events.out.tfevents.1" << "/a/events/7";
        QTest::newRow("profile marker") << "/a/events.out.tfevents.1.profile-empty" << "";
        QTest::newRow("only the folder's name matches") << "/tfevents/notes.md" << "";
        QTest::newRow("someone else's table") << "/a/hosts/box/cpu.csv" << "/a/hosts/box";
        QTest::newRow("a console") << "/a/slurm-7.out" << "/a";
        QTest::newRow("any text") << "/a/0a1b.txt" << "/a";
        QTest::newRow("a project's text") << "/a/dev-requirements.txt" << "";
    }

    void claimsFiles() {
        QFETCH(QString, path);
        QTEST(claimFile(path, false).value_or(ClaimedFile()).claim.folder, "folder");
    }

    void theFirstInPrecedenceGetsAFile_data() {
        QTest::addColumn<QString>("contested");
        QTest::addColumn<QString>("winner");
        QTest::addColumn<QString>("loser");
        const auto row = [](const char* contested, const char* winner, const char* loser) {
            QTest::newRow(contested) << contested << winner << loser;
        };
        row("/tfevents.csv", "/a.tfevents", "/a.csv");
        row("/hosts/box/cpu.csv", "/hosts/box/gpu-users.csv", "/a.csv");
        row("/hook-notes/log.txt", "/hook-notes/a.txt", "/log.txt");
        row("/a/system/incremental/log.json", "/a/system/incremental/1.json", "/log.json");
        row("/perfzero.log", "/a.prof", "/a.log");
        row("/training.log", "/a.csv", "/a.log");
        row("/metrics.json", "/a.jsonl", "/a.json");
        row("/gpu-log.txt", "/log.txt", "/gpu.txt");
        row("/gpu.log", "/gpu.txt", "/a.log");
    }

    void theFirstInPrecedenceGetsAFile() {
        QFETCH(QString, contested);
        QFETCH(QString, winner);
        QFETCH(QString, loser);
        const auto formatOf = [](const QString& path) { return claimFile(path, true).value().format; };
        QCOMPARE(formatOf(contested), formatOf(winner));
        QVERIFY(formatOf(contested) != formatOf(loser));
    }

    void aShortGpuLogWithoutIndexIsReadWhole() {
        Reading reading("/run/gpu.csv");
        reading.feed(
            "timestamp, power.draw [W]\n2024/05/01 09:00:00.000, 1 W\n2024/05/01 09:00:00.001, 2 W\n");
        QCOMPARE(reading.run.publish()->samples.size(), 2);
    }

    void gpuStatusIsReadWithoutPadding() {
        Reading absent("/run/hosts/box/gpu-status.txt");
        absent.feed(" absent \r\n");
        QCOMPARE(absent.run.publish()->gpuNotes["box"],
                 "No GPU was found on box: neither nvidia-smi nor amd-smi is installed there.");
        Reading failed("/run/hosts/box/gpu-status.txt");
        failed.feed("failed\n\tNo devices were found \n");
        QCOMPARE(failed.run.publish()->gpuNotes["box"],
                 "No GPU could be read on box. The driver may be missing, or updated without a restart. The "
                 "GPU tool said: No devices were found");
    }

    void anySplitGivesTheSamePointsAndDamage() {
        const QByteArray before = scalarRecords("loss", 0, 20);
        const QByteArray file = before + QByteArray(100, '\0') +
                                framed(QByteArray("\x22\xe8\x07") + QByteArray(1000, 'g')) +
                                scalarRecords("loss", 20, 40);
        QRandomGenerator random(5);
        for (const int longestPiece : {1, 7, 60, 3000}) {
            Reading reading;
            for (qsizetype done = 0; done < file.size();) {
                const QByteArray piece = file.mid(done, random.bounded(1, longestPiece + 1));
                reading.feed(piece);
                done += piece.size();
            }
            QCOMPARE(reading.steps().size(), 40);
            QVERIFY(std::ranges::is_sorted(reading.steps()));
            QCOMPARE(reading.decoder->damage().size(), 1U);
            QCOMPARE(reading.decoder->damage().front().offset, before.size());
            QCOMPARE(reading.decoder->damage().front().length, 100);
        }
    }

    void damageAtAnyByteCostsOneRecord() {
        const QByteArray first = scalarRecords("loss", 1, 2);
        const QByteArray file = scalarRecords("loss", 1, 4);
        for (qsizetype place = first.size(); place < 2 * first.size(); ++place) {
            QByteArray damaged = file;
            damaged[place] = char(damaged[place] ^ 0x40);
            Reading reading;
            reading.feed(damaged);
            QCOMPARE(reading.steps(), (QList<qint64>{1, 3}));
            QCOMPARE(reading.decoder->damage().at(0).offset, first.size());
            QCOMPARE(reading.decoder->damage().at(0).length, first.size());
        }
    }

    void aCutRecordFollowedByMoreCostsOnlyItself() {
        Reading reading;
        reading.feed(scalarRecords("loss", 1, 3).chopped(9));
        QCOMPARE(reading.decoder->damagedPlaces(), 0);
        reading.feed(scalarRecords("loss", 3, 5));
        QCOMPARE(reading.steps(), (QList<qint64>{1, 3, 4}));
    }

    void nonsenseWithValidChecksumsIsSkipped() {
        QRandomGenerator random(6);
        const QByteArray valid =
            tensorRecord("w", 1, {1}, {2}).sliced(records::kHeaderBytes).chopped(records::kFooterBytes);
        Reading reading;
        for (int round = 0; round < 3000; ++round) {
            QByteArray payload = valid;
            payload[random.bounded(payload.size())] = char(random.bounded(256));
            reading.feed(framed(payload) + scalarRecord("intact", {round, 0, 0}));
        }
        QCOMPARE(reading.run.scalars({"intact"}).publish()->size(), 3000U);
        QVERIFY(reading.decoder->damagedPlaces() > qint64(Decoder::kListedDamage));
        QCOMPARE(reading.decoder->damage().size(), Decoder::kListedDamage);
    }

    void readsRealWriters_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<int>("series");
        QTest::addColumn<QString>("tag");
        QTest::addColumn<double>("lastValue");
        QTest::newRow("bfloat16 content")
            << "tb-tensor-dtypes/content" << 6 << "bfloat16" << 3.0040740966796875e-05;
        QTest::newRow("float16 field")
            << "tb-tensor-dtypes/typed-fields" << 6 << "float16" << 2.9981136322021484e-05;
        QTest::newRow("negative int32 field") << "tb-tensor-dtypes/typed-fields" << 6 << "int32" << -1.0;
        QTest::newRow("among other plugins")
            << "tb-torch-other-kinds" << 2 << "loss/val" << 0.6319395303726196;
        QTest::newRow("smdebug int8") << "smdebug-dtypes" << 6 << "dtype/one_i8" << -3.0;
        QTest::newRow("smdebug float64") << "smdebug-dtypes" << 6 << "dtype/one_by_one_f64" << 1e-300;
    }

    void readsRealWriters() {
        QFETCH(QString, folder);
        QFETCH(QString, tag);
        const auto data = load(dataPath("logs/" + folder));
        QTEST(int(data->scalars.size()), "series");
        const auto entry = std::ranges::find(data->scalars, tag,
                                             [](const ScalarEntry& candidate) { return candidate.key.tag; });
        QVERIFY(entry != data->scalars.end());
        QTEST((*entry->series)[entry->series->size() - 1].value, "lastValue");
    }

    void keepsModesAndWorkersApart() {
        QStringList losses;
        const auto data = load(dataPath("logs/smdebug-two-workers"));
        for (const auto& [key, series] : data->scalars) {
            losses << modeName(key.mode) + ' ' + key.worker;
        }
        losses.sort();
        QCOMPARE(losses, (QStringList{"EVAL worker_0", "EVAL worker_1", "TRAIN worker_0", "TRAIN worker_1"}));
    }

    void summarisesRealTensors() {
        const auto data = load(dataPath("logs/smdebug-dtypes"));
        const PayloadSummary mixed = lastPayload(*data, "dtype/f32_nonfinite").value();
        QCOMPARE(mixed.tensor->counts.notANumber + mixed.tensor->counts.infinite, 3);
        QCOMPARE(mixed.distribution.statistics.mean, -1.25);
        QCOMPARE(mixed.distribution.statistics.standardDeviation, 2.75);
        const PayloadSummary flags = lastPayload(*data, "dtype/bool").value();
        QCOMPARE(flags.tensor->shape, (std::vector<qint64>{3, 4}));
        QCOMPARE(countsOf(flags.distribution.buckets), (QList<double>{5, 7}));
        QCOMPARE(*lastPayload(*data, "dtype/f64")->distribution.statistics.l2Norm, 6.180760965272518e+100);
        QCOMPARE(lastPayload(*data, "dtype/uint64")->distribution.statistics.maximum, 1.8446744073709552e+19);
        QCOMPARE(lastPayload(*data, "dtype/string_one")->tensor->type, "string");
        QVERIFY(!lastPayload(*data, "dtype/empty_f32")->distribution.statistics.mean);
    }

    void summarisesRealHistograms_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("rows of TensorFlow 2") << "tb-tf2-summary";
        QTest::newRow("plugin named only once") << "tb-tf-metadata-once";
    }

    void summarisesRealHistograms() {
        QFETCH(QString, folder);
        const auto data = load(dataPath("logs/" + folder));
        QVERIFY(data->payloads.at(0).refs->size() > 1);
        const Distribution distribution = lastPayload(*data, data->payloads.front().key.tag)->distribution;
        const QList<double> counts = countsOf(evenBuckets(distribution.buckets, 7));
        QVERIFY(distribution.count > 0);
        QCOMPARE(std::accumulate(counts.begin(), counts.end(), 0.0), distribution.count);
    }

    void spreadsUnevenBuckets() {
        QCOMPARE(countsOf(evenBuckets({{0, 3, 6}, {3, 4, 1}, {4, 4, 5}}, 4)), (QList<double>{2, 2, 2, 6}));
        QCOMPARE(countsOf(evenBuckets({{2, 2, 9}}, 4)), QList<double>{9});
    }

    void aShapeThatDisagreesWithTheBytesIsReported() {
        const QTemporaryDir folder;
        appendTo(folder.filePath("a.tfevents"), tensorRecord("short", 0, {1LL << 40}, {1, 2}) +
                                                    tensorRecord("absurd", 0, {1LL << 40, 1LL << 40}, {1}));
        const auto data = load(folder.path());
        QVERIFY(lastPayload(*data, "short").error().message.contains("but it holds 2"));
        QVERIFY(lastPayload(*data, "absurd").error().message.contains("offset"));
    }

    void readsGpuSamplesWithGaps() {
        Reading reading("/run/attempts/1/hosts/box/gpu.csv");
        const QByteArray header = "timestamp, index, name, utilization.gpu [%], memory.used [MiB]\n";
        reading.feed(header + "2026/01/02 03:04:05.250, 1, Card X, [N/A], 59 MiB\nNo devices were found\n" +
                     header + "2026/01/02 03:04:06.250, 1, Card X, 92 %, 6");
        reading.feed("0 MiB\n");
        const SeriesPtr memory = reading.run.samples({"box", "gpu1", "memory.used"}).publish();
        QCOMPARE(memory->size(), 2U);
        QCOMPARE((*memory)[0].step, 1'767'323'045'250);
        QCOMPARE((*memory)[1].value, 60.0);
        QCOMPARE(reading.run.samples({"box", "gpu1", "utilization.gpu"}).publish()->size(), 1U);
        QCOMPARE(reading.run.publish()->deviceNames.value({"box", "gpu1"}), "Card X");
    }

    void cleansTerminalText_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("shown");
        QTest::newRow("progress bar") << QByteArray("10%\r50%\r100%\nnext\r") << "100%\nnext";
        QTest::newRow("CRLF") << QByteArray("a\r\n\r\nb") << "a\n\nb";
        QTest::newRow("colours and titles")
            << QByteArray("\x1b[1;31mred\x1b[0m \x1b]0;title\aend\x1b(B") << "red end";
        QTest::newRow("UTF-8") << QByteArray("größe \xff!") << QString("größe \uFFFD!");
        QTest::newRow("backspace") << QByteArray("12\b\b34") << "34";
    }

    void cleansTerminalText() {
        QFETCH(QByteArray, bytes);
        TerminalText terminal;
        QStringList lines;
        for (const char& byte : std::as_const(bytes)) {
            lines += terminal.feed({&byte, 1});
        }
        QTEST((lines + terminal.openLines()).join('\n'), "shown");
    }

    void nestedProgressBarsKeepTheirLines() {
        TerminalText terminal;
        QStringList lines = terminal.feed("start\n\repoch 0\n\rbatch 0\x1b[A");
        for (const char* piece : {"\n", "\rbatch 1\x1b[A", "\repoch 1", "\n\rbatch 2\x1b[", "A"}) {
            lines += terminal.feed(piece);
        }
        QCOMPARE(lines + terminal.openLines(), (QStringList{"start", "epoch 1", "batch 2"}));
        lines += terminal.feed("\n\nend\n");
        QCOMPARE(lines + terminal.openLines(), (QStringList{"start", "epoch 1", "batch 2", "end", ""}));
    }
};

STEPWATCH_SUITE(TestFormats)
#include "test_formats.moc"

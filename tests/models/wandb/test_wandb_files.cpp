#include "models/formats/format.h"
#include "models/formats/payload_reader.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/wandb/record_decoder.h"
#include "models/performance/devices.h"
#include "models/sources/local/local_source.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"
#include "tests/support/wandb_writer.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// Feeds a decoder the way a tail does: what it leaves is offered again with the next piece.
struct WandbTail {
    explicit WandbTail(const QString& path = "/p/wandb/run-20260101_120000-abc/run-abc.wandb")
        : decoder(claimFile(path, false)->format->createDecoder({path}, run)) {}

    WandbTail& feed(const QByteArray& piece) {
        pending += piece;
        const qint64 consumed = decoder->decode({pending.cbegin(), pending.cend()}, offset).consumed;
        pending.remove(0, consumed);
        offset += consumed;
        return *this;
    }

    /// Each as `tag@step=value`, sorted.
    QStringList points() {
        QStringList all;
        const auto data = run.publish();
        for (const auto& [key, series] : data->scalars) {
            for (std::size_t index = 0; index < series->size(); ++index) {
                all << QString("%1@%2=%3")
                           .arg(key.tag)
                           .arg((*series)[index].step)
                           .arg((*series)[index].value);
            }
        }
        all.sort();
        return all;
    }

    RunBuilder run;
    std::unique_ptr<Decoder> decoder;
    QByteArray pending;
    qint64 offset = 0;
};

/// A row for each step, some of them across several blocks. `ends` gets where each record ends.
QByteArray randomWandbFile(QRandomGenerator& random, QList<qsizetype>& ends) {
    QByteArray file;
    for (int step = 0; step < 60; ++step) {
        const int filler = random.bounded(8) == 0 ? random.bounded(70'000) : random.bounded(300);
        wb::append(file, wb::row(step, {{"loss", "1"}, {"note", '"' + QByteArray(filler, 'x') + '"'}}));
        ends << file.size();
    }
    return file;
}

} // namespace

class TestWandbFiles : public QObject {
    Q_OBJECT

private slots:
    void checksumIsZlibs() { QCOMPARE(wandb::chunkChecksum("123456789"), 0xcbf4'3926U); }

    void rowsGiveTheirPoints_data() {
        QTest::addColumn<QByteArrayList>("records");
        QTest::addColumn<QString>("points");
        const auto add = [](const char* name, const QByteArrayList& records, const char* points) {
            QTest::newRow(name) << records << points;
        };
        using wb::field;
        using wb::metric;
        using wb::row;
        add("only numbers",
            {row(3, {{"a", "1e-3"}, {"b", "true"}, {"c", "null"}, {"d", "'1'"}, {"e", "[1]"}, {"_f", "1"}})},
            "a@3=0.001");
        add("not finite", {row(0, {{"a", "NaN"}, {"b", "-Infinity"}, {"c", "1e999"}, {"d", "1e-999"}})},
            "a@0=nan b@0=-inf c@0=inf d@0=0");
        add("nested by leaf", {row(0, {{"a|b|c", "1"}, {"a.b", "2"}})}, "a.b@0=2 a/b/c@0=1");
        add("nested as JSON",
            {row(0, {{"a", "{'b': {'c': NaN}, 's': '},\\'', 'l': [{'x': 1}], '\\u00e9': 2}"}})},
            "a/b/c@0=nan a/é@0=2");
        add("typed",
            {field(2, field(1, field(2, "a") + wb::integerField(5, 5)) +
                          field(1, field(2, "b") + wb::integerField(4, 1)) + wb::items({{"_step", "7"}}))},
            "a@7=-3");
        add("media by leaf",
            {row(0, {{"t|nrows", "2"}, {"x", "1"}, {"t|_type", "'table-file'"}, {"t|in|size", "9"}})},
            "x@0=1");
        add("media as JSON", {row(0, {{"g", "{'clip': {'size': 9, '_type': 'audio-file'}, 'n': 1}"}})},
            "g/n@0=1");
        add("media only in its own row", {row(0, {{"t|_type", "'x'"}, {"t|n", "1"}}), row(1, {{"t|n", "2"}})},
            "t/n@1=2");
        add("summaries give none", {field(3, wb::items({{"a", "1"}}))}, "");
        add("rows without a step", {field(2, wb::items({{"a", "1"}})), field(2, wb::items({{"a", "2"}}))},
            "a@0=1 a@1=2");
        add("the latest step metric, rounded down",
            {metric("a", "e"), row(0, {{"a", "1"}}), row(1, {{"a", "2"}, {"e", "5.9"}}),
             row(2, {{"a", "3"}, {"e", "NaN"}})},
            "a@0=1 a@5=2 a@5=3 e@1=5.9 e@2=nan");
        add("a name, then the longest glob",
            {metric("s"), metric("v/*", "e"), metric("*", "s"), metric("v/own"),
             row(0, {{"s", "10"}, {"e", "2"}, {"v/a", "1"}, {"v/own", "1"}})},
            "e@10=2 s@0=10 v/a@2=1 v/own@0=1");
        add("matched with dots", {metric("v.*", "t.s"), row(0, {{"v|a", "1"}, {"v/b", "1"}, {"t|s", "9"}})},
            "t/s@0=9 v/a@9=1 v/b@0=1");
        add("defined late", {row(0, {{"a", "1"}, {"e", "7"}}), metric("a*", "e"), row(1, {{"a", "2"}})},
            "a@0=1 a@7=2 e@0=7");
        add("a second definition adds", {metric("a", "_timestamp"), metric("a"), row(0, {{"a", "1"}})},
            "a@1000=1");
        add("unless it overwrites",
            {metric("a", "_timestamp"), field(12, field(1, "a") + field(9, wb::integerField(1, 1))),
             row(0, {{"a", "1"}})},
            "a@0=1");
    }

    void rowsGiveTheirPoints() {
        QFETCH(QByteArrayList, records);
        WandbTail tail;
        QTEST(tail.feed(wb::fileOf(records)).points().join(' '), "points");
        QCOMPARE(tail.decoder->damagedPlaces(), 0);
    }

    void hparamsAreTheLatestConfig() {
        WandbTail tail;
        tail.feed(wb::fileOf({
            wb::config({{"model/kind", "\"a\\tb\""},
                        {"model", "{'depth': 2, 'act': 'relu'}"},
                        {"_wandb", "{'v': 1}"},
                        {"gone", "{'a': 1}"},
                        {"none", "1"}}),
            wb::config({{"model", "{'depth': 3, 'sizes': [1, 'a b']}"},
                        {"opt|amp", "true"},
                        {"none", "null"},
                        {"api_key", "'hunter22'"}},
                       {{"gone", ""}}),
        }));
        QCOMPARE(tail.run.hparams(), (QVariantMap{{"model/kind", "a\tb"},
                                                  {"model/depth", 3.0},
                                                  {"model/sizes", "[1,\"a b\"]"},
                                                  {"opt/amp", true},
                                                  {"api_key", "***"}}));
    }

    void theEndIsAsRecorded() {
        using End = TrackerFacts::End;
        for (const auto& [record, end] : {std::pair(wb::exited(0), End::Finished),
                                          {wb::exited(1), End::Failed},
                                          {wb::exited(255), End::Killed},
                                          {wb::field(18, wb::integerField(3, 1)), End::None},
                                          {wb::printed("killed"), End::None}}) {
            QCOMPARE(WandbTail().feed(wb::fileOf({record})).run.tracked().end, end);
        }
    }

    void anOlderWandbHoldsBackABlock() {
        const auto delayOf = [](const QByteArray& version) {
            const QByteArray halfABlock = wb::printed(QByteArray(16'300, 'x'));
            return WandbTail()
                .feed(wb::fileOf({wb::started({.version = version}), halfABlock, wb::row(100, {})}))
                .run.tracked()
                .flushDelay;
        };
        QCOMPARE(delayOf("0.31.0"), 15);
        QCOMPARE(qRound(delayOf("0.9.1") / 10), 20);
    }

    void readingsReachTheirDevices() {
        WandbTail tail;
        tail.feed(
            wb::fileOf({wb::started({}),
                        wb::field(26, wb::field(24, wb::field(1, "A")) + wb::field(24, wb::field(1, "B"))),
                        wb::readings(2000, {{"gpu.1.gpu", "90"},
                                            {"gpu.1.memory", "5"},
                                            {"gpu.1.memoryAllocated", "60"},
                                            {"gpu.process.1.memoryAllocated", "60"},
                                            {"cpu", "12"},
                                            {"memory_percent", "30"},
                                            {"network.sent", "1e9"}})}));
        const std::vector<Device> devices = devicesOf(*tail.run.publish());
        QCOMPARE(devices.size(), 2);
        QCOMPARE((QStringList{devices[0].host, devices[0].name, devices[0].product, devices[1].name}),
                 (QStringList{"box", "gpu1", "B", "cpu"}));
        QCOMPARE(devices[0].use, Device::Use::Own);
        QCOMPARE(devices[0].at(Reading::Load, 2'000'000), 90);
        QCOMPARE(devices[0].at(Reading::MemoryShare, 2'000'000), 60);
        QCOMPARE(devices[1].at(Reading::MemoryShare, 2'000'000), 30);
        QVERIFY(!devices[1][Reading::Sent]); // a total, which is no rate

        tail.run.samples({"box", "gpu2", "gpu.2.gpu"}).add({2'000'000, 2000, 5}, 0); // of another job
        const std::vector<Device> shared = devicesOf(*tail.run.publish());
        QCOMPARE(gpusOfRun(shared), std::vector{&shared.front()});

        tail.run.samples({"box.lan", "gpu1", "utilization.gpu"}).add({2'000'000, 2000, 80}, 1);
        const std::vector<Device> sampled = devicesOf(*tail.run.publish());
        QCOMPARE(std::ranges::count_if(sampled, &Device::isGpu), 1);
        QCOMPARE(gpusOfRun(sampled).front()->at(Reading::Load, 2'000'000), 80);
    }

    /// Each byte of the histogram, and the padding, meets the end of a block once.
    void histogramsAreReadWhereverABlockEnds() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run-abc.wandb");
        const QByteArray row = wb::row(4, {{"h|bins", "[0, 1, 3]"},
                                           {"g", "{'_type': 'histogram', 'values': [7], 'bins': [0, 1]}"},
                                           {"h|_type", "'histogram'"},
                                           {"h|values", "[2, 3]"}});
        for (qsizetype filler = wandb::kBlockBytes - row.size() - 40; filler < wandb::kBlockBytes; ++filler) {
            const QByteArray file = wb::fileOf({wb::printed(QByteArray(filler, 'x')), row});
            overwrite(path, file);
            const auto data = WandbTail(path).feed(file).run.publish();
            QStringList found;
            for (const PayloadEntry& entry : data->payloads) {
                const Result<Distribution> histogram = readHistogram(LocalSource(), (*entry.refs)[0]);
                QVERIFY2(histogram, qPrintable(errorMessage(histogram)));
                found << QString("%1@%2=%3")
                             .arg(entry.key.tag)
                             .arg((*entry.refs)[0].step)
                             .arg(histogram->count);
            }
            QCOMPARE(found.join(' '), "h@4=5 g@4=7");
        }
    }

    void imagesComeOnlyFromTheRunsFiles() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run/run-abc.wandb");
        for (const char* name : {"run/files/media/a.png", "run/files/b.png", "run/secret"}) {
            appendTo(folder.filePath(name), QByteArray(name).right(5));
        }
        const auto imagesOf = [&](const QByteArray& object) {
            const QByteArray file = wb::fileOf({wb::row(0, {{"i", object}})});
            overwrite(path, file);
            const Result<Media> media = readMedia(
                LocalSource(), (*WandbTail(path).feed(file).run.publish()->media.at(0).refs)[0], kImageKind);
            return media ? QString(media->items.join(' ')) : media.error().message;
        };
        QCOMPARE(imagesOf("{'_type': 'image-file', 'path': 'media\\\\a.png', 'masks': {'m': {'_type': "
                          "'mask', 'path': 'b.png'}}}"),
                 "a.png");
        QCOMPARE(imagesOf("{'_type': 'images/separated', 'filenames': ['b.png', 'media/a.png']}"),
                 "b.png a.png");
        QVERIFY(imagesOf("{'_type': 'image-file', 'path': 'c.png'}").contains("is missing"));
        for (const QByteArray& outside :
             {QByteArray("media/../../secret"), folder.filePath("run/secret").toUtf8()}) {
            QVERIFY(imagesOf("{'_type': 'image-file', 'path': '" + outside + "'}").contains("lies outside"));
        }
    }

    void anySplitIntoAppendsGivesTheSamePoints() {
        QRandomGenerator random(1);
        for (int round = 0; round < 20; ++round) {
            QList<qsizetype> ends;
            QByteArray file = randomWandbFile(random, ends);
            const bool isDamaged = round % 2 == 1;
            for (int flip = 0; isDamaged && flip < 5; ++flip) {
                file[ends[random.bounded(50)] - 9] ^= 1;
            }
            WandbTail tail;
            for (qsizetype fed = 0; fed < file.size();) {
                const qsizetype length = 1 + random.bounded(random.bounded(2) == 0 ? 10 : 6000);
                tail.feed(file.mid(std::exchange(fed, fed + length), length));
                QVERIFY(isDamaged || tail.decoder->damagedPlaces() == 0);
            }
            QCOMPARE(tail.points(), WandbTail().feed(file).points());
            QVERIFY(tail.points().size() >= (isDamaged ? 55 : 60));
        }
    }

    void damageCostsOnlyWhatItTouches() {
        QRandomGenerator random(2);
        for (int round = 0; round < 60; ++round) {
            QList<qsizetype> ends;
            QByteArray file = randomWandbFile(random, ends);
            // A wrong length in the last block would look like a chunk that is still being written.
            wb::append(file, wb::printed(QByteArray(wandb::kBlockBytes, 'x')));
            QStringList expected = WandbTail().feed(file).points();
            const int step = 1 + random.bounded(59);
            const qsizetype room = wandb::kBlockBytes - ends[step - 1] % wandb::kBlockBytes;
            const qsizetype begin = ends[step - 1] + (room < wandb::kChunkHeaderBytes ? room : 0);
            const qsizetype place = begin + random.bounded(round % 2 == 0 ? 7 : int(ends[step] - begin));
            file[place] = char(file[place] ^ (1 + random.bounded(255)));
            QVERIFY(expected.removeOne(QString("loss@%1=1").arg(step)));
            WandbTail tail;
            QCOMPARE(tail.feed(file).points(), expected);
            QCOMPARE(tail.decoder->damage().size(), 1);
            QCOMPARE(tail.decoder->damage().front().offset, begin);
            QCOMPARE(tail.decoder->damage().front().length, ends[step] - begin);
        }
    }

    void limitsCostOnlyWhatIsPastThem_data() {
        QTest::addColumn<QByteArray>("record");
        QTest::addColumn<QString>("cause");
        const QByteArray deep = QByteArray("{'a':").repeated(40) + "1" + QByteArray(40, '}');
        QTest::newRow("deep") << wb::row(0, {{"a", deep}}) << "past the limits";
        QTest::newRow("deep config") << wb::config({{"a", deep}}) << "past the limits";
        QTest::newRow("long") << wb::row(0, {{QByteArray(2001, 'k'), "1"}}) << "past the limits";
        QTest::newRow("large") << wb::printed(QByteArray(65 << 20, 'x')) << "limit of 64 MB";
        QTest::newRow("no protobuf") << QByteArray("\x12\x7f") << "not valid";
    }

    void limitsCostOnlyWhatIsPastThem() {
        QFETCH(QByteArray, record);
        QFETCH(QString, cause);
        WandbTail tail;
        QCOMPARE(tail.feed(wb::fileOf({record, wb::row(1, {{"b", "1"}})})).points(), QStringList{"b@1=1"});
        QCOMPARE(tail.decoder->damage().size(), 1);
        QVERIFY(tail.decoder->damage().front().cause.contains(cause));
    }

    void aRenamedFileIsKnownByItsHeader() {
        QCOMPARE(WandbTail("/p/best.wandb").feed(wb::fileOf({wb::row(1, {{"b", "1"}})})).points(),
                 QStringList{"b@1=1"});
        QVERIFY(WandbTail("/p/settings.wandb").feed("[default]\nmode = offline\n").decoder->isForeign());
        QCOMPARE(WandbTail().feed("version https://git-lfs\n").decoder->damagedPlaces(), 1);
    }
};

STEPWATCH_SUITE(TestWandbFiles)
#include "test_wandb_files.moc"

#include "models/base/home.h"
#include "tests/models/watch/watch_fixture.h"
#include "tests/support/suites.h"

#include <QDataStream>

using namespace stepwatch;
using namespace stepwatch::test;

/// What mirroring and caching add to a source that is not SSH.
class TestMirror : public WatchFixture {
    Q_OBJECT

    Link link() const { return m_catalog->links().at(0); }

    /// As a program that has just started would.
    void reopen() {
        m_catalog.emplace();
        watch();
    }

    std::shared_ptr<const Source> newMirror() const {
        return std::make_shared<MirroredSource>(m_probe, Location::parse(m_root));
    }

private slots:
    void init() { setUp(Setup::MirroredMemory); }
    void cleanup() { tearDown(); }

    void bytesAreFetchedOnce() {
        const QByteArray history = scalarRecords("loss", 0, 20'000);
        appendTo(log(), history);
        watch();
        QVERIFY(m_probe->bytesRead.exchange(0) >= history.size());
        appendTo(log(), scalarRecords("loss", 20'000, 20'010));
        BECOMES(steps(), range(0, 20'010));
        reopen();
        QCOMPARE(steps(), range(0, 20'010));
        QVERIFY(m_probe->bytesRead < history.size() / 10);
    }

    void anOutageKeepsTheDataAndEndsWithoutAGap() {
        appendTo(log(), scalarRecords("loss", 0, 100));
        watch();
        m_probe->isUnreachable = true;
        BECOMES(link().state, Link::State::Down);
        QCOMPARE(link().error, "No route.");
        appendTo(log(), scalarRecords("loss", 100, 200));
        QCOMPARE(steps(), range(0, 100));
        m_probe->isUnreachable = false;
        BECOMES(steps(), range(0, 200));
        QVERIFY(link().isUp());
        QCOMPARE(m_catalog->errors() + m_catalog->warnings(), QStringList());
    }

    void whatWasFetchedOpensOffline() {
        const QString awkward = "a b\né";
        appendTo(log(awkward), scalarRecords("loss", 0, 100));
        watch();
        m_probe->isUnreachable = true;
        appendTo(log(awkward), scalarRecords("loss", 100, 101));
        reopen();
        QCOMPARE(steps(awkward), range(0, 100));
        QCOMPARE(link().state, Link::State::Down);
        QVERIFY(link().lastContactMs > 0);
        m_probe->isUnreachable = false;
        BECOMES(steps(awkward), range(0, 101));
    }

    void theTopOfAVolumeCanBeTheRoot() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        watch(paths::parent(m_root));
        QCOMPARE(runs(), QStringList{"watched/run"});
    }

    void aTrialsLargeTensorsAreLeftWhereTheyAre() {
        const QByteArray weights = tensorRecord("weights", 0, {250'000}, QList<float>(250'000, 2));
        const QByteArray loss = tensorRecord("loss", 0, {1}, {0.5});
        const QString events = path("run/events/000000000000/000000000000_worker_0.tfevents");
        appendTo(events, weights + loss);
        appendTo(path("run/index/000000000/older.txt"), "x");
        watch();
        QCOMPARE(steps(), QList<qint64>()); // it waits for the index

        appendTo(path("run/index/000000000/000000000000_worker_0.json"),
                 QString(R"({"meta": {"mode": "TRAIN", "mode_step": 0}, "tensor_payload": [
                     {"tensorname": "weights", "start_idx": 0, "length": %1},
                     {"tensorname": "loss", "start_idx": %1, "length": %2}]})")
                     .arg(weights.size())
                     .arg(loss.size())
                     .toUtf8());
        BECOMES(steps(), QList<qint64>{0});
        QVERIFY(m_probe->bytesRead < weights.size() / 10);

        overwrite(events, tensorRecord("loss", 7, {1}, {0.5}));
        BECOMES(steps(), QList<qint64>{7});
    }

    void missingAndUnreachableAreToldByTheirCodes() {
        appendTo(log("gone"), "abc");
        appendTo(log("kept"), "abc");
        const std::shared_ptr<const Source> mirror = newMirror();
        QCOMPARE(mirror->examineOne(log("gone")).size, 3);
        m_probe->beforeRead = [this](const ByteRange& wanted, const auto&) -> Result<> {
            return failure("Any words",
                           wanted.path == log("gone") ? Error::Code::NotFound : Error::Code::Unreachable);
        };
        QCOMPARE(mirror->readOne({log("gone"), 0, 3}).error().code, Error::Code::NotFound);
        QVERIFY(mirror->examineOne(log("gone")).isAbsent());
        QCOMPARE(mirror->readOne({log("kept"), 0, 3}).error().code, Error::Code::Unreachable);
        QCOMPARE(mirror->examineOne(log("kept")).size, 3);
    }

    void aFirstScanThatWasStoppedIsMadeAgain() {
        appendTo(log(), "abc");
        std::stop_source stop;
        m_probe->beforeList = [&stop](const auto&) -> Result<> {
            return stop.request_stop() ? failure("Stopped", Error::Code::Stopped) : Result<>();
        };
        const std::shared_ptr<const Source> mirror = newMirror();
        mirror->expanded(m_root, stop.get_token());
        QCOMPARE(mirror->link()->state, Link::State::Connecting);
        QCOMPARE(mirror->readOne({log(), 0, 3}).value_or(""), "abc");
        QVERIFY(mirror->isConnected());
    }

    /// The note is put together here as version 1 of the cache has it, with rows as GNU find prints them.
    void aStoredListingOpens() {
        QByteArray note;
        QDataStream(&note, QIODevice::WriteOnly)
            << qint64{1'700'000'000'000} << qint32{2} << qint64{4096} << qint64{5} << quint64{64}
            << quint64{10}
            << QByteArray("f 3 1700000000.2500000000 64 12 /watched/a b/x\1y\n"
                          "Ud 4096 1700000000.0000000000 64 13 /watched/closed\n"
                          "d 4096 1700000000.0000000000 64 11 /watched/a b");
        ByteCache(home::cacheFile(), ByteCache::usualLimit()).setNote(m_root, qCompress(note));
        m_probe->isUnreachable = true;
        const std::shared_ptr<const Source> mirror = newMirror();
        const Listing expected{{"x\ny", Entry::Kind::File, 3, 1'700'000'000'250'000'000, {64, 12}}};
        QVERIFY(mirror->listOne(path("a b")) == expected);
        QVERIFY(mirror->examineOne(m_root).kind == Entry::Kind::Folder);
        QVERIFY(errorMessage(mirror->listOne(path("closed"))).contains("Permission denied"));
        QCOMPARE(mirror->link()->lastContactMs, 1'700'000'000'000);
    }
};

STEPWATCH_SUITE(TestMirror)
#include "test_mirror.moc"

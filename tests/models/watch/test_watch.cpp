#include "tests/models/watch/watch_fixture.h"
#include "tests/support/suites.h"

#include <QAbstractItemModelTester>
#include <QDirIterator>
#include <QScopeGuard>

#include <condition_variable>
#include <filesystem>
#include <future>

using namespace stepwatch;
using namespace stepwatch::test;

/// What holds for every source. Each test runs once for each WatchFixture::Setup.
class TestWatch : public WatchFixture {
    Q_OBJECT

    /// As a file system does that fills a hole: neither the size nor the time changes.
    void overwriteUnnoticed(const QString& file, const QByteArray& bytes) const {
        if (m_memory) {
            m_memory->edit(file, [&](QByteArray& old) { old = bytes; }, true);
            return;
        }
        const auto before = std::filesystem::last_write_time(file.toStdString());
        overwrite(file, bytes, 0);
        std::filesystem::last_write_time(file.toStdString(), before);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<Setup>("setup");
        QTest::newRow("notified") << Setup::Notified;
        QTest::newRow("polled") << Setup::Polled;
        QTest::newRow("memory") << Setup::Memory;
        QTest::newRow("mirrored") << Setup::MirroredMemory;
    }

    void init() {
        QFETCH_GLOBAL(Setup, setup);
        setUp(setup);
    }

    void cleanup() { tearDown(); }

    void newFoldersAppearAndAnyFileMayGrow() {
        watch();
        appendTo(log(), scalarRecords("a", 0, 2));
        appendTo(path("run/events.out.tfevents.2"), scalarRecords("b", 0, 1));
        appendTo(path("deep/er/events.out.tfevents.1"), scalarRecords("a", 0, 1));
        BECOMES(runs(), (QStringList{"deep/er", "run"}));
        BECOMES(steps(), (QList<qint64>{0, 1, 0}));
        appendTo(log(), scalarRecords("a", 2, 3));
        BECOMES(steps(), (QList<qint64>{0, 1, 2, 0}));
    }

    void aPauseLetsLoadingEndAndLosesNothing() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        m_catalog->setPaused(true);
        watch();
        bool hasArrived = false;
        const QObject listener;
        connect(&*m_catalog, &RunCatalog::updateArrived, &listener, [&hasArrived] { hasArrived = true; });
        appendTo(log(), scalarRecords("loss", 2, 3));
        BECOMES(hasArrived, true);
        QTest::qWait(200); // past the quiet period
        QCOMPARE(steps(), range(0, 2));
        m_catalog->setPaused(false);
        BECOMES(steps(), range(0, 3));
    }

    void aHalfWrittenRecordWaits() {
        const QByteArray bytes = scalarRecords("loss", 0, 3);
        appendTo(log(), bytes.chopped(10));
        watch();
        QCOMPARE(steps(), range(0, 2));
        appendTo(log(), bytes.last(10));
        BECOMES(steps(), range(0, 3));
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void largeFilesAndRecordsCrossChunks() {
        const QByteArray graph = framed(QByteArray("\x22\xc0\x84\x3d") + QByteArray(1'000'000, 'g'));
        appendTo(log(), scalarRecords("loss", 0, 9000) + graph + scalarRecords("loss", 9000, 9010) +
                            graph.first(600'000));
        watch();
        QCOMPARE(steps(), range(0, 9010));
        const qint64 readAtFirst = m_probe->bytesRead;
        appendTo(log(), graph.sliced(600'000) + scalarRecords("loss", 9010, 9011));
        BECOMES(steps(), range(0, 9011));
        QVERIFY(m_probe->bytesRead - readAtFirst < graph.size() + 1000);
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void aLongerCopyContinuesWhereTheOldOneEnded() {
        appendTo(log(), scalarRecords("loss", 0, 50));
        watch();
        const quint64 before = lineage();
        appendTo(path("run/.copy"), scalarRecords("loss", 0, 60));
        QVERIFY(rename(path("run/.copy"), log()));
        BECOMES(steps(), range(0, 60));
        QCOMPARE(lineage(), before);
    }

    void aRewrittenFileReplacesItsPoints_data() {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("end");
        QTest::newRow("cut") << 10 << 14;
        QTest::newRow("emptied") << 0 << 0;
        QTest::newRow("same size") << 30 << 40;
        QTest::newRow("longer") << 30 << 60;
    }

    void aRewrittenFileReplacesItsPoints() {
        QFETCH(int, first);
        QFETCH(int, end);
        appendTo(log(), scalarRecords("loss", 10, 20));
        appendTo(path("run/events.out.tfevents.2"), scalarRecords("loss", 100, 101));
        watch();
        overwrite(log(), scalarRecords("loss", first, end));
        const auto sorted = [this] {
            QList<qint64> all = steps();
            std::ranges::sort(all);
            return all;
        };
        BECOMES(sorted(), range(first, end) << 100);
        appendTo(log(), scalarRecords("loss", end, end + 1));
        BECOMES(sorted(), range(first, end + 1) << 100);
    }

    void whatIsDeletedGoesAndMayComeBack() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        appendTo(path("run/events.out.tfevents.2"), scalarRecords("loss", 2, 4));
        watch();
        remove(log());
        BECOMES(steps(), range(2, 4));
        remove(m_root);
        BECOMES(runs(), QStringList());
        BECOMES(m_catalog->errors(), QStringList{m_root + " does not exist."});
        appendTo(log(), scalarRecords("loss", 7, 9));
        BECOMES(steps(), range(7, 9));
        QCOMPARE(m_catalog->errors(), QStringList());
    }

    void aRenamedFolderIsFollowedUnderItsNewName() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        watch();
        QVERIFY(rename(path("run"), path("best")));
        BECOMES(runs(), QStringList{"best"});
        appendTo(path("best/events.out.tfevents.1"), scalarRecords("loss", 2, 3));
        BECOMES(steps("best"), range(0, 3));
    }

    void aHoleIsReadWhenItFillsThoughTheFileLooksUnchanged() {
        const QByteArray whole = scalarRecords("loss", 1, 11);
        const qsizetype record = whole.size() / 10;
        appendTo(log(), QByteArray(whole).replace(3 * record + 5, 2 * record, QByteArray(2 * record, '\0')));
        watch();
        QCOMPARE(steps(), range(1, 4) + range(7, 11));
        QVERIFY(m_catalog->warnings().value(0).startsWith(log() + " is damaged at offset " +
                                                          QString::number(3 * record)));

        overwriteUnnoticed(log(), whole);
        BECOMES(steps(), range(1, 11));
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void lateAndTinyHolesAreReadWhenTheyFill() {
        const QByteArray whole = scalarRecords("loss", 1, 121);
        const qsizetype record = whole.size() / 120;
        QByteArray holed = whole;
        for (qsizetype index = 1; index < 120; index += 2) {
            holed.replace((index + 1) * record - 8, 8, QByteArray(8, 0));
        }
        appendTo(log(), holed);
        watch();
        QCOMPARE(steps().size(), 60);
        overwrite(log(), whole.last(8), whole.size() - 8);
        BECOMES(steps().size(), 61);
    }

    void aSwappedFileOfTheSameSizeIsReadAgain() {
        const auto around = [](qint64 middle) {
            return scalarRecords("loss", 1, 9) + scalarRecords("loss", middle, middle + 1) +
                   scalarRecords("loss", 20, 29);
        };
        appendTo(log(), around(10));
        watch();
        appendTo(path("run/.copy"), around(11));
        QVERIFY(rename(path("run/.copy"), log()));
        BECOMES(steps().value(8), 11);
    }

    void anSmdebugStepKeepsItsPlaceWhenRenamed() {
        const QString finished = path("run/events/000000000004/000000000004_worker_0.tfevents");
        appendTo(finished + ".tmp", tensorRecord("loss", 4, {}, {1}));
        watch();
        QCOMPARE(steps(), QList<qint64>{4});
        const quint64 before = lineage();
        appendTo(finished + ".tmp", tensorRecord("other", 4, {1}, {2}));
        QVERIFY(rename(finished + ".tmp", finished));
        appendTo(path("run/events/000000000008/000000000008_worker_0.tfevents"),
                 tensorRecord("loss", 8, {}, {3}));
        BECOMES(steps(), (QList<qint64>{4, 8, 4}));
        QCOMPARE(lineage(), before);
        QCOMPARE(runs(), QStringList{"run"});
    }

    void aSingleFileIsARun() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        appendTo(path("run/events.out.tfevents.2"), scalarRecords("loss", 50, 52));
        watch(log());
        QCOMPARE(runs(), QStringList{"."});
        appendTo(log(), scalarRecords("loss", 2, 3));
        BECOMES(steps("run/events.out.tfevents.1"), range(0, 3));
    }

    void aLaunchedRunIsOneRunEvenIfItsMarkerComesLast() {
        appendTo(path("run/tb/train/events.out.tfevents.1"), scalarRecords("loss", 0, 2));
        appendTo(path("run/tb/validation/events.out.tfevents.1"), scalarRecords("loss", 5, 6));
        watch();
        QCOMPARE(runs().size(), 2);
        const QDir launched(dataPath("launch/layout-2"));
        QDirIterator files(launched.path(), QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString file = files.next();
            appendTo(path("run/" + launched.relativeFilePath(file)), textOf(file).toUtf8());
        }
        BECOMES(runs(), QStringList{"run"});
        BECOMES(steps(), (QList<qint64>{0, 1, 5}));
        QCOMPARE(m_catalog->find(path("run"))->data->scalars.back().key.folder, "tb/validation");
        BECOMES(!m_catalog->find(path("run"))->launched, false);
    }

    void anUnreadableFileIsNamedAndTriedAgain() {
        appendTo(log(), scalarRecords("loss", 0, 2));
        m_probe->refusesReads = true;
        addRoot(m_root, m_probe);
        BECOMES(m_catalog->warnings(), QStringList{"Cannot read " + log()});
        m_probe->refusesReads = false;
        BECOMES(steps(), range(0, 2));
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void aHungRootHoldsUpNothingElse() {
        for (int index = 0; index < 12; ++index) {
            appendTo(path(QString("hung/%1/a.tfevents").arg(index)), scalarRecords("loss", 0, 1));
        }
        appendTo(log(), scalarRecords("loss", 0, 2));
        std::promise<void> released;
        m_probe->beforeRead = [gate = released.get_future().share()](const auto&, const auto&) {
            gate.wait();
            return Result<>();
        };
        const auto release = qScopeGuard([&] { released.set_value(); });
        addRoot(path("hung"), m_probe);
        addRoot(path("run"), newProbe());
        BECOMES(steps(), range(0, 2));
        QVERIFY(m_catalog->isLoading());
        m_catalog->removeRoot(path("hung"));
        QCOMPARE(runs(), QStringList{"."});
    }

    void aFileIsCutWhileItIsRead() {
        appendTo(log("other"), scalarRecords("loss", 0, 3));
        appendTo(log("one"), scalarRecords("loss", 0, 30'000));
        const auto isCut = std::make_shared<std::atomic<bool>>(false);
        m_probe->beforeRead = [this, isCut](const ByteRange& wanted, const auto&) {
            if (wanted.offset > 0 && !isCut->exchange(true)) { // once the first piece has been read
                overwrite(wanted.path,
                          scalarRecords("loss", 0, 101).first(scalarRecords("loss", 0, 100).size() + 5));
            }
            return Result<>();
        };
        addRoot(m_root, m_probe);
        BECOMES(points("one"), 100);
        QVERIFY(*isCut);
        BECOMES(points("other"), 3);
    }

    void aFolderBecomesUnreadableAndComesBack() {
        appendTo(log("other"), scalarRecords("loss", 0, 3));
        appendTo(log("one"), scalarRecords("loss", 0, 2));
        addRoot(m_root, m_probe);
        BECOMES(points("one"), 2);
        m_probe->refusesOne = true;
        BECOMES(m_catalog->warnings(), QStringList{"Cannot read one"});
        appendTo(log("one"), scalarRecords("loss", 2, 5));
        appendTo(log("other"), scalarRecords("loss", 3, 4));
        BECOMES(points("other"), 4);
        QCOMPARE(points("one"), 2);
        m_probe->refusesOne = false;
        BECOMES(points("one"), 5);
        QCOMPARE(m_catalog->warnings(), QStringList());
    }

    void closingInTheMiddleOfLoadingIsClean() {
        const QByteArray records = scalarRecords("loss", 0, 20'000);
        for (int run = 0; run < 30; ++run) {
            appendTo(log(QString::number(run)), records);
        }
        for (int round = 0; round < 20; ++round) {
            addRoot(m_root, m_probe);
            QTest::qWait(round);
            round % 2 == 0 ? m_catalog->removeRoot(m_root) : void(m_catalog.emplace());
            QVERIFY(m_catalog->runs().empty());
        }
        addRoot(m_root, m_probe);
        BECOMES(points("29"), 20'000);
    }

    void closingARootEndsALongCall_data() {
        QTest::addColumn<bool>("isListing");
        QTest::newRow("listing") << true;
        QTest::newRow("read") << false;
    }

    void closingARootEndsALongCall() {
        QFETCH(bool, isListing);
        appendTo(log(), scalarRecords("loss", 0, 2));
        const auto calls = std::make_shared<std::atomic<int>>(0);
        const auto awaitStop = [calls](const std::stop_token& stop) -> Result<> {
            ++*calls;
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait(lock, stop, [] { return false; });
            return failure("Stopped", Error::Code::Stopped);
        };
        if (isListing) {
            m_probe->beforeList = awaitStop;
        } else {
            m_probe->beforeRead = [awaitStop](const auto&, const auto& stop) { return awaitStop(stop); };
        }
        addRoot(m_root, m_probe);
        BECOMES(calls->load(), 1);
        m_catalog->removeRoot(m_root);
        BECOMES(m_probe.use_count(), 1); // every thread that held the source has ended
    }

    void watchingWritesNothing() {
        appendTo(log(), scalarRecords("loss", 0, 2) + QByteArray(50, '\0'));
        const auto survey = [this] { return m_probe->list({m_root, path("run")}, {}); };
        const auto before = survey();
        watch();
        QCOMPARE(steps(), range(0, 2));
        m_catalog.reset();
        QVERIFY(survey() == before);
    }
};

STEPWATCH_SUITE(TestWatch)
#include "test_watch.moc"

#include "models/formats/sqlite/store_follower.h"
#include "models/sources/schemes.h"
#include "tests/models/stores/store_writer.h"
#include "tests/models/watch/probed_source.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <numeric>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// Follows one database, whose only run is the one that counts.
struct Following {
    explicit Following(const QString& path) : follower({.path = path, .source = &source}, run) {}

    /// False if the file could not be read, or was found rewritten.
    bool catchUp() {
        for (;;) {
            const Result<StoreFollower::Progress> progress = follower.advance();
            if (!progress || progress->isRewritten || !progress->hasMore) {
                return progress && !progress->isRewritten;
            }
        }
    }

    /// In order of arrival. A point with a wrong value counts as the step -1.
    QList<qint64> steps() {
        QList<qint64> all;
        const auto data = run.publish();
        for (const auto& [id, named] : data->namedRuns) {
            for (const auto& [key, series] : named->scalars) {
                for (std::size_t index = 0; index < series->size(); ++index) {
                    const Point point = (*series)[index];
                    all << (point.value == double(point.step) / 4 ? point.step : -1);
                }
            }
        }
        return all;
    }

    ProbedSource source{sourceFor(Location::parse("/"))};
    RunBuilder run;
    StoreFollower follower;
};

QList<qint64> stepsBelow(qint64 end) {
    QList<qint64> steps(end);
    std::iota(steps.begin(), steps.end(), 0);
    return steps;
}

} // namespace

class TestStoreFollower : public QObject {
    Q_OBJECT

    QString path(const QString& name = "mlflow.db") const { return m_folder->filePath(name); }

    void create(const QString& journalMode = "DELETE", int pageSize = 512) {
        m_writer.emplace(path(), journalMode, pageSize);
        m_writer->run("PRAGMA wal_autocheckpoint = 40");
        m_writer->createMlflow();
        m_writer->addMlflowRun("r", "first");
    }

    /// As a writer leaves them that is killed now.
    void copyAsCrashed(const QString& suffix) const {
        QVERIFY(QFile::copy(path(), path("crashed.db")));
        QVERIFY(QFile::copy(path() + suffix, path("crashed.db") + suffix));
    }

    static void addJournalModes() {
        QTest::addColumn<QString>("mode");
        for (const char* mode : {"DELETE", "PERSIST", "TRUNCATE", "WAL"}) {
            QTest::newRow(mode) << mode;
        }
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<StoreWriter> m_writer;

private slots:
    void init() { m_folder.emplace(); }
    void cleanup() { m_writer.reset(); }

    void anySplitIntoCommitsGivesTheSamePoints_data() { addJournalModes(); }

    void anySplitIntoCommitsGivesTheSamePoints() {
        QFETCH(QString, mode);
        create(mode);
        Following following(path());
        QRandomGenerator random(1);
        for (int end = 0; end < 1500;) {
            const int first = std::exchange(end, end + 1 + random.bounded(1 << random.bounded(8)));
            m_writer->addLosses("r", first, end);
            QVERIFY(following.catchUp());
            QCOMPARE(following.steps(), stepsBelow(end));
        }
    }

    void commitsWithinEveryReadNeitherStarveNorMislead_data() { addJournalModes(); }

    /// The writer does not wait for a lock, so this also shows that the reader holds none.
    void commitsWithinEveryReadNeitherStarveNorMislead() {
        QFETCH(QString, mode);
        create(mode);
        Following following(path());
        QRandomGenerator random(2);
        int end = 0;
        following.source.statedTraits.isCostly = true;
        following.source.beforeRead = [&](const ByteRange&, const std::stop_token&) {
            const int first = std::exchange(end, end + 1 + random.bounded(6));
            m_writer->addLosses("r", first, end);
            return Result<>();
        };
        int timesCaughtUp = 0;
        constexpr int kRounds = 12;
        for (int round = 0; round < kRounds; ++round) {
            const int committed = end;
            QVERIFY(following.catchUp());
            const QList<qint64> steps = following.steps();
            QCOMPARE(steps, stepsBelow(steps.size()));
            QCOMPARE(following.follower.problems(), QStringList());
            timesCaughtUp += steps.size() >= committed ? 1 : 0;
        }
        QCOMPARE_GE(timesCaughtUp, kRounds - 2);
    }

    /// The last page of rows comes from the `-wal` as it was, and the page above it from the file as it is
    /// later.
    void aStalePageUnderANewerOneHidesNoRows() {
        create("WAL");
        m_writer->addLosses("r", 0, 100);
        m_writer->run("PRAGMA wal_checkpoint(TRUNCATE); UPDATE metrics SET timestamp = 1 WHERE step = 99");
        Following following(path());
        int end = 100;
        following.source.beforeRead = [&](const ByteRange& range, const std::stop_token&) {
            if (const bool isPage = range.path == path() && range.length >= 512; isPage) {
                const int first = std::exchange(end, end + 40);
                m_writer->addLosses("r", first, end);
                m_writer->run("PRAGMA wal_checkpoint(TRUNCATE)");
            }
            return Result<>();
        };
        QVERIFY(following.catchUp() && following.catchUp());
        const QList<qint64> steps = following.steps();
        QCOMPARE(steps, stepsBelow(steps.size()));
        QCOMPARE_GT(steps.size(), 100);
    }

    void aLargeTableComesInPortions() {
        create("DELETE", 65536);
        m_writer->addLosses("r", 0, 40'000);
        Following following(path());
        QVERIFY(following.follower.advance().value().hasMore);
        QVERIFY(!following.follower.hasLoaded());
        QVERIFY(following.catchUp());
        QCOMPARE(following.steps(), stepsBelow(40'000));

        following.source.bytesRead = 0;
        m_writer->addLosses("r", 40'000, 40'001);
        QVERIFY(following.catchUp());
        QCOMPARE(following.steps().size(), 40'001);
        QCOMPARE_LT(following.source.bytesRead.load(), QFileInfo(path()).size() / 4);
    }

    void anUnfinishedChangeIsNotSeen_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("sync");
        QTest::addColumn<QString>("suffix");
        QTest::newRow("journal") << "DELETE" << "FULL" << "-journal";
        QTest::newRow("journal that is never synced") << "DELETE" << "OFF" << "-journal";
        QTest::newRow("WAL") << "WAL" << "OFF" << "-wal";
    }

    void anUnfinishedChangeIsNotSeen() {
        QFETCH(QString, mode);
        QFETCH(QString, sync);
        QFETCH(QString, suffix);
        create(mode);
        m_writer->run("PRAGMA wal_autocheckpoint = 0; PRAGMA synchronous = " + sync);
        m_writer->addLosses("r", 0, 300);
        const QByteArray before = contentOf(path()) + (mode == "WAL" ? contentOf(path() + suffix) : "");
        // A small cache spills the change into the files.
        m_writer->run("PRAGMA cache_size = 12; BEGIN; UPDATE metrics SET value = -1");
        m_writer->addLosses("r", 300, 600);
        QVERIFY(before != contentOf(path()) + (mode == "WAL" ? contentOf(path() + suffix) : ""));
        copyAsCrashed(suffix);
        const QStringList files = QDir(path({})).entryList();
        Following following(path("crashed.db"));
        QVERIFY(following.catchUp());
        QCOMPARE(following.steps(), stepsBelow(300));
        QCOMPARE(following.follower.problems(), QStringList());
        QCOMPARE(QDir(path({})).entryList(), files);
    }

    void aDamagedWalCountsUpToItsLastSoundCommit() {
        create("WAL");
        m_writer->run("PRAGMA wal_autocheckpoint = 0");
        m_writer->addLosses("r", 0, 20);
        const qint64 sound = QFileInfo(path() + "-wal").size();
        m_writer->addLosses("r", 20, 40);
        copyAsCrashed("-wal");
        overwrite(path("crashed.db-wal"), "damage", sound + 100);
        Following following(path("crashed.db"));
        QVERIFY(following.catchUp());
        QCOMPARE(following.steps(), stepsBelow(20));
    }

    void aDamagedPageCostsOnlyItsRows() {
        constexpr int kPageSize = 512;
        constexpr int kMostRowsInAPage = 25;
        create();
        m_writer->addLosses("r", 0, 400);
        const QByteArray whole = contentOf(path());
        int damagedLeaves = 0;
        for (qint64 offset = 0; offset < whole.size(); offset += kPageSize) {
            const bool isLeafOfTable = whole[offset] == 13;
            if (!isLeafOfTable || !whole.mid(offset, kPageSize).contains("loss")) {
                continue;
            }
            QFile::remove(path("damaged.db"));
            appendTo(path("damaged.db"),
                     QByteArray(whole).replace(offset, kPageSize, QByteArray(kPageSize, 0)));
            Following following(path("damaged.db"));
            QVERIFY(following.catchUp() && following.catchUp());
            const QList<qint64> steps = following.steps();
            QVERIFY(std::ranges::is_sorted(steps) && !steps.contains(-1));
            QVERIFY2(steps.size() < 400 && steps.size() >= 400 - kMostRowsInAPage,
                     qPrintable(QString::number(steps.size())));
            QCOMPARE(following.follower.problems(),
                     QStringList{path("damaged.db") +
                                 " is damaged: some rows of its table “metrics” cannot be read."});
            ++damagedLeaves;
        }
        QCOMPARE_GT(damagedLeaves, 15);
    }

    void aChangeOfOldRowsIsNoticed_data() {
        QTest::addColumn<QString>("change");
        QTest::newRow("renumbered")
            << "DELETE FROM metrics WHERE step < 5; UPDATE metrics SET rowid = rowid - 5";
        QTest::newRow("ids used again") << "UPDATE metrics SET run_uuid = 'other' WHERE step > 5";
        QTest::newRow("emptied") << "DELETE FROM metrics";
        QTest::newRow("dropped") << "DROP TABLE metrics";
    }

    void aChangeOfOldRowsIsNoticed() {
        QFETCH(QString, change);
        create();
        m_writer->addLosses("r", 0, 10);
        Following following(path());
        QVERIFY(following.catchUp());
        m_writer->run(change);
        QVERIFY(following.follower.advance().value().isRewritten);
    }

    void aViewIsNeverRun() {
        create();
        m_writer->run(
            "DROP TABLE metrics; CREATE VIEW metrics (key, value, timestamp, run_uuid, step, is_nan) AS "
            "WITH RECURSIVE all_steps(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM all_steps) "
            "SELECT 'loss', 0, 0, 'r', n, 0 FROM all_steps");
        Following following(path());
        QVERIFY(following.catchUp());
        QVERIFY(!following.follower.isStore());
    }

    void aRowThatMakesNoSenseIsNamed() {
        create();
        m_writer->addLosses("r", 0, 2);
        m_writer->run("INSERT INTO metrics VALUES ('loss', 'high', 0, 'r', 2, 0)");
        m_writer->addLosses("r", 2, 4);
        Following following(path());
        QVERIFY(following.catchUp());
        QCOMPARE(following.steps(), stepsBelow(4));
        QCOMPARE(following.follower.problems(),
                 QStringList{"Row 3 of the table “metrics” in " + path() +
                             " does not hold what it should. Rows skipped: 1."});
    }
};

STEPWATCH_SUITE(TestStoreFollower)
#include "test_store_follower.moc"

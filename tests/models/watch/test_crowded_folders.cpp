#include "models/sources/local/local_source.h"
#include "tests/models/watch/watch_fixture.h"
#include "tests/support/run_reading.h"
#include "tests/support/suites.h"

#include <filesystem>

using namespace stepwatch;
using namespace stepwatch::test;

class TestCrowdedFolders : public WatchFixture {
    Q_OBJECT

private slots:
    void init() { setUp(Setup::Polled); }
    void cleanup() { tearDown(); }

    void onlyItsLogsAreLookedAtUntilItsNamesChange() {
        appendTo(log(), scalarRecords("loss", 0, 5));
        for (int number = 0; number < 2100; ++number) {
            appendTo(path("run/%1.png").arg(number), "x");
        }
        QVERIFY(QFile::link(path("elsewhere"), log() + "00"));
        const std::filesystem::path folder = path("run").toStdString();
        std::filesystem::last_write_time(folder,
                                         std::filesystem::last_write_time(folder) - std::chrono::hours(1));
        const auto listings = std::make_shared<std::atomic<int>>(0);
        m_probe->beforeList = [listings](const auto&) {
            ++*listings;
            return Result<>();
        };
        watch(path("run"));
        for (int end = 6; end < 9; ++end) {
            appendTo(log(), scalarRecords("loss", end - 1, end));
            BECOMES(steps(), range(0, end));
        }
        QCOMPARE(listings->load(), 1);
        appendTo(path("elsewhere"), scalarRecords("loss", 8, 9));
        BECOMES(steps(), range(0, 9));
        remove(path("elsewhere"));
        appendTo(log() + "0", scalarRecords("loss", 8, 10));
        BECOMES(steps(), range(0, 10));
        appendTo(log("run/inner"), scalarRecords("loss", 0, 2));
        BECOMES(steps("run/inner"), range(0, 2));
        remove(log());
        BECOMES(steps(), range(8, 10));
    }

    void aSleepingRunWakesWithAllThatItsFilesHold_data() {
        QTest::addColumn<QString>("change");
        for (const char* change : {"grown", "rewritten", "removed", "joined"}) {
            QTest::newRow(change) << change;
        }
    }

    void aSleepingRunWakesWithAllThatItsFilesHold() {
        QFETCH(QString, change);
        const QString table = path("run/metrics.csv");
        const QString changed = change == "joined" ? log() + "0" : log();
        appendTo(log(), scalarRecords("loss", 0, 5));
        appendTo(table, "step,accuracy\n0,0.5\n1,0.75\n");
        const LocalSource source;
        RunReader reader(source, path("run"), false, {});
        const auto before = readFiles(reader, source, {log(), table}).snapshot.value_or(RunSnapshot()).data;
        reader.fallAsleep();
        QVERIFY(!readFiles(reader, source, {}).snapshot);

        if (change == "removed") {
            QFile::remove(changed);
        } else {
            (change == "rewritten" ? overwrite(changed, scalarRecords("loss", 5, 9))
                                   : appendTo(changed, scalarRecords("loss", 5, 9)));
        }
        const RunSnapshot after = readFiles(reader, source, {changed}).snapshot.value_or(RunSnapshot());
        QStringList files{log(), changed, table};
        files.removeIf([](const QString& file) { return !QFile::exists(file); });
        RunReader fresh(source, path("run"), false, {});
        QCOMPARE(spelledOut({.snapshot = after}),
                 spelledOut({.snapshot = readFiles(fresh, source, files).snapshot}));
        const auto lineageIn = [](const RunData& data) {
            return data.scalarsTagged("accuracy").at(0)->series->lineage();
        };
        QVERIFY2(lineageIn(*before) != lineageIn(*after.data), "It was asleep");
    }
};

STEPWATCH_SUITE(TestCrowdedFolders)
#include "test_crowded_folders.moc"

#include "tests/models/watch/watch_fixture.h"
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
};

STEPWATCH_SUITE(TestCrowdedFolders)
#include "test_crowded_folders.moc"

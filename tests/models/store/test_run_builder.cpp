#include "models/store/run_builder.h"
#include "tests/support/suites.h"

using namespace stepwatch;

class TestRunBuilder : public QObject {
    Q_OBJECT

private slots:
    void twoFilesMayUseOneName() {
        RunBuilder folder;
        folder.namedRun("/logs/a.db", "x").setLabel("first");
        folder.namedRun("/logs/b.db", "x").setLabel("second");
        const auto data = folder.publish();
        QVERIFY(data->isEmpty());
        QCOMPARE(data->namedRuns.at("/logs/a.db/x")->label, "first");
        QCOMPARE(data->namedRuns.at("/logs/b.db/x")->label, "second");
    }

    void tooManySeriesOfANamedRunAreNoticed() {
        RunBuilder folder;
        RunBuilder& run = folder.namedRun("/a.db", "x");
        for (std::size_t index = 0; index < RunBuilder::kMostSeries; ++index) {
            run.scalars({QString::number(index)});
        }
        QVERIFY(!folder.hasTooManySeries());
        run.scalars({"one more"}).add({}, 0);
        QVERIFY(folder.hasTooManySeries());
        QVERIFY(folder.publish()->namedRuns.at("/a.db/x")->scalars.empty());
    }

    void runsOverTheLimitAreLeftOut() {
        RunBuilder folder;
        for (std::size_t index = 0; index < RunBuilder::kMostNamedRuns; ++index) {
            folder.namedRun("/a.db", QString::number(index));
        }
        folder.namedRun("/a.db", "7").scalars({"loss"}).add({}, 0);
        QVERIFY(!folder.hasTooManyRuns());
        folder.namedRun("/a.db", "one more").scalars({"loss"}).add({}, 0);
        QVERIFY(folder.hasTooManyRuns());
        QVERIFY(!folder.hasTooManySeries());
        const auto data = folder.publish();
        QCOMPARE(data->namedRuns.size(), RunBuilder::kMostNamedRuns);
        QCOMPARE(data->namedRuns.at("/a.db/7")->pointCount(), 1U);
    }
};

STEPWATCH_SUITE(TestRunBuilder)
#include "test_run_builder.moc"

#include "models/performance/benchmark_results.h"
#include "tests/support/suites.h"

#include <QTest>

#include <random>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

BenchmarkResults resultsOf(const QString& name, const QList<double>& speeds) {
    std::vector<Execution> executions;
    for (const double speed : speeds) {
        executions.push_back({.method = "suite.Net.small",
                              .hasSummary = true,
                              .hasSucceeded = speed >= 10,
                              .metrics = {{"speed", speed, 10}}});
    }
    return {name, name, BenchmarkResults::byMethod(executions)};
}

Measurement::Change changeOf(const QList<double>& baseline, const QList<double>& now) {
    const BenchmarkResults before = resultsOf("before", baseline);
    BenchmarkResults after = resultsOf("after", now);
    after.compareWith(&before);
    return after.methods.at(0).measurements.at(0).change.value();
}

} // namespace

class TestBenchmarkResults : public QObject {
    Q_OBJECT

private slots:
    void equalTrialsHaveNoSpread() {
        const Measurement same{.values = std::vector(300, 351.38)};
        QVERIFY(same.deviation() == 0);
    }

    /// Both have a deviation of 2, so 4 degrees of freedom, and 2.776 × 2 × √(2/3) is 4.533.
    void theIntervalIsWelchs() {
        const Measurement::Change change = changeOf({98, 100, 102}, {108, 110, 112});
        QCOMPARE(change.share, 0.1);
        QVERIFY(std::abs(change.interval->lowest - 0.05467) < 1e-4 &&
                std::abs(change.interval->highest - 0.14533) < 1e-4);
        QVERIFY(change.isBeyondNoise());
    }

    void noiseIsNotCalledAChange() {
        QVERIFY(!changeOf({100}, {50, 51}).isBeyondNoise());
        std::mt19937 chance(1);
        std::normal_distribution<double> speed(100, 5);
        int alarms = 0;
        for (int round = 0; round < 2000; ++round) {
            alarms += changeOf({speed(chance), speed(chance), speed(chance)},
                               {speed(chance), speed(chance), speed(chance), speed(chance), speed(chance)})
                              .isBeyondNoise()
                          ? 1
                          : 0;
        }
        QVERIFY2(alarms > 60 && alarms < 140, qPrintable(QString::number(alarms))); // one in twenty
    }

    void namesStayTextInExports() {
        const std::vector runs{resultsOf("=a|*b*", {9, 11})};
        QCOMPARE(benchmarksAsCsv(runs).split('\n').at(1).left(49),
                 "'=a|*b*,suite.Net.small,2,1,speed,2,10,1.41421356");
        QCOMPARE(benchmarksAsMarkdown(runs).split('\n').at(2),
                 R"(| =a\|\*b\* | suite.Net.small | 1 of 2 | speed | 10 | 1.4142 | 10 |  |  |  |)");
    }
};

STEPWATCH_SUITE(TestBenchmarkResults)
#include "test_benchmark_results.moc"

#include "models/config/run/sweep.h"
#include "models/config/run/sweep_draws.h"
#include "tests/support/configs.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace stepwatch;
using namespace stepwatch::test;

class TestRandomSweeps : public QObject {
    Q_OBJECT

    static RunFile sweepOf(const QString& sweep) {
        return RunFile(json("{'version': 1, 'command': ['python3', 't.py'], 'sweep': " + sweep + '}'));
    }

    static QStringList valuesOf(const QString& sweep, const QString& flag = "--x") {
        QStringList values;
        for (const RunFile& member : expandSweep(sweepOf(sweep))) {
            values << member.command().value(member.command().indexOf(flag) + 1);
        }
        return values;
    }

    static qsizetype countBelow(const QStringList& values, double bound) {
        return std::ranges::count_if(values,
                                     [bound](const QString& value) { return value.toDouble() < bound; });
    }

private slots:
    void aSeedDrawsTheSamePointsInEveryRelease() {
        const QString ranges = "'random': {'--x': {'min': 3e-4, 'max': 1e-1, 'log': true}}";
        QCOMPARE(
            valuesOf("{'points': 3, 'random': {'--lr': {'min': 3e-4, 'max': 1e-1, 'log': true}}}", "--lr"),
            (QStringList{"0.009612", "0.01758", "0.08038"}));
        const QStringList five = valuesOf("{'points': 5, 'seed': 7, " + ranges + '}');
        QCOMPARE(valuesOf("{'points': 9, 'seed': 7, 'random': {'--a': [1, 2], '--x': {'min': 3e-4, 'max': "
                          "1e-1, 'log': true}}}")
                     .first(5),
                 five);
        QVERIFY(valuesOf("{'points': 5, 'seed': 8, " + ranges + '}') != five);
    }

    void drawsSpreadEvenlyOverTheirScale() {
        const QStringList logarithmic =
            valuesOf("{'points': 1000, 'random': {'--x': {'min': 1e-5, 'max': 0.1, 'log': true}}}");
        QCOMPARE(countBelow(logarithmic, 1e-5), 0);
        QVERIFY(std::abs(countBelow(logarithmic, 1e-3) - 500) < 60);
        QCOMPARE(countBelow(logarithmic, 0.1000001), 1000);
        const QStringList narrow =
            valuesOf("{'points': 1000, 'random': {'--x': {'min': 0.999, 'max': 0.9999}}}");
        QVERIFY(std::abs(countBelow(narrow, 0.99945) - 500) < 60);
        QVERIFY(QSet(narrow.begin(), narrow.end()).size() > 800);
        for (const char* range : {"{'min': 2, 'max': 4}", "[2, 3, 4]"}) {
            const QStringList whole = valuesOf(QString("{'points': 900, 'random': {'--x': %1}}").arg(range));
            QCOMPARE(whole.count("2") + whole.count("3") + whole.count("4"), 900);
            QVERIFY(std::abs(whole.count("4") - 300) < 50);
        }
    }

    void eachPointRunsWithTheWholeGrid() {
        const QString sweep =
            "{'points': 2, 'random': {'--x': {'min': 0.0, 'max': 1}}, 'grid': {'--seed': [1, 2, 3]}}";
        const QStringList drawn = valuesOf(sweep);
        QCOMPARE(valuesOf(sweep, "--seed").join(' '), "1 2 3 1 2 3");
        QCOMPARE(drawn, QStringList(3, drawn.front()) + QStringList(3, drawn.back()));
        QCOMPARE(expandSweep(sweepOf(sweep)).back().name(), "t x=" + drawn.back() + " seed=3");
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("{'random': {'--x': {'min': 1, 'max': 9}}}") << "";
        QTest::newRow("{'random': {'--x': {'min': 0, 'max': 9, 'log': true}}}") << "sweep/random/--x*above 0";
        QTest::newRow("{'random': {'--x': {'min': 9, 'max': 1}}}") << "lower number to a higher";
        QTest::newRow("{'random': {'--x': {'min': 0, 'max': 1}}}") << "write 0.0";
        QTest::newRow("{'random': {'--x': {'low': 0, 'high': 1}}}") << "needs two numbers";
        QTest::newRow("{'random': {'--x': {'min': 1, 'max': 9, 'scale': 'log'}}}") << "“scale” has no place";
        QTest::newRow("{'random': {'--x': []}}") << "one or more";
        QTest::newRow("{'random': {'x': [1, 2]}}") << "Nothing would vary";
        QTest::newRow("{'random': {'--x': [1, 2]}, 'grid': {'--x': [1]}}") << "in the grid too";
        QTest::newRow("{'random': {'--x': [1, 2]}, 'points': 0}") << "sweep/points";
        QTest::newRow("{'random': {'--x': [1, 2]}, 'points': 600, 'grid': {'--y': [1, 2]}}") << "1200 runs";
    }

    void mistakesAreNamed() {
        QFETCH(QString, expected);
        QCOMPARE(mismatch([](const Json& file) { return checkSweep(RunFile(file)); },
                          sweepOf(QTest::currentDataTag()).json(), expected),
                 QString());
    }

    void rangesAreReadAsTheyAreTyped() {
        for (const char* typed :
             {"1e-5 to 0.01 log", " log 1e-5..0.01", "1e-5 … .01, logarithmic", "1e-5 TO 0.01 Log"}) {
            QCOMPARE(formatSweepRange(parseSweepRange(typed)), "1e-5 to 0.01 log");
        }
        QCOMPARE(parseSweepRange("-0.5..0.5 linear"), json("{'min': -0.5, 'max': 0.5}"));
        QCOMPARE(parseSweepRange("adam, sgd"), json("['adam', 'sgd']"));
        for (const char* typed :
             {"0.1 - 0.5", "0.1-0.5", "1e-5 1e-2 log", "0,1 to 0,5", "1 to", "loguniform(1e-5, 1e-2)"}) {
            QVERIFY2(!SweepRange::of(parseSweepRange(typed)), typed);
        }
    }
};

STEPWATCH_SUITE(TestRandomSweeps)
#include "test_random_sweeps.moc"

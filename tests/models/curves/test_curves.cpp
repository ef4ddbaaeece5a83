#include "models/curves/curve_worker.h"
#include "models/export/curve_table.h"
#include "models/store/envelope.h"
#include "models/store/run_builder.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

#include <cmath>

using namespace stepwatch;

namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

using Values = std::vector<std::pair<qint64, double>>;

/// Logged at 1000 s plus twice the step. Each further list is a resume, an hour later.
SeriesPtr logged(const Values& values, const std::vector<Values>& resumes = {}) {
    SeriesBuilder builder;
    for (int file = 0; file <= std::ssize(resumes); ++file) {
        for (const auto& [step, value] : file == 0 ? values : resumes[file - 1]) {
            builder.add({step, 1000 + 3600.0 * file + 2 * double(step), value}, file);
        }
    }
    return builder.publish();
}

QString spelled(const SeriesPtr& series, KeyScale scale = {}) {
    QStringList parts;
    for (std::size_t index = 0; index < series->size(); ++index) {
        parts << QString("%1=%2").arg(scale.positionOf((*series)[index].step)).arg((*series)[index].value);
    }
    return parts.join(' ');
}

Recipe meanOf(const std::vector<SeriesPtr>& members, Band band) {
    Recipe recipe;
    recipe.band = band;
    for (const SeriesPtr& member : members) {
        recipe.members.push_back({{member}});
    }
    return recipe;
}

CurvePoints made(const Recipe& recipe) {
    PreparedCurve curve;
    curve.update(recipe, {});
    return curve.points();
}

} // namespace

class TestCurves : public QObject {
    Q_OBJECT

private slots:
    void formulas_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("at the sparser steps") << "val/loss - train/loss" << "5=0.5 20=3";
        QTest::newRow("no spaces") << "2*val/loss-train/loss" << "5=7.5 20=8";
        QTest::newRow("a quotient") << "val/loss / step" << "5=1.4 20=0.25 90=0.0111111";
        QTest::newRow("functions and powers") << "max(val/loss, 6) ** 2 + sqrt (4e0)" << "5=51 20=38 90=38";
        QTest::newRow("a choice") << "val/loss >= 5 ? 1 : -.5" << "5=1 20=1 90=-0.5";
        QTest::newRow("quotes") << R"("top-1 ""a""" * Größe@EVAL)" << "0=6 1=nan";
        QTest::newRow("by zero") << "1 / (val/loss - 5)" << "5=0.5 20=inf 90=-0.25";
        QTest::newRow("unfinished") << "val/loss -" << "“val/loss -” is not a formula: it ends too early.";
        QTest::newRow("unknown function")
            << "foo(val/loss)" << "“foo(val/loss)” is not a formula: “foo” is not understood.";
        QTest::newRow("assignment") << "a = 1" << "“a = 1” is not a formula: comparing takes ==.";
        QTest::newRow("decimal comma")
            << "a * 0,5"
            << "“a * 0,5” is not a formula: a comma stands outside a function; decimals take a point.";
        QTest::newRow("only numbers") << "1 + step" << "“1 + step” is not a formula: it names no tag.";
    }

    void formulas() {
        QFETCH(QString, text);
        const QHash<QString, SeriesPtr> tags{{"train/loss", logged({{0, 9}, {10, 4}, {15, 3}, {19, 2}})},
                                             {"val/loss", logged({{5, 7}, {20, 5}, {90, 1}})},
                                             {"top-1 \"a\"", logged({{0, 2}, {1, kNaN}})},
                                             {"Größe@EVAL", logged({{0, 3}, {1, 3}})}};
        const Result<Formula> formula = Formula::parse(text);
        std::vector<SeriesPtr> inputs;
        for (const QString& name : formula ? formula->names() : QStringList()) {
            QVERIFY2(tags.contains(name), qPrintable(name));
            inputs.push_back(tags[name]);
        }
        QTEST(formula ? spelled(formula->evaluate(inputs).series) : formula.error().message, "expected");
    }

    void aMeanInterpolatesAndLeavesOutWhatIsMissing() {
        const SeriesPtr resumed = logged({{0, 1}, {10, 99}, {20, 99}}, {{{10, 3}, {20, 5}}});
        const CurvePoints mean = made(
            meanOf({resumed, logged({{0, 3}, {20, 11}, {30, 4}}), logged({{10, kNaN}, {20, 2}, {40, kNaN}})},
                   Band::Range));
        QCOMPARE(spelled(mean.track.series), "0=2 10=5 20=6 30=4 40=nan");
        QCOMPARE(spelled(mean.lower), "0=1 10=3 20=2 30=4 40=nan");
        QCOMPARE(spelled(mean.upper), "0=3 10=7 20=11 30=4 40=nan");
        QCOMPARE((*mean.track.series)[2].modeStep, 3);
    }

    void meansAndDeviationsEqualTheTextbookFormula() {
        QRandomGenerator random(7);
        std::vector<Values> runs(5);
        std::vector<SeriesPtr> members;
        for (Values& run : runs) {
            for (qint64 step = 0; step < 2500; ++step) {
                run.emplace_back(step, random.generateDouble());
            }
            members.push_back(logged(run));
        }
        const CurvePoints mean = made(meanOf(members, Band::Deviation));
        QCOMPARE(mean.track.series->size(), 2500U);
        for (std::size_t step = 0; step < 2500; ++step) {
            double sum = 0;
            double squares = 0;
            for (const Values& run : runs) {
                sum += run[step].second;
                squares += run[step].second * run[step].second;
            }
            QCOMPARE((*mean.track.series)[step].value, sum / 5);
            QVERIFY(std::abs((*mean.upper)[step].value - sum / 5 - std::sqrt((squares - sum * sum / 5) / 4)) <
                    1e-12);
        }
    }

    void aMeanByWholeEpochsCountsEveryPointAndSmoothsEachRun() {
        Recipe recipe =
            meanOf({logged({{0, 4}, {1, 2}, {2, 0}, {3, 0}}), logged({{0, 8}, {1, 6}, {2, 4}, {3, 0}})},
                   Band::Range);
        recipe.xAxis = XAxis::Metric;
        for (Recipe::Member& member : recipe.members) {
            member.xMetric = logged({{0, 0}, {1, 0}, {2, 1}, {3, 1}});
        }
        PreparedCurve curve;
        curve.update(recipe, {.window = 2});
        QCOMPARE(spelled(curve.points().track.series, {true}), "0=5 1=1");
        QCOMPARE(spelled(curve.smoothed(), {true}), "0=5.5 1=2");
        QCOMPARE(spelled(curve.points().upper, {true}), "0=7.5 1=3.5");
    }

    void otherAxesKeepStepsAndWhatWasSuperseded() {
        Recipe recipe(logged({{0, 5}, {10, 4}, {20, 9}}, {{{20, 3}, {30, 2}}}));
        recipe.xAxis = XAxis::RelativeTime;
        recipe.members.front().startTime = 1000;
        const Track byTime = made(recipe).track;
        QCOMPARE(spelled(byTime.series), "0=5 20000=4 40000=9 3.64e+06=3 3.66e+06=2");
        QVERIFY(byTime.isSupersededAt(2) && !byTime.isSupersededAt(1) && !byTime.isSupersededAt(3));

        recipe.xAxis = XAxis::Metric;
        recipe.members.front().xMetric = logged({{5, 0.25}, {15, 0.75}});
        const Track byEpoch = made(recipe).track;
        QCOMPARE(spelled(byEpoch.series, {true}), "0.25=5 0.5=4 0.75=9 0.75=3");
        QCOMPARE((*byEpoch.series)[1].modeStep, 10);
    }

    void aLogarithmicXAxisKeepsEarlyPointsApart() {
        Values values;
        for (qint64 step = 0; step <= 100'000; ++step) {
            values.emplace_back(step, step % 3);
        }
        const Envelope envelope =
            envelopeOf(*logged(values), {.left = 1, .right = 1e5, .columns = 500, .hasLogarithmicX = true});
        for (qint64 step = 1; step < 20; ++step) {
            QCOMPARE(envelope.lines.at(0).at(step - 1).step, step);
        }
    }

    void longSeriesAreSmoothedOnAWorkerWithTheLastWeightAsked() {
        Values values;
        for (qint64 step = 0; step < 200'000; ++step) {
            values.emplace_back(step, step == 199'999 ? 1 : 0);
        }
        const CurveWorker::Recipes recipes{{"a", logged(values)}};
        CurveWorker worker;
        worker.request(recipes, {0.9});
        QVERIFY(worker.isBusy());
        QCOMPARE(worker.resultFor("a"), nullptr);
        worker.request(recipes, {0.5});
        QTRY_VERIFY_WITH_TIMEOUT(!worker.isBusy(), 60'000);
        QCOMPARE((*worker.resultFor("a")->smoothed())[199'999].value, 0.5);
    }

    void aTableHasEveryPointAndNoFormulas() {
        const SeriesPtr resumed = logged({{0, 1}, {1, 9}, {2, 9}}, {{{1, -3}, {2, 5}}});
        std::string csv;
        writeCurveTable({{"=cmd()", "+a", resumed},
                         {"@g", "-b", meanOf({logged({{0, 1}}), logged({{0, 3}})}, Band::Range)}},
                        {.window = 2}, {}, [&csv](std::string_view bytes) { csv += bytes; });
        QCOMPARE(
            QString::fromStdString(csv),
            "run,series,step,wall_time,value,smoothed,lower,upper,runs,smoothed_lower,smoothed_upper,"
            "superseded\n"
            "'=cmd(),'+a,0,1000,1,1,,,,,,0\n'=cmd(),'+a,1,1002,9,5,,,,,,1\n'=cmd(),'+a,2,1004,9,9,,,,,,1\n"
            "'=cmd(),'+a,1,4602,-3,-3,,,,,,0\n'=cmd(),'+a,2,4604,5,1,,,,,,0\n'@g,'-b,0,,2,2,1,3,2,1,3,0\n");
    }
};

STEPWATCH_SUITE(TestCurves)
#include "test_curves.moc"

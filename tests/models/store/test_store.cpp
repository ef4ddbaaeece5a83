#include "models/base/name_filter.h"
#include "models/base/natural_order.h"
#include "models/store/envelope.h"
#include "models/store/run_builder.h"
#include "models/store/smoothing.h"
#include "models/store/value_range.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

#include <cmath>
#include <numeric>
#include <set>

using namespace stepwatch;

namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();

ScalarSeries seriesOf(const std::vector<double>& values) {
    std::vector<Point> points;
    points.reserve(values.size());
    for (const double value : values) {
        points.push_back({std::ssize(points), 0, value});
    }
    ScalarSeries series;
    series.append(points);
    return series;
}

QList<double> valuesOf(const ScalarSeries& series) {
    QList<double> values;
    for (std::size_t index = 0; index < series.size(); ++index) {
        values << series[index].value;
    }
    return values;
}

/// Steps that are even, uneven, repeated or shuffled by turns, with spikes and non-finite values among the
/// noise.
std::vector<Point> randomPoints(QRandomGenerator& random) {
    std::vector<Point> points(random.bounded(1, 6000));
    const int kind = random.bounded(4);
    qint64 step = random.bounded(-50, 50);
    for (Point& point : points) {
        step += kind == 0   ? 3
                : kind == 1 ? random.bounded(0, 4)
                : kind == 2 ? random.bounded(-20, 25)
                            : random.bounded(200'000);
        const std::array odd{kNaN, kInfinity, -kInfinity, 1e6, -1e6, 0.0};
        const double value =
            random.bounded(400) == 0 ? odd.at(random.bounded(6)) : random.generateDouble() - 0.1;
        point = {step, 1.7e9 + random.generateDouble(), value};
    }
    return points;
}

} // namespace

class TestStore : public QObject {
    Q_OBJECT

private slots:
    void keepsEveryBit_data() {
        constexpr qint64 kLowest = std::numeric_limits<qint64>::min();
        constexpr qint64 kHighest = std::numeric_limits<qint64>::max();
        QTest::addColumn<QList<qint64>>("steps");
        QTest::addColumn<QList<double>>("values");
        QTest::newRow("one point") << QList<qint64>{7} << QList<double>{0.5};
        QTest::newRow("falling evenly") << QList<qint64>{9, 6, 3} << QList<double>{1, 2, 3};
        QTest::newRow("just past 16 bits") << QList<qint64>{0, 1, 65536} << QList<double>{0.1, 1e-300, 1e300};
        QTest::newRow("just past 32 bits") << QList<qint64>{0, 1, 1LL << 32} << QList<double>{1, 16777217, 3};
        QTest::newRow("past 2^53") << QList<qint64>{(1LL << 53) + 1, (1LL << 53) + 2, (1LL << 53) + 5}
                                   << QList<double>{kInfinity, -kInfinity, -0.0};
        QTest::newRow("both ends") << QList<qint64>{kHighest, kLowest, 0} << QList<double>{kNaN, 1, 2};
    }

    void keepsEveryBit() {
        QFETCH(QList<qint64>, steps);
        QFETCH(QList<double>, values);
        std::vector<Point> points(steps.size());
        for (qsizetype index = 0; index < steps.size(); ++index) {
            points[index] = {steps[index], 1.7e9 + 1e-6 * double(index), values[index], steps[index] / 2};
        }
        ScalarSeries series;
        series.append(points);
        using Bits = std::array<quint64, 4>;
        for (std::size_t index = 0; index < points.size(); ++index) {
            QCOMPARE(std::bit_cast<Bits>(series[index]), std::bit_cast<Bits>(points[index]));
        }
    }

    void publishedSeriesNeverChange() {
        QRandomGenerator random(1);
        SeriesBuilder builder;
        std::vector<std::pair<SeriesPtr, qint64>> published;
        for (qint64 step = 0; step < 5000; ++step) {
            builder.add({step, 0, double(step)}, 0);
            if (random.bounded(300) == 0) {
                published.emplace_back(builder.publish(), step);
                QCOMPARE(builder.publish(), published.back().first);
            }
        }
        QVERIFY(published.size() > 5);
        for (const auto& [series, lastStep] : published) {
            QCOMPARE(qint64(series->size()), lastStep + 1);
            for (qint64 step = 0; step <= lastStep; ++step) {
                QCOMPARE((*series)[step].value, double(step));
            }
        }
    }

    void envelopeHoldsEachColumnsExtremes() {
        QRandomGenerator random(2);
        for (int round = 0; round < 120; ++round) {
            const std::vector<Point> points = randomPoints(random);
            ScalarSeries series;
            series.append(points);
            const auto span = double(series.highestStep() - series.lowestStep() + 1);
            const double first = double(series.lowestStep()) + span * (random.generateDouble() - 0.5);
            const Viewport view{first, first + span * (0.1 + random.generateDouble()), random.bounded(1, 40),
                                round % 3 == 0};

            // By column: the lowest and highest value, and the kinds that the axis cannot show.
            using Picture =
                std::map<int, std::tuple<std::optional<double>, std::optional<double>, std::set<int>>>;
            const auto add = [&](Picture& picture, qint64 step, double value) {
                if (double(step) < view.left || double(step) > view.right) {
                    return;
                }
                const auto column =
                    int((double(step) - view.left) * (view.columns / (view.right - view.left)));
                auto& [lowest, highest, kinds] = picture[std::min(column, view.columns - 1)];
                if (std::isfinite(value) && (value > 0 || !view.positiveOnly)) {
                    lowest = std::min(lowest.value_or(value), value);
                    highest = std::max(highest.value_or(value), value);
                } else {
                    kinds.insert(std::isnan(value) ? 0 : std::isfinite(value) ? 1 : value > 0 ? 2 : 3);
                }
            };
            Picture expected;
            for (const Point& point : points) {
                add(expected, point.step, point.value);
            }
            Picture drawn;
            const Envelope envelope = envelopeOf(series, view);
            std::size_t vertices = 0;
            for (const auto& line : envelope.lines) {
                QVERIFY(std::ranges::is_sorted(line, {}, &Envelope::Vertex::step));
                vertices += line.size();
                for (const auto [step, value] : line) {
                    add(drawn, step, value);
                }
            }
            for (const auto [step, value] : envelope.offScale) {
                add(drawn, step, value);
            }
            QVERIFY2(drawn == expected, qPrintable(QString::number(round)));
            QVERIFY(vertices <= std::size_t(4 * view.columns + 2));
        }
    }

    void lineBreaksAtNonFiniteValuesAndReachesPastTheEdges() {
        const Envelope envelope =
            envelopeOf(seriesOf({9, 1, 2, kNaN, 3, kInfinity, 4, 5, 9}), {1.5, 6.5, 100});
        QList<QList<qint64>> lines;
        for (const auto& line : envelope.lines) {
            std::ranges::transform(line, std::back_inserter(lines.emplace_back()), &Envelope::Vertex::step);
        }
        QCOMPARE(lines, (QList<QList<qint64>>{{1, 2}, {4}, {6, 7}}));
        QCOMPARE(envelope.offScale.size(), 2U);
    }

    void branches_data() {
        // Each stretch is a file, a first step and an end.
        using Stretches = QList<std::array<int, 3>>;
        QTest::addColumn<Stretches>("stretches");
        QTest::addColumn<QString>("lines");
        QTest::newRow("continued in a new file") << Stretches{{0, 0, 5}, {1, 5, 9}} << "0-8";
        QTest::newRow("resumed from earlier") << Stretches{{0, 0, 5}, {1, 3, 9}} << "0-4 3-8";
        QTest::newRow("two writers, read whole") << Stretches{{0, 0, 9}, {1, 0, 7}} << "0-8 0-6";
        QTest::newRow("two writers, live")
            << Stretches{{0, 0, 1}, {1, 0, 3}, {0, 1, 6}, {1, 3, 7}, {0, 6, 9}} << "0-8 0-6";
        QTest::newRow("a few steps late")
            << Stretches{{0, 0, 50}, {0, 53, 55}, {0, 50, 53}, {0, 55, 99}} << "0-98";
        QTest::newRow("rolled back in one file") << Stretches{{0, 0, 80}, {0, 40, 99}} << "0-79 40-98";
    }

    void branches() {
        using Stretches = QList<std::array<int, 3>>;
        QFETCH(Stretches, stretches);
        SeriesBuilder builder;
        for (const auto& [file, first, end] : stretches) {
            for (int step = first; step < end; ++step) {
                builder.add({step, 0, double(file)}, file);
            }
        }
        const SeriesPtr series = builder.publish();
        SmoothedSeries smoothed;
        smoothed.update(*series, {0.9});
        for (const ScalarSeries* drawn : {series.get(), &smoothed.series()}) {
            QStringList lines;
            for (const auto& line : envelopeOf(*drawn, {0, 100, 100}).lines) {
                lines << QString("%1-%2").arg(line.front().step).arg(line.back().step);
            }
            QTEST(lines.join(' '), "lines");
        }
        QCOMPARE((*series)[series->indexNearest(4, 0.0)].value, 0.0); // the first file's, though it is older
    }

    void findsTheNearestPoint() {
        QRandomGenerator random(3);
        for (int round = 0; round < 40; ++round) {
            const std::vector<Point> points = randomPoints(random);
            ScalarSeries series;
            series.append(points);
            const qint64 step = random.bounded(series.lowestStep() - 9, series.highestStep() + 9);
            const auto nearest =
                std::ranges::min_element(points.rbegin(), points.rend(), {},
                                         [&](const Point& point) { return std::abs(point.step - step); });
            QCOMPARE(series.indexNearest(step), std::size_t(points.rend() - nearest - 1));
        }
    }

    void smoothsLikeTensorBoard() {
        SmoothedSeries smoothed;
        smoothed.update(seriesOf({1, 2, kNaN, 3}), {0.6});
        const QList<double> values = valuesOf(smoothed.series());
        QCOMPARE(values[0], 1.0);
        QCOMPARE(values[1], 1.625);
        QVERIFY(std::isnan(values[2]));
        QVERIFY(std::abs(values[3] - 2.326531) < 1e-6);

        smoothed.update(seriesOf(std::vector(3000, 0.1)), {0.999});
        QVERIFY(std::ranges::all_of(valuesOf(smoothed.series()), [](double value) { return value == 0.1; }));
    }

    void smoothingAGrowingSeriesEqualsSmoothingItWhole() {
        QRandomGenerator random(4);
        SeriesBuilder builder;
        SmoothedSeries piecewise;
        for (int index = 0; index < 4000; ++index) {
            builder.add({index % 2500, 0, index == 2500 ? 50 : random.generateDouble()}, index / 2500);
            if (random.bounded(200) == 0 || index == 2499 || index == 3999) {
                piecewise.update(*builder.publish(), {0.9});
            }
        }
        SmoothedSeries whole;
        whole.update(*builder.publish(), {0.9});
        QCOMPARE(valuesOf(piecewise.series()), valuesOf(whole.series()));
        QCOMPARE(whole.series()[2500].value, 50.0); // the resumed branch starts afresh
    }

    void aLongMovingAverageEqualsItsDefinition() {
        QRandomGenerator random(5);
        std::vector<double> values(3000);
        std::ranges::generate(values,
                              [&] { return random.bounded(50) == 0 ? kNaN : random.generateDouble(); });
        SmoothedSeries smoothed;
        smoothed.update(seriesOf(values), {0.6});
        double sum = 0;
        double weights = 0;
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (!std::isnan(values[index])) {
                sum = sum * 0.6 + values[index];
                weights = weights * 0.6 + 1;
            }
            QCOMPARE(smoothed.series()[index].value, std::isnan(values[index]) ? kNaN : sum / weights);
        }
    }

    void aWindowMeanEqualsAveragingEachWindowAfresh() {
        QRandomGenerator random(6);
        for (const int window : {2, 7, 300}) {
            std::vector<double> values(1500);
            std::ranges::generate(values,
                                  [&] { return random.bounded(50) == 0 ? kNaN : random.generateDouble(); });
            values[400] = 1e30;
            SmoothedSeries smoothed;
            smoothed.update(seriesOf(values), {.window = window});
            QList<double> finite;
            for (std::size_t index = 0; index < values.size(); ++index) {
                if (std::isnan(values[index])) {
                    QCOMPARE(smoothed.series()[index].value, kNaN);
                    continue;
                }
                finite << values[index];
                const QList<double> last = finite.last(std::min<qsizetype>(window, finite.size()));
                QCOMPARE(smoothed.series()[index].value,
                         std::accumulate(last.begin(), last.end(), 0.0) / double(last.size()));
            }
            smoothed.update(seriesOf(std::vector(3000, 0.1)), {.window = window});
            QVERIFY(
                std::ranges::all_of(valuesOf(smoothed.series()), [](double value) { return value == 0.1; }));
        }
    }

    void aResumeSupersedes_data() {
        // Each stretch is a first step, an end and a first time, in a file of its own.
        using Stretches = QList<std::array<int, 3>>;
        QTest::addColumn<Stretches>("stretches");
        QTest::addColumn<QString>("superseded");
        QTest::newRow("from an earlier step") << Stretches{{0, 9, 100}, {5, 12, 200}} << "5-8";
        QTest::newRow("whose file is listed first") << Stretches{{5, 12, 200}, {0, 9, 100}} << "5-8";
        QTest::newRow("twice, the second further back")
            << Stretches{{0, 9, 100}, {6, 12, 200}, {3, 5, 300}} << "3-8 6-11";
        QTest::newRow("without times") << Stretches{{0, 9, -99}, {5, 12, -99}} << "5-8";
        QTest::newRow("but not a second writer") << Stretches{{0, 9, 100}, {0, 9, 102}} << "";
        QTest::newRow("nor one stray point") << Stretches{{0, 9, 100}, {0, 1, 200}} << "";
    }

    void aResumeSupersedes() {
        using Stretches = QList<std::array<int, 3>>;
        QFETCH(Stretches, stretches);
        SeriesBuilder builder;
        for (int file = 0; const auto& [first, end, time] : stretches) {
            for (int step = first; step < end; ++step) {
                builder.add({step, double(time + step - first), 0}, file);
            }
            ++file;
        }
        const SeriesPtr series = builder.publish();
        QStringList found;
        for (const ScalarSeries::Segment& piece : piecesOf(*series)) {
            if (piece.isSuperseded) {
                found << QString("%1-%2").arg((*series)[piece.begin].step).arg((*series)[piece.end - 1].step);
            }
        }
        QTEST(found.join(' '), "superseded");
    }

    void keysOfRealsKeepOrderAndValue() {
        const QList<double> reals{-1e300, -1, -1e-300, 0, 5e-324, 0.1, 1e13, 1e300};
        QVERIFY(std::ranges::is_sorted(reals, {}, KeyScale::keyOfReal));
        QVERIFY(std::ranges::all_of(
            reals, [](double real) { return KeyScale{true}.positionOf(KeyScale::keyOfReal(real)) == real; }));
    }

    void ignoresOnlyWhatWouldFlattenTheRest_data() {
        QTest::addColumn<double>("first");
        QTest::addColumn<double>("spike");
        QTest::addColumn<double>("noise");
        QTest::addColumn<double>("highest");
        QTest::newRow("a far spike") << 2.0 << 1000.0 << 0.1 << 2.0;
        QTest::newRow("a near spike") << 2.0 << 4.0 << 0.1 << 4.0;
        QTest::newRow("a high start") << 500.0 << 1.0 << 0.1 << 500.0;
        QTest::newRow("a flat line's only event") << 1.0 << 1000.0 << 0.0 << 1000.0;
    }

    void ignoresOnlyWhatWouldFlattenTheRest() {
        QFETCH(double, first);
        QFETCH(double, spike);
        QFETCH(double, noise);
        std::vector<double> values{first, spike};
        for (int index = 0; index < 100; ++index) {
            values.push_back(1 + noise * (index % 2));
        }
        QTEST(rangeWithoutOutliers(values)->highest, "highest");
    }

    void aDivergingRunDoesNotFlattenTheOthers() {
        const CurveRange healthy{2, {0.5, 2}};
        QCOMPARE(rangeWithoutRunaways({healthy, {2.1, {1, 140}}, healthy}), (ValueRange{0.5, 2.1}));
        QCOMPARE(rangeWithoutRunaways({healthy, {2.1, {1, 9}}})->highest, 9.0);
        QCOMPARE(rangeWithoutRunaways({healthy, {90, {80, 140}}})->highest, 140.0);
        QCOMPARE(rangeWithoutRunaways({{0, {0, 1e-4}}, {0, {0, 0.1}}})->highest, 0.1);
    }

    void aLevelThatIsHeldIsNoOutlier() {
        for (const int begin : {700, 1970}) {
            std::vector<double> values(2000);
            for (int index = 0; index < 2000; ++index) {
                values[index] = index >= begin && index < begin + 45 ? 0.99 : 0.01 + 0.001 * (index % 2);
            }
            QCOMPARE(rangeWithoutOutliers(values)->highest, 0.99);
        }
    }

    void namesSortAndFilterAsPeopleExpect() {
        const QStringList sorted{"",        "layer.0", "layer.2", "layer.10", "lr0.0003",
                                 "lr0.001", "lr0.1",   "Run",     "run",      "run01",
                                 "run1",    "run2",    "run10",   "run10/a",  "run99999999999999999999",
                                 "Zeta"};
        QStringList names(sorted.rbegin(), sorted.rend());
        std::ranges::sort(names, [](const QString& first, const QString& second) {
            return naturallyBefore(first, second);
        });
        QCOMPARE(names, sorted);
        QVERIFY(NameFilter("LOSS|acc").matches("train/loss"));
        QVERIFY(NameFilter("1e+0 [try").matches("lr=1e+0 [try 2]"));
        QVERIFY(!NameFilter("^loss").matches("train/loss"));
    }
};

STEPWATCH_SUITE(TestStore)
#include "test_store.moc"

#include "models/curves/prepared_curve.h"
#include "models/store/run_builder.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace stepwatch;

class TestGrowingCurves : public QObject {
    Q_OBJECT

    /// Logs `a`, `b` and an epoch, which are flushed at any place.
    struct Writer {
        void write(QRandomGenerator& random, int points, int troubleRarity) {
            for (int count = 0; count < points; ++count, ++written) {
                const int tag = written % 3;
                if (tag == 0) {
                    const int trouble = random.bounded(troubleRarity);
                    file += trouble == 0 ? 1 : 0;
                    step += trouble == 0 ? -50 : trouble == 1 ? -2 : trouble < 10 ? 0 : stride;
                }
                const double value = tag == 2                   ? std::floor(double(step) / 4)
                                     : random.bounded(500) == 0 ? qQNaN()
                                                                : random.generateDouble();
                if (tag != 1 || step % sparseness == 0) {
                    series.at(tag).add({step, start + std::floor(written / 3.0) * 0.37, value}, file);
                }
            }
        }

        qint64 stride = 1;
        qint64 sparseness = 1;
        double start = 1000;
        qint64 step = 0;
        int written = 0;
        int file = 0;
        std::array<SeriesBuilder, 3> series;
    };

    static QList<double> numbersOf(const PreparedCurve& curve) {
        QList<double> numbers;
        const CurvePoints& points = curve.points();
        for (const SeriesPtr& series : {points.track.series, points.lower, points.upper, curve.smoothed()}) {
            for (std::size_t index = 0; series && index < series->size(); ++index) {
                const Point point = (*series)[index];
                numbers << double(point.step) << double(point.modeStep)
                        << (std::isnan(point.value) ? -1e9 : point.value);
            }
            numbers << (series && !series->empty() ? double(series->highestStep()) : 0);
        }
        for (const ScalarSeries::Segment& piece : points.track.pieces) {
            numbers << double(piece.end) << (piece.isSuperseded ? 1 : 0);
        }
        return numbers;
    }

    static Recipe withMembers(Recipe recipe, std::vector<Writer>& writers) {
        for (Writer& writer : writers) {
            Recipe::Member& member = recipe.members.emplace_back(
                Recipe::Member{{writer.series[0].publish()}, writer.series[2].publish(), writer.start});
            if (recipe.formula) {
                member.inputs.push_back(writer.series[1].publish());
            }
        }
        return recipe;
    }

private slots:
    void aCurveThatGrowsEqualsOneThatIsMadeAtOnce_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(qEnvironmentVariableIntValue("STEPWATCH_SEEDS"), 64); ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void aCurveThatGrowsEqualsOneThatIsMadeAtOnce() {
        QFETCH(int, seed);
        QRandomGenerator random(seed);
        Recipe kind;
        kind.formula = seed % 2 == 0 ? std::optional(*Formula::parse("a - 2 * b")) : std::nullopt;
        kind.xAxis =
            std::array{XAxis::Steps, XAxis::RelativeTime, XAxis::Metric, XAxis::Steps}.at(seed / 2 % 4);
        kind.band = seed / 8 % 2 == 0 ? std::optional(Band::Deviation) : std::nullopt;
        const int troubleRarity = seed / 16 % 2 == 0 ? 1'000'000 : 400;
        const Smoothing smoothing =
            std::array{Smoothing(), Smoothing{0.9}, Smoothing{.window = 5}}.at(random.bounded(3));
        std::vector<Writer> writers(kind.band ? 6 : 1);
        for (int number = 0; Writer & writer : writers) {
            const bool isApart = seed / 32 % 2 == 1; // so that the mean thins its keys
            writer = {.stride = isApart ? 7 : random.bounded(1, 3),
                      .sparseness = random.bounded(2) == 0 ? 1 : 5,
                      .start = 1000.0 + number,
                      .step = isApart ? number : 0};
            writer.write(random, 60, 1'000'000);
            ++number;
        }
        PreparedCurve growing;
        for (int round = 0; round < 25; ++round) {
            for (Writer& writer : writers) {
                writer.write(random, std::array{0, 1, 2, 5, 800}.at(random.bounded(5)), troubleRarity);
            }
            const Recipe recipe = withMembers(kind, writers);
            growing.update(recipe, smoothing);
            PreparedCurve fresh;
            fresh.update(recipe, smoothing);
            QVERIFY2(numbersOf(growing) == numbersOf(fresh), qPrintable(QString::number(round)));
        }
    }

    void whatWasWorkedOutIsKept() {
        for (const XAxis axis : {XAxis::Steps, XAxis::RelativeTime, XAxis::Metric}) {
            for (const int runs : {1, 3}) {
                QRandomGenerator random(1);
                Recipe kind;
                kind.formula = *Formula::parse("a + b");
                kind.xAxis = axis;
                kind.band = runs > 1 ? std::optional(Band::Range) : std::nullopt;
                std::vector<Writer> writers(runs);
                for (int length = 15'000; Writer & writer : writers) {
                    writer.write(random, length += 1500, 1'000'000);
                }
                PreparedCurve curve;
                curve.update(withMembers(kind, writers), {0.9});
                const PreparedCurve before = curve;
                for (int round = 0; round < 5; ++round) {
                    writers.front().write(random, 1, 1'000'000);
                    curve.update(withMembers(kind, writers), {0.9});
                }
                QVERIFY(numbersOf(curve) != numbersOf(before));
                QCOMPARE(&curve.smoothed()->block(0), &before.smoothed()->block(0));
                QCOMPARE(&curve.points().track.series->block(0), &before.points().track.series->block(0));
            }
        }
    }
};

STEPWATCH_SUITE(TestGrowingCurves)
#include "test_growing_curves.moc"

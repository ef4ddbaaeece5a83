#include "models/store/envelope.h"
#include "models/store/statistic.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace stepwatch;

class TestLongSeries : public QObject {
    Q_OBJECT

    static constexpr qint64 kCount = 5 * Chapter::kPoints + 700;
    static constexpr qint64 kNanAt = 300'000;

    static bool isSpike(qint64 index) { return index % 50'021 == 17; }

    static QSet<qint64> stepsAbove(const Envelope& envelope, double value) {
        QSet<qint64> steps;
        for (const auto& line : envelope.lines) {
            for (const Envelope::Vertex& vertex : line) {
                steps += vertex.value > value ? QSet{vertex.step} : QSet<qint64>();
            }
        }
        return steps;
    }

    ScalarSeries m_series;

private slots:
    void initTestCase() {
        QRandomGenerator random(3);
        SeriesAppender appender(m_series);
        for (qint64 index = 0; index < kCount; ++index) {
            appender.add({2 * index, 1e9,
                          index == kNanAt  ? qQNaN()
                          : isSpike(index) ? 10.0 + double(index)
                                           : 1 + random.generateDouble()});
        }
    }

    void everySpikeShowsFromAnyDistance() {
        for (const auto& [left, right, columns] : {std::tuple(0.0, 2.0 * kCount, 100),
                                                   {-1e6, 4e6, 300},
                                                   {5e5, 7e5, 1000},
                                                   {0.0, 2.0 * kCount, 500},
                                                   {2e5, 1.2e6, 800},
                                                   {0.0, 2.0 * kCount, 2000}}) {
            QSet<qint64> spikes;
            for (auto index = static_cast<qint64>(std::max(left / 2, 0.0));
                 index < kCount && 2.0 * double(index) <= right; ++index) {
                spikes += isSpike(index) ? QSet{2 * index} : QSet<qint64>();
            }
            const Envelope envelope =
                envelopeOf(m_series, {.left = left, .right = right, .columns = columns});
            QCOMPARE(stepsAbove(envelope, 5), spikes);
            QCOMPARE(envelope.offScale.size(), 1U);
            QCOMPARE(envelope.offScale.front().step, 2 * kNanAt);
        }
    }

    void aCloseLookHasEachPointAndTheNextBeyondEitherEdge() {
        const qint64 edge = 2 * (3 * Chapter::kPoints);
        const Envelope envelope =
            envelopeOf(m_series, {.left = double(edge) - 1, .right = double(edge) + 5, .columns = 500});
        QCOMPARE(stepsAbove(envelope, 0), (QSet{edge - 2, edge, edge + 2, edge + 4, edge + 6}));
    }

    void searchesPassOverChapters() {
        for (const qint64 index : {qint64{0}, qint64{Chapter::kPoints} - 1, qint64{Chapter::kPoints},
                                   qint64{400'123}, kCount - 1}) {
            QCOMPARE(qint64(m_series.indexNearest(2 * index)), index);
        }
        QCOMPARE(extremeOf(m_series, Statistic::Highest).value_or(Point()).step, 2 * (13 * 50'021 + 17));
    }

    void splicingKeepsWhatLiesAround() {
        for (const std::size_t added : {std::size_t{3}, std::size_t{5}}) {
            const std::size_t begin = 2 * Chapter::kPoints - 1;
            std::vector<Point> points(added);
            for (qint64 step = 2 * begin; Point & point : points) {
                point = {step++, 1e9, -1};
            }
            ScalarSeries spliced = m_series;
            spliced.splice(begin, begin + 3, points);
            QCOMPARE(spliced.size(), m_series.size() + added - 3);
            for (std::size_t index = 0;
                 index<spliced.size(); index += index + 50> begin && index < begin + 50 ? 1 : 37) {
                const Point expected = index < begin           ? m_series[index]
                                       : index < begin + added ? points[index - begin]
                                                               : m_series[index + 3 - added];
                QCOMPARE(spliced[index].step, expected.step);
                QCOMPARE(spliced[index].value, expected.value);
            }
            QCOMPARE(extremeOf(spliced, Statistic::Lowest).value_or(Point()).step, qint64(2 * begin));
            QCOMPARE(spliced.highestStep(), m_series.highestStep());
        }
    }
};

STEPWATCH_SUITE(TestLongSeries)
#include "test_long_series.moc"

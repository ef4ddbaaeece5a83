#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/charts/grid_layout.h"
#include "widgets/charts/scalar_chart.h"
#include "widgets/common/elision.h"

#include <QScrollBar>
#include <QToolButton>
#include <QWheelEvent>

#include <cmath>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// A red saw between 1 and 2, apart from `exceptions`.
ChartSpec sawChart(const QString& id, qint64 count, const std::map<qint64, double>& exceptions = {}) {
    std::vector<Point> points(count);
    for (qint64 step = 0; step < count; ++step) {
        points[step] = {step, 0,
                        exceptions.contains(step) ? exceptions.at(step) : 1 + double(step % 11) / 10};
    }
    auto series = std::make_shared<ScalarSeries>();
    series->append(points);
    return {id, id, {{SeriesPtr(series), "run", {}, Qt::red}}};
}

ChartGroup groupOf(const QString& title, int charts) {
    ChartGroup group{title};
    const ChartSpec model = sawChart({}, 100);
    for (int index = 0; index < charts; ++index) {
        group.charts.push_back({title + QString::number(index), title, model.curves});
    }
    return group;
}

bool hasRedNear(ScalarChart& chart, const QPointF& center, int reach) {
    if (!QTest::qWaitFor([&chart] { return chart.isSettled(); }, 60'000)) {
        return false;
    }
    const QImage image =
        chart.grab(QRect(center.toPoint() - QPoint(reach, reach), QSize(2 * reach + 1, 2 * reach + 1)))
            .toImage();
    for (int index = 0; index < image.width() * image.height(); ++index) {
        if (const QColor color = image.pixelColor(index % image.width(), index / image.width());
            color.red() - color.green() > 50) {
            return true;
        }
    }
    return false;
}

bool isNear(double actual, double expected, double tolerance) {
    return std::abs(actual - expected) <= tolerance;
}

} // namespace

class TestCharts : public QObject {
    Q_OBJECT

    ScalarChart& show(const ChartSpec& spec, const ChartOptions& options = {}) {
        m_grid->setOptions(options);
        m_grid->setGroups({{{}, {spec}}});
        if (!QTest::qWaitFor([this] { return m_grid->isSettled(); }, 60'000)) {
            qFatal("The chart never settled");
        }
        return *m_grid->chart(spec.id);
    }

    std::optional<ChartGrid> m_grid;

private slots:
    void init() {
        m_grid.emplace();
        m_grid->resize(1100, 700);
        m_grid->show();
        QVERIFY(QTest::qWaitForWindowExposed(&*m_grid));
    }

    void cleanup() {
        QTest::mouseMove(&*m_grid, {1, 1}); // a move to where the pointer already is would send no event
        m_grid.reset();
    }

    void oneOddStepAmongManyIsOnTheScreen_data() {
        QTest::addColumn<double>("value");
        QTest::addColumn<double>("smoothing");
        QTest::addColumn<bool>("logScale");
        QTest::addColumn<bool>("ignoreOutliers");
        QTest::newRow("spike") << 1000.0 << 0.0 << false << false;
        QTest::newRow("spike under smoothing") << 1000.0 << 0.99 << false << false;
        QTest::newRow("spike beyond the range") << 1e30 << 0.0 << false << true;
        QTest::newRow("spike near the largest double") << 1.7e308 << 0.0 << false << false;
        QTest::newRow("dip") << -1000.0 << 0.0 << false << false;
        QTest::newRow("NaN") << kNaN << 0.6 << false << false;
        QTest::newRow("infinity") << kInfinity << 0.0 << true << false;
        QTest::newRow("negative infinity") << -kInfinity << 0.0 << false << false;
        QTest::newRow("zero on a log scale") << 0.0 << 0.0 << true << false;
    }

    void oneOddStepAmongManyIsOnTheScreen() {
        QFETCH(double, value);
        QFETCH(double, smoothing);
        QFETCH(bool, logScale);
        QFETCH(bool, ignoreOutliers);
        ScalarChart& chart =
            show(sawChart("loss", 200'000, {{133'337, value}}), {{smoothing}, logScale, ignoreOutliers});
        const ValueRange y = chart.frame().y;
        const bool isInRange = value > y.lowest && value < std::min(y.highest, 1e200);
        const bool isBelow = value <= y.lowest;
        const auto placeAt = [&](double step) {
            return isInRange ? chart.positionOf(step, value)
                             : chart.positionOf(step, isBelow ? y.lowest : std::min(y.highest, 1e240)) +
                                   QPointF(0, isBelow ? -6 : 6);
        };
        QVERIFY(hasRedNear(chart, placeAt(133'337), 2));
        QVERIFY(!hasRedNear(chart, placeAt(60'000), 2));

        QTest::mouseMove(&chart, placeAt(133'337).toPoint() + QPoint(1, 0));
        QTRY_COMPARE(chart.readoutRows().size(), 1U);
        QTRY_COMPARE(chart.readoutRows().front().point.step, 133'337);
    }

    void noCurveHidesAnother_data() {
        QTest::addColumn<double>("scale");
        QTest::addColumn<int>("points");
        QTest::newRow("equal bands") << 1.0 << 50'000;
        QTest::newRow("a band within a band") << 0.4 << 50'000;
        QTest::newRow("a calm line within a band") << 0.0 << 50'000;
        QTest::newRow("drawn at once") << 0.4 << 700;
    }

    void noCurveHidesAnother() {
        QFETCH(double, scale);
        QFETCH(int, points);
        const auto curveOf = [points](double reach, const QColor& color) {
            std::vector<Point> saw(points);
            for (int step = 0; step < points; ++step) {
                saw[step] = {step, 0, step % 2 == 0 ? reach : -reach};
            }
            auto series = std::make_shared<ScalarSeries>();
            series->append(saw);
            return Curve{SeriesPtr(series), color.name(), {}, color};
        };
        ScalarChart& chart = show({"a", "a", {curveOf(scale, Qt::red), curveOf(1, Qt::blue)}});
        chart.grab(); // the first painting may only start the worker
        for (const double x : {0.1, 0.5, 0.9}) {
            QVERIFY(hasRedNear(chart, chart.positionOf(x * points, 0), 2));
        }
    }

    void aChartWithoutCurvesTakesNoZoom() {
        QTest::keyClick(&show({"a", "a"}), Qt::Key_Plus);
        QVERIFY(show(sawChart("a", 1000)).frame().x.highest >= 999);
    }

    void aLonePointIsDrawn() {
        ScalarChart& chart = show(sawChart("loss", 3, {{0, kNaN}, {2, kNaN}}));
        QVERIFY(hasRedNear(chart, chart.positionOf(1, 1.1), 0));
    }

    void zoomsPansAndResets() {
        ScalarChart* chart = &show(sawChart("loss", 1001));
        drag(*chart, chart->positionOf(200, 1.5), chart->positionOf(400, 1.5));
        QVERIFY(isNear(chart->frame().x.lowest, 200, 2) && isNear(chart->frame().x.highest, 400, 2));
        drag(*chart, chart->positionOf(350, 1.5), chart->positionOf(250, 1.5), Qt::ShiftModifier);
        QVERIFY(isNear(chart->frame().x.lowest, 300, 3) && isNear(chart->frame().x.highest, 500, 3));

        const ValueRange zoomed = chart->frame().x;
        chart = &show(sawChart("loss", 5000));
        QCOMPARE(chart->frame().x, zoomed); // new data leaves the zoom alone

        const auto turnWheel = [&](Qt::KeyboardModifiers modifiers) {
            QWheelEvent event(chart->positionOf(400, 1.5), {}, {}, {0, 120}, {}, modifiers, Qt::NoScrollPhase,
                              false);
            QCoreApplication::sendEvent(chart, &event);
        };
        turnWheel({});
        QCOMPARE(chart->frame().x, zoomed);
        turnWheel(Qt::ControlModifier);
        QVERIFY(chart->frame().x.size() < 0.9 * zoomed.size());

        drag(*chart, chart->positionOf(380, 1.2), chart->positionOf(420, 1.6));
        QVERIFY(isNear(chart->frame().y.lowest, 1.2, 0.01) && isNear(chart->frame().y.highest, 1.6, 0.01));
        QTest::mouseDClick(chart, Qt::LeftButton);
        QVERIFY(chart->frame().x.highest > 4999 && chart->frame().y.highest > 2);
    }

    void thousandsOfChartsUseAScreenfulOfWidgets() {
        m_grid->setGroups({groupOf("m", 5000)});
        QTRY_VERIFY(m_grid->isSettled());
        QTest::keyClick(m_grid->chart("m0"), Qt::Key_Plus);
        const ValueRange zoomed = m_grid->chart("m0")->frame().x;
        QScrollBar* bar = m_grid->verticalScrollBar();
        bar->setValue(bar->maximum());
        QTRY_VERIFY(m_grid->isSettled());
        QVERIFY(m_grid->chart("m0") == nullptr);
        QVERIFY(m_grid->chart("m4999")->frame().x.size() > zoomed.size());
        QVERIFY(m_grid->findChildren<ScalarChart*>().size() < 25);

        // Charts that appear above leave the view where it is.
        const QPoint place = m_grid->chart("m4999")->pos();
        m_grid->setGroups({groupOf("a", 7), groupOf("m", 5000)});
        QCOMPARE(m_grid->chart("m4999")->pos(), place);

        bar->setValue(0);
        const auto headings = m_grid->viewport()->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly);
        headings.front()->click();
        QTRY_VERIFY(m_grid->isSettled());
        QVERIFY(m_grid->chart("a0") == nullptr);
        QCOMPARE(m_grid->chart("m0")->frame().x, zoomed);
    }

    void smallGroupsShareARowAndNothingOverlaps() {
        const std::vector<GridCell> cells =
            layOutGrid({{false, 1}, {true, 2}, {true, 0}, {true, 7}, {true, 1}}, {1100, 700}, 15);
        QCOMPARE(cells.size(), 15U);
        QCOMPARE(cells[1].rect.top(), cells[3].rect.top());
        QCOMPARE(cells.back().rect.width(), 1100 - 16);
        QVERIFY(std::ranges::is_sorted(cells, {}, [](const GridCell& cell) { return cell.rect.top(); }));
        for (const GridCell& cell : cells) {
            QCOMPARE(std::ranges::count_if(
                         cells, [&](const GridCell& other) { return other.rect.intersects(cell.rect); }),
                     1);
        }
    }

    void fewChartsGrowAsFarAsAllStayInSight() {
        QCOMPARE(layOutGrid({{true, 3}}, {1100, 700}, 15)[1].rect.width(), 542);
        QCOMPARE(layOutGrid({{true, 3}}, {1100, 400}, 15)[1].rect.width(), 361);
    }

    void longNamesKeepWhatDiffers() {
        const QString name = "sweep_resnet50_imagenet_lr%1e-4_cosine_warmup_seed%2/version_0";
        const QStringList others{name.arg(1).arg(0), name.arg(2).arg(1), "baseline"};
        const QFontMetrics metrics = m_grid->fontMetrics();
        const QString expected = "…lr2e-4…seed0…";
        QCOMPARE(elideAmong(name.arg(2).arg(0), others, metrics, metrics.horizontalAdvance(expected) + 2),
                 expected);
        QCOMPARE(elideAmong(others[0], others, metrics, 2000), others[0]);
    }

    void labelsTicks_data() {
        QTest::addColumn<double>("lowest");
        QTest::addColumn<double>("highest");
        QTest::addColumn<Scale>("scale");
        QTest::addColumn<QString>("labels");
        QTest::newRow("around zero") << -0.11 << 0.21 << Scale::Linear << "-0.1 0 0.1 0.2";
        QTest::newRow("nearly flat") << 1.00000005 << 1.00000035 << Scale::Linear
                                     << "1.0000001 1.0000002 1.0000003";
        QTest::newRow("tiny") << 0.5e-9 << 3.5e-9 << Scale::Linear << "1e-9 2e-9 3e-9";
        QTest::newRow("few steps") << -0.5 << 1.5 << Scale::Whole << "0 1";
        QTest::newRow("many steps") << 0.0 << 1.6e6 << Scale::Whole << "0 500k 1M 1.5M";
        QTest::newRow("close large steps")
            << 1'000'000.5 << 1'000'002.5 << Scale::Whole << "1,000,001 1,000,002";
        QTest::newRow("one decade") << 0.9 << 11.0 << Scale::Logarithmic << "1 2 5 10";
        QTest::newRow("64 decades") << 1e-32 << 1e32 << Scale::Logarithmic << "1e-20 1 1e20";
        QTest::newRow("minutes") << 0.0 << 100'000.0 << Scale::Milliseconds << "0:00 0:30 1:00 1:30";
    }

    void labelsTicks() {
        QFETCH(double, lowest);
        QFETCH(double, highest);
        QFETCH(Scale, scale);
        QLocale::setDefault(QLocale::c());
        QTEST(ticksFor({lowest, highest}, scale, 4).labels.join(' '), "labels");
    }
};

STEPWATCH_SUITE(TestCharts)
#include "test_charts.moc"

#include "models/text/config_file.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/legend.h"

#include <QAction>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScrollBar>
#include <QSlider>
#include <QToolButton>
#include <QTreeView>
#include <QXmlStreamReader>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// Steps 0 to 100, two seconds apart.
QByteArray line(const QByteArray& tag, double start, double slope, qint64 stride = 1) {
    QByteArray bytes;
    for (qint64 step = 0; step <= 100; step += stride) {
        bytes += scalarRecord(tag, {step, 1000 + 2 * double(step), start + slope * double(step)});
    }
    return bytes;
}

/// How far from white the darkest pixel near a point is drawn.
int inkAt(ScalarChart& chart, double x, double value) {
    const QImage image =
        chart.grab(QRect(chart.positionOf(x, value).toPoint() - QPoint(2, 2), QSize(5, 5))).toImage();
    int lightest = 255;
    for (int index = 0; index < 25; ++index) {
        lightest = std::min(lightest, qGray(image.pixel(index % 5, index / 5)));
    }
    return 255 - lightest;
}

double lastOf(const Envelope& envelope) {
    return envelope.lines.back().back().value;
}

} // namespace

class TestMetricsView : public QObject {
    Q_OBJECT

    QString log(const QString& run) const { return m_window->path("logs/" + run + "/a.tfevents"); }
    const PlottedCurve& curve(const QString& id, std::size_t index = 0) const {
        return m_window->chart(id).frame().curves.at(index);
    }

    std::optional<WindowDriver> m_window;

private slots:
    void init() {
        m_window.emplace();
        for (const auto& [run, start] : {std::pair("a_1", 1.0), {"a_2", 3.0}, {"b_1", 8.0}}) {
            appendTo(log(run), line("m/train", start, 0) + line("m/val", 2 * start, 0.5, 10) +
                                   line("m/epoch", 0, 0.25, 20));
        }
        m_window->start({m_window->path("logs")});
    }

    void cleanup() {
        QTest::mouseMove(&**m_window, {1, 1}); // a move to where the pointer already is would send no event
        m_window.reset();
    }

    void plotsAgainstTimeAndAnotherMetric() {
        m_window->choose("xAxis", 1);
        QCOMPARE(qRound(m_window->chart("m/val").frame().x.highest / 10'000), 20);
        m_window->choose("xAxis", 2);
        QCOMPARE(qRound(m_window->chart("m/val").frame().x.highest / 10'000), 120);
        m_window->choose("xAxis", 3);
        m_window->pick("epoch");
        ScalarChart& chart = m_window->chart("m/val");
        QTest::mouseMove(&chart, chart.positionOf(7.5, 31).toPoint());
        EVENTUALLY(chart.readoutRows().size() == 3);
        QCOMPARE(chart.readoutRows().front().x, 7.5);
        QCOMPARE(chart.readoutRows().front().step, 30);
        m_window->trigger("logX");
        m_window->settle();
        QVERIFY(std::abs(chart.positionOf(5, 9).x() -
                         (chart.positionOf(2.5, 9).x() + chart.positionOf(10, 9).x()) / 2) < 0.01);
        QVERIFY(inkAt(chart, 2.5, 21) > 60);
    }

    void smoothsByAWindow() {
        m_window->choose("smoothingKind", 1);
        m_window->find<QSlider>("smoothing")->setValue(2);
        QCOMPARE(lastOf(*curve("m/val").smoothed), (52.0 + 47 + 42) / 3);
        QCOMPARE(lastOf(curve("m/val").raw), 52.0);
    }

    void aSupersededBranchIsDimmedAndCanBeHidden() {
        appendTo(m_window->path("logs/b_1/b.tfevents"),
                 scalarRecord("m/train", {50, 5000, 6}) + scalarRecord("m/train", {75, 5001, 6}));
        EVENTUALLY(!curve("m/train", 2).superseded.lines.empty());
        ScalarChart& chart = m_window->chart("m/train");
        QCOMPARE(curve("m/train", 2).raw.lines.size(), 1U); // it goes on from where it was cut
        QVERIFY(inkAt(chart, 70, 8) > 20 && inkAt(chart, 70, 8) < inkAt(chart, 30, 8) * 0.6);
        const int background = inkAt(chart, 70, 7.3);
        QVERIFY(inkAt(chart, 75, 7) <= background + 25); // where a line from the old end would pass
        m_window->trigger("hideSuperseded");
        QVERIFY(curve("m/train", 2).superseded.lines.empty());
    }

    void pointingAtACurveShowsOnAllCharts() {
        ScalarChart& chart = m_window->chart("m/train");
        ScalarChart& other = m_window->chart("m/val");
        const int fullInk = inkAt(other, 15, 23.5);
        QTest::mouseMove(&chart, chart.positionOf(70, 3).toPoint());
        EVENTUALLY(chart.readoutRows().size() == 3);
        QCOMPARE(chart.readoutRows()[0].name + chart.readoutRows()[1].name + chart.readoutRows()[2].name,
                 "b_1a_2a_1");
        QCOMPARE(other.pointer().x.value_or(-1), 70);
        QCOMPARE(other.pointer().runIds, QStringList{m_window->path("logs/a_2")});
        QVERIFY(inkAt(other, 15, 23.5) < fullInk * 0.6);
        QVERIFY(inkAt(other, 15, 13.5) > 60);

        auto* tree = m_window->find<QTreeView>("runList");
        QTest::mouseMove(tree->viewport(), tree->visualRect(tree->model()->index(2, 0)).center());
        EVENTUALLY(other.pointer() == (Pointer{{}, {m_window->path("logs/b_1")}}));
    }

    void aLinkedZoomOutlastsNewData() {
        ScalarChart& chart = m_window->chart("m/train");
        drag(chart, chart.positionOf(20, 5), chart.positionOf(40, 5));
        QVERIFY(m_window->chart("m/val").frame().x.highest > 100);
        m_window->trigger("linkZoom");
        m_window->settle();
        drag(chart, chart.positionOf(25, 5), chart.positionOf(35, 5));
        const ValueRange zoomed = m_window->chart("m/train").frame().x;
        QVERIFY(zoomed.size() < 15);
        appendTo(log("a_1"), scalarRecord("m/val", {500, 3000, 1}));
        EVENTUALLY(curve("m/val").points.track.series->size() == 12);
        QCOMPARE(m_window->chart("m/val").frame().x, zoomed);
        QTest::mouseDClick(&m_window->chart("m/epoch"), Qt::LeftButton);
        QVERIFY(m_window->chart("m/val").frame().x.highest > 500);
    }

    void chartsAreMovedPinnedAndEnlarged() {
        ScalarChart& epoch = m_window->chart("m/epoch");
        drag(epoch, {30, 8}, m_window->chart("m/train").geometry().center() - epoch.pos());
        QCOMPARE(m_window->charts(), (QStringList{"m/train", "m/epoch", "m/val"}));
        QTest::keyClick(&m_window->chart("m/val"), Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(m_window->charts(), (QStringList{"m/train", "m/val", "m/epoch"}));
        m_window->chart("m/epoch").findChild<QToolButton*>("pinChart")->click();
        m_window->type("tagFilter", "val");
        QCOMPARE(m_window->charts(), (QStringList{"m/epoch", "m/val"}));
        QTest::keyClick(&m_window->chart("m/val"), Qt::Key_Return);
        QCOMPARE(m_window->charts(), QStringList{"m/val"});
        QVERIFY(m_window->chart("m/val").height() > 0.9 * m_window->grid().height());

        m_window->start();
        QCOMPARE(m_window->charts(), QStringList{"m/val"});
        QTest::keyClick(&m_window->chart("m/val"), Qt::Key_Escape);
        QCOMPARE(m_window->charts(), (QStringList{"m/epoch", "m/val"}));
    }

    void aFormulaIsPreviewedAndKept() {
        m_window->find<QToolButton>("newChart")->click();
        QPushButton* accept = m_window->find<QDialogButtonBox>()->button(QDialogButtonBox::Ok);
        m_window->type("chartLines", "m/val - m/trian");
        QCOMPARE(m_window->find<QLabel>("chartStatus")->text(), "No shown run has the tag “m/trian”.");
        QVERIFY(!accept->isEnabled());
        m_window->type("chartLines", "m/train\nm/val -");
        m_window->pick("train");
        const auto* preview = m_window->find<QDialog>()->findChild<ScalarChart*>();
        EVENTUALLY(preview->isSettled() && preview->frame().curves.size() == 6);
        QCOMPARE(lastOf(preview->frame().curves.back().raw), 58.0);
        accept->click();
        QCOMPARE(m_window->charts().front(), "m/train, m/val - m/train");

        const QString id = (*m_window)->workspace().metrics.customCharts.firstKey();
        appendTo(log("b_1"), scalarRecord("m/val", {101, 3000, 1}) + scalarRecord("m/train", {101, 3000, 4}));
        EVENTUALLY(lastOf(curve(id, 5).raw) == -3);
        m_window->useChartMenu(id, "removeChart");
        QCOMPARE(m_window->charts().front(), "m/epoch");
    }

    void runsAreGroupedIntoAMeanWithABand() {
        m_window->find<QToolButton>("groupRuns")->click();
        m_window->type("groupPattern", "(a)_");
        QCOMPARE(m_window->find<QLabel>("groupOutcome")->text().remove("(s)"), "1 group, 1 run ungrouped");
        m_window->find<QLabel>("groupOutcome")->window()->close();
        QCOMPARE(m_window->find<QWidget>("metricsView")->findChild<Legend*>()->entries().at(0).name.left(4),
                 "a (2");
        QCOMPARE(lastOf(curve("m/train").raw), 2.0);
        ScalarChart& chart = m_window->chart("m/train");
        QVERIFY(inkAt(chart, 30, 2.5) > inkAt(chart, 30, 3.5) + 10);
    }

    void theTreeShowsEachRunInTheColourOfItsCurve() {
        const auto dotsOf = [this](const QColor& color) {
            const auto* tree = m_window->find<QTreeView>("runList");
            const QImage image = tree->viewport()->grab().toImage();
            QStringList runs;
            for (int row = 0; row < tree->model()->rowCount(); ++row) {
                const QModelIndex index = tree->model()->index(row, 0);
                const QRect rect = tree->visualRect(index);
                for (int pixel = 0; pixel < 60 * rect.height(); ++pixel) {
                    if (image.pixel(pixel % 60, rect.top() + pixel / 60) == color.rgb()) {
                        runs << index.data().toString();
                        break;
                    }
                }
            }
            return runs.join(' ');
        };
        const QColor own = curve("m/train", 1).curve.color;
        m_window->find<QToolButton>("groupRuns")->click();
        m_window->type("groupPattern", "(.)_");
        m_window->find<QLabel>("groupOutcome")->window()->close();
        QCOMPARE(dotsOf(curve("m/train", 0).curve.color), "a_1 a_2");
        QCOMPARE(dotsOf(curve("m/train", 1).curve.color), "b_1");
        m_window->showView("media");
        QCOMPARE(dotsOf(own), "a_2");
    }

    void aChartIsCopiedAndSaved() {
        appendTo(log("=<b>&"), line("m/val", 0, 9));
        EVENTUALLY(m_window->chart("m/val").frame().curves.size() == 4);
        ScalarChart& chart = m_window->chart("m/val");
        drag(chart, chart.positionOf(20, 100), chart.positionOf(40, 300));
        const auto copied = [this](const QString& suffix, const QString& type) {
            m_window->useChartMenu("m/val", "copy-" + suffix);
            const auto data = [&type] {
                return QGuiApplication::clipboard()->mimeData() != nullptr
                           ? QGuiApplication::clipboard()->mimeData()->data(type)
                           : QByteArray();
            };
            return QTest::qWaitFor([&data] { return !data().isEmpty(); }, 30'000) ? data() : QByteArray();
        };
        QCOMPARE(QImage::fromData(copied("png", "image/png")).width(), 1890); // 16 cm at 300 dpi
        QVERIFY(copied("pdf", "application/pdf").startsWith("%PDF"));
        QXmlStreamReader svg(copied("svg", "image/svg+xml"));
        QStringList texts;
        while (svg.readNext() != QXmlStreamReader::EndDocument) {
            QVERIFY(!svg.hasError());
            texts << svg.text().toString();
            for (const QString& point :
                 svg.attributes().value("points").toString().split(' ', Qt::SkipEmptyParts)) {
                QVERIFY2(std::abs(point.section(',', 0, 0).toDouble() - 450) <= 450 &&
                             std::abs(point.section(',', 1).toDouble() - 300) <= 300,
                         qPrintable(point));
            }
        }
        QVERIFY(texts.contains("=<b>&") && texts.contains("m/val"));

        m_window->useChartMenu("m/val", "save-png"); // the typed suffix decides
        m_window->chooseFile(m_window->path("out.csv"));
        EVENTUALLY(QFile::exists(m_window->path("out.csv")));
        const QByteArray csv = *readConfigFile(m_window->path("out.csv"));
        QCOMPARE(csv.count('\n'), 1 + 101 + 3 * 11);
        QVERIFY(csv.contains("\n'=<b>&,m/val,100,1200,900,0\n"));
    }

    void aCrowdedChartIsDrawnByWorkers() {
        for (int run = 0; run < 40; ++run) {
            appendTo(log(QString("c%1").arg(run)), scalarRecords("m/train", 0, 1000));
        }
        EVENTUALLY(m_window->chart("m/train").frame().curves.size() == 43);
        ScalarChart& chart = m_window->chart("m/train");
        QVERIFY(inkAt(chart, 700, 350) > 60);
        drag(chart, chart.positionOf(600, 50), chart.positionOf(800, 50));
        QVERIFY(!chart.isSettled());
        QVERIFY(m_window->chart("m/train").frame().y.lowest > 250);
        QVERIFY(inkAt(chart, 630, 315) > 60 && inkAt(chart, 630, 385) < 40);
    }
};

STEPWATCH_SUITE(TestMetricsView)
#include "test_metrics_view.moc"

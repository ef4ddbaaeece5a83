#include "tests/support/suites.h"
#include "widgets/charts/cursor_painter.h"
#include "widgets/charts/edge_marks.h"
#include "widgets/charts/grid_layout.h"

#include <QRandomGenerator>
#include <QTest>

using namespace stepwatch;

class TestChartLayout : public QObject {
    Q_OBJECT

private slots:
    void aFewChartsFillTheView() {
        for (const QSize view : {QSize(1000, 560), QSize(1600, 900), QSize(700, 1000)}) {
            for (const std::vector<GroupShape>& groups : std::vector<std::vector<GroupShape>>{
                     {{true, 2}}, {{true, 1}, {true, 1}}, {{false, 3}}, {{true, 1}, {true, 2}}}) {
                int covered = 0;
                for (const GridCell& cell : layOutGrid(groups, view, 14)) {
                    QVERIFY(QRect({}, view).contains(cell.rect));
                    covered += cell.rect.width() * cell.rect.height();
                }
                QVERIFY2(covered > 0.7 * view.width() * view.height(), qPrintable(QString::number(covered)));
            }
        }
    }

    void annotationsNeverLieOnEachOther() {
        QRandomGenerator chance(1);
        const Canvas canvas{
            {{0, 100}, false, 0, 400}, {{0, 1}, false, 250, 0}, {0, 0, 400, 250}, Qt::white, QFont()};
        qsizetype labels = 0;
        for (int round = 0; round < 200; ++round) {
            std::vector<PlottedCurve> curves(1 + chance.bounded(6));
            std::vector<const PlottedCurve*> shown;
            std::vector<ChartMark> marks;
            for (PlottedCurve& plotted : curves) {
                for (int count = 0; count < 5; ++count) {
                    plotted.raw.offScale.push_back(
                        {40 + chance.bounded(20), count % 2 == 0 ? qQNaN() : qInf()});
                    plotted.raw.lines.push_back({{40 + chance.bounded(20), 1.0 * chance.bounded(-900, 900)}});
                }
                shown.push_back(&plotted);
                marks.push_back({40 + chance.bounded(20), QString("Finding %1").arg(marks.size())});
            }
            std::vector<QRectF> boxes = EdgeMarks(shown, canvas).boxes();
            for (const MarkLabel& label : placeMarks(marks, canvas, boxes)) {
                boxes.push_back(label.box);
                labels += label.box.isNull() ? 0 : 1;
            }
            for (auto box = boxes.begin(); box != boxes.end(); ++box) {
                QVERIFY(std::none_of(boxes.begin(), box,
                                     [&box](const QRectF& other) { return other.intersects(*box); }));
            }
        }
        QVERIFY(labels > 500);
    }
};

STEPWATCH_SUITE(TestChartLayout)
#include "test_chart_layout.moc"

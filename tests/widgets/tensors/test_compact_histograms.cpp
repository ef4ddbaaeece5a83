#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/heat_map.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/tensors/tensor_panel.h"

#include <QLabel>
#include <QSlider>
#include <QTabBar>
#include <QTest>

using namespace stepwatch;
using namespace stepwatch::test;

class TestCompactHistograms : public QObject {
    Q_OBJECT

private slots:
    /// The sample's weight is (1, 2) in the two calls of step 0, and (0, 1) in those of step 1.
    void theStepBarReachesEveryCallAndThePagesShowItsHistogram() {
        WindowDriver window;
        window.start({dataPath("hook/train-steps")});
        window.showView("tensors");
        window.settle();
        const auto show = [&window](TensorPanel::Page page) {
            window.find<QTabBar>("tensorPages")->setCurrentIndex(static_cast<int>(page));
            window.settle();
        };
        show(TensorPanel::Page::Histogram);
        QCOMPARE(window.find<QLabel>("tensorTitle")->text(), "Linear_weight");
        for (const int call : {0, 1, 2, 3}) {
            window.find<QSlider>("tensorStep")->setValue(call);
            window.settle();
            const int step = call / 2;
            QCOMPARE(window.find<QLabel>("tensorStepLabel")->text(),
                     QString("Step %1 (%2 of 4)").arg(step).arg(call + 1));
            const std::vector<Bucket>& buckets = window.find<HistogramChart>()->buckets();
            QVERIFY(!buckets.empty());
            QCOMPARE(buckets.back().right, 2.0 - step);
        }
        QCOMPARE(window.find<QLabel>("tensorDescription")->text(), "shape [1, 2], l2 1");
        show(TensorPanel::Page::Distribution);
        QVERIFY(!window.find<HeatMap>("distributionMap")->content().grid.isEmpty());
    }
};

STEPWATCH_SUITE(TestCompactHistograms)
#include "test_compact_histograms.moc"

#include "tests/support/event_writer.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/heat_map.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/tensors/tensor_panel.h"
#include "widgets/tensors/tensor_tree.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QToolButton>

#include <numeric>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

using Page = TensorPanel::Page;

} // namespace

class TestTensorsView : public QObject {
    Q_OBJECT

    void save(const QString& run, qint64 step, const QByteArray& name, const QList<qint64>& shape,
              const QList<float>& values, int worker = 0) const {
        appendTo(stepFile(m_window->path("logs/" + run), step, worker),
                 tensorRecord(name, step, shape, values));
    }

    void start(const QString& path = {}) {
        m_window->start({path.isEmpty() ? m_window->path("logs") : path});
        m_window->showView("tensors");
        m_window->settle();
    }

    void show(Page page) const {
        m_window->find<QTabBar>("tensorPages")->setCurrentIndex(static_cast<int>(page));
        m_window->settle();
    }

    QString text(const char* label) const { return m_window->find<QLabel>(label)->text(); }

    QString value(int row, int column) const {
        m_window->settle();
        return m_window->find<QTableView>("tensorValues")->model()->index(row, column).data().toString();
    }

    void click(const char* map, qint64 row, qint64 column) const {
        auto* heatMap = m_window->find<HeatMap>(map);
        QTest::mouseClick(heatMap, Qt::LeftButton, {}, heatMap->rectOf(row, column).center().toPoint());
        m_window->settle();
    }

    std::optional<WindowDriver> m_window;

private slots:
    void init() { m_window.emplace(); }
    void cleanup() { m_window.reset(); }

    void aClickOnTheMapLeadsDownToOneValue() {
        for (const qint64 step : {0, 10, 20}) {
            save("a", step, "gradient/Net_out.weight", {2, 2}, {1, 2, 3, 4});
            save("a", step, "gradient/Net_in.weight", {2, 2}, {1, 2, step == 10 ? NAN : 3, 4});
        }
        start();
        const QAbstractItemModelTester tester(m_window->find<QTableView>("tensorValues")->model());
        const auto* tree = m_window->find<TensorTree>();
        QCOMPARE(tree->names(), (QStringList{"gradient/Net_in.weight", "gradient/Net_out.weight"}));
        const QTreeWidgetItem* first = tree->topLevelItem(0)->child(0);
        QCOMPARE((QStringList{first->text(0), first->text(1), first->text(2)}),
                 (QStringList{"Net_in.weight", "[2, 2]", "float32"}));
        QVERIFY(first->toolTip(0).contains("First not finite at step 10"));

        click("modelMap", 0, 1);
        QCOMPARE(text("tensorTitle"), "gradient/Net_in.weight");
        QCOMPARE(text("tensorStepLabel"), "Step 10 (2 of 3)");
        QCOMPARE(text("tensorAlarm"), "1 NaN, 0 infinite");
        show(Page::Slice);
        QVERIFY(m_window->find<HeatMap>("sliceMap")->content().scale.hasNan);
        click("sliceMap", 1, 0);
        QCOMPARE(m_window->find<QTableView>("tensorValues")->currentIndex().data(), "NaN");
    }

    void aReductionIsPinnedToMetricsAndRemembered() {
        const QByteArray layers = "gradient/Net_encoder.layer.";
        for (const qint64 step : {0, 10}) {
            save("a", step, "MSELoss_output_0", {}, {2});
            for (const QByteArray layer : {"0", "1"}) {
                save("a", step, "smdebug/reductions/l2/" + layers + layer + ".dense.weight", {}, {3});
            }
        }
        m_window->start({m_window->path("logs")});
        m_window->settle();
        QCOMPARE(m_window->charts(), QStringList{"MSE loss"});
        const auto pinAction = [this, &layers] {
            m_window->showView("tensors");
            m_window->settle();
            emit m_window->find<TensorTree>()->tensorChosen(layers + "1.dense.weight");
            QMenu* menu = m_window->find<QPushButton>("pinToMetrics")->menu();
            emit menu->aboutToShow();
            return menu->actions().front();
        };
        pinAction()->trigger();
        m_window->quit();
        m_window->start();
        m_window->showView("metrics");
        m_window->settle();
        QCOMPARE(m_window->charts(), (QStringList{"layer.1.dense.weight gradient · L2 norm", "MSE loss"}));
        QAction* pinned = pinAction();
        QVERIFY(pinned->isChecked());
        pinned->trigger();
        m_window->showView("metrics");
        m_window->settle();
        QCOMPARE(m_window->charts(), QStringList{"MSE loss"});
    }

    void deepNamesComeBeforeTheOtherColumns() {
        const QByteArray layers = "smdebug/reductions/l2/PeftModel_base_model.model.bert.";
        for (const QByteArray name :
             {"pooler.weight", "layer.1.weight", "layer.0.out.weight", "layer.0.a.out.weight",
              "layer.0.a.self.key.weight", "layer.0.a.self.query.base_layer.weight",
              "layer.0.a.self.query.lora_A.default.weight"}) {
            save("a", 0, layers + name, {}, {3});
        }
        save("a", 0, "w", {2}, {1, 2});
        start();
        const auto* tree = m_window->find<TensorTree>();
        QVERIFY(tree->isColumnHidden(1)); // only one shape is known
        const QString name = "lora_A.default.weight";
        const QTreeWidgetItem* leaf = tree->findItems(name, Qt::MatchRecursive).at(0);
        QVERIFY(tree->columnWidth(0) - tree->visualItemRect(leaf).left() >
                tree->fontMetrics().horizontalAdvance(name) + 20);
    }

    void aDifferenceIsFromAStepAWorkerOrARun() {
        save("a", 0, "w", {2}, {1, 10});
        save("a", 1, "w", {2}, {3, 30});
        save("a", 2, "w", {2}, {7, 70});
        save("a", 2, "w", {2}, {2, 20}, 1);
        save("b", 1, "w", {2}, {0.5, 5});
        start();
        show(Page::Values);
        for (int choice = 0; const char* expected : {"70", "40", "60", "50", "65"}) {
            auto* box = m_window->find<QComboBox>("tensorComparison");
            emit box->textActivated(box->itemText(choice++));
            QCOMPARE(value(1, 0), expected);
        }
        m_window->find<QPushButton>("saveNpy")->click();
        m_window->chooseFile(m_window->path("w.npy"));
        QFile file(m_window->path("w.npy"));
        EVENTUALLY(file.exists());
        const std::array<double, 2> expected{6.5, 65};
        QVERIFY(file.open(QIODevice::ReadOnly) &&
                file.readAll().endsWith(QByteArrayView(reinterpret_cast<const char*>(expected.data()), 16)));
    }

    void anyEntryOfALargeTensorCanBeReached() {
        QList<float> values(1'800'000);
        std::iota(values.begin(), values.end(), 0.0F);
        save("a", 0, "w", {2, 300'000, 3}, values);
        start();
        show(Page::Values);
        m_window->find<QSpinBox>("sliceIndex0")->setValue(1);
        QCOMPARE(value(2, 1), "900007");
        m_window->find<QSpinBox>("goToRow")->setValue(299'999);
        m_window->settle();
        QCOMPARE(m_window->find<QTableView>("tensorValues")->currentIndex().data(), "1799997");
    }

    void itFollowsTheNewestStepOrPlays() {
        save("a", 0, "w", {2}, {1, 2});
        save("a", 1, "w", {2}, {1, 2});
        start();
        save("a", 2, "w", {2}, {1, 2});
        EVENTUALLY(text("tensorStepLabel") == "Step 2 (3 of 3)");
        m_window->find<QToolButton>("tensorPlay")->click();
        QCOMPARE(text("tensorStepLabel"), "Step 0 (1 of 3)");
        EVENTUALLY(text("tensorStepLabel") == "Step 2 (3 of 3)");
        save("a", 3, "w", {2}, {1, 2});
        EVENTUALLY(text("tensorStepLabel") == "Step 2 (3 of 4)");
    }

    void everyPageCopesWithEveryKindOfTensor_data() {
        QTest::addColumn<QString>("logs");
        QTest::newRow("every dtype") << "smdebug-dtypes";
        QTest::newRow("histograms as tensors") << "tb-tf2-summary";
        QTest::newRow("histograms as protos") << "tb-tf-metadata-once";
    }

    void everyPageCopesWithEveryKindOfTensor() {
        QFETCH(QString, logs);
        start(dataPath("logs/" + logs));
        auto* tree = m_window->find<TensorTree>();
        QVERIFY(!tree->names().isEmpty());
        bool hasDistribution = false;
        for (const QString& name : tree->names()) {
            emit tree->tensorChosen(name);
            for (const Page page : {Page::Map, Page::Histogram, Page::Statistics, Page::Distribution,
                                    Page::Slice, Page::Values}) {
                m_window->find<QTabBar>("tensorPages")->setCurrentIndex(static_cast<int>(page));
                while (!(*m_window)->isSettled()) {
                    QTest::qWait(1);
                }
            }
            QCOMPARE(text("tensorTitle"), name == "CrossEntropyLoss_output_0" ? "Cross entropy loss" : name);
            QVERIFY2(!text("tensorDescription").isEmpty(), qPrintable(name));
            hasDistribution |= !m_window->find<HeatMap>("distributionMap")->content().grid.isEmpty();
        }
        QVERIFY(hasDistribution);
    }
};

STEPWATCH_SUITE(TestTensorsView)
#include "test_tensors_view.moc"

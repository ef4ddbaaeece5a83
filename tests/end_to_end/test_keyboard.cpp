#include "tests/support/editor_driver.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/band_chart.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/common/resize_menu.h"
#include "widgets/common/view_registry.h"
#include "widgets/editor/run/run_window.h"
#include "widgets/editor/window/config_window.h"
#include "widgets/editor/window/text_pane.h"
#include "widgets/runs/run_panel.h"
#include "widgets/table/run_table.h"
#include "widgets/tensors/tensor_panel.h"
#include "widgets/tensors/tensor_tree.h"
#include "widgets/tensors/tensors_view.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QTabBar>

using namespace stepwatch;
using namespace stepwatch::test;

/// What Qt or a chart would leave to the mouse.
class TestKeyboard : public QObject {
    Q_OBJECT

    static void focus(QWidget* widget) {
        widget->window()->resize(1400, 900); // the offscreen display leaves no room to move
        widget->window()->activateWindow();
        widget->setFocus();
        EVENTUALLY(widget->hasFocus());
        QCoreApplication::processEvents();
    }

    static void press(const char* keys, int times = 1) {
        for (int count = 0; count < times; ++count) {
            QTest::keySequence(QApplication::focusWidget(), QKeySequence(keys));
        }
    }

    /// The stops from `start` until it comes round again.
    static QWidgetList tabbedFrom(QWidget* start, Qt::Key key) {
        focus(start);
        QWidgetList stops;
        while (stops.size() < 500 && (stops.isEmpty() || QApplication::focusWidget() != start)) {
            stops << QApplication::focusWidget();
            QTest::keyClick(stops.back(), key);
        }
        return stops;
    }

    /// What is wrong with Tab in the window of `start`.
    static QStringList tabFaults(QWidget* start) {
        const QWidgetList forward = tabbedFrom(start, Qt::Key_Tab);
        QWidgetList backward = tabbedFrom(start, Qt::Key_Backtab);
        std::reverse(backward.begin() + 1, backward.end());
        QStringList faults;
        if (forward != backward) {
            const auto [there, back] = std::ranges::mismatch(forward, backward);
            faults << "Shift+Tab goes another way" << (there == forward.end() ? "" : (*there)->objectName())
                   << (back == backward.end() ? "" : (*back)->objectName());
        }
        for (QWidget* widget : start->window()->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                widget->focusProxy() == nullptr && !forward.contains(widget)) {
                faults << QString("skips %1 %2")
                              .arg(widget->metaObject()->className(), widget->accessibleName());
            }
        }
        return faults;
    }

    void showTensors(TensorPanel::Page page) const {
        m_window->showView("tensors");
        m_window->find<QTabBar>("tensorPages")->setCurrentIndex(static_cast<int>(page));
        m_window->settle();
    }

    std::optional<WindowDriver> m_window;

private slots:
    void init() {
        m_window.emplace();
        for (const qint64 step : {0, 10, 20}) {
            appendTo(stepFile(m_window->path("logs/a"), step), tensorRecord("w", step, {3}, {1, 1, 2}));
        }
        appendTo(m_window->path("logs/a/a.tfevents"), scalarRecords("loss", 0, 2));
        m_window->start({m_window->path("logs")});
    }

    void cleanup() { m_window.reset(); }

    void tabReachesAllOfEveryView() {
        QWidget* runs = m_window->find<RunPanel>()->focusProxy();
        for (const QString& view : viewNames()) {
            m_window->showView(view);
            m_window->settle();
            const QStringList faults = tabFaults(runs);
            QVERIFY2(faults.isEmpty(), qPrintable(view + ": " + faults.join(", ")));
        }
    }

    void tabGoesInReadingOrder() {
        showTensors(TensorPanel::Page::Histogram);
        const QWidgetList stops = tabbedFrom(m_window->find<RunPanel>()->focusProxy(), Qt::Key_Tab);
        const QWidgetList landmarks{m_window->find<TensorsView>()->focusProxy(), m_window->find<TensorTree>(),
                                    m_window->find<QTabBar>("tensorPages"), m_window->find<HistogramChart>(),
                                    m_window->find<QWidget>("editRules")};
        QWidgetList met = stops;
        met.removeIf([&landmarks](QWidget* stop) { return !landmarks.contains(stop); });
        QCOMPARE(met, landmarks);
    }

    void tabReachesAllOfEveryPageOfNewRun() {
        const EditorDriver editor(new RunWindow(nullptr));
        auto* tabs = editor.find<QTabBar>();
        for (int page = 0; page < tabs->count(); ++page) {
            tabs->setCurrentIndex(page);
            const QStringList faults =
                tabFaults(page == 0 ? static_cast<QWidget*>(editor.find("command")) : tabs);
            QVERIFY2(faults.isEmpty(), qPrintable(tabs->tabText(page) + ": " + faults.join(", ")));
        }
    }

    void theHookPageHasFewStopsAndArrowsReachTheRest() {
        const EditorDriver editor(new RunWindow(nullptr));
        editor.showTab("Hook");
        editor.click("attached");
        QVERIFY(tabbedFrom(editor.find("hookScope/save_interval"), Qt::Key_Tab).size() <= 30);
        press("Down", 2);
        QCOMPARE(QApplication::focusWidget()->objectName(), "eval.save_interval");
        press("Right");
        QTest::keyClicks(QApplication::focusWidget(), "5");
        press("Left");
        QCOMPARE(QApplication::focusWidget()->objectName(), "eval.start_step");
        press("Tab");
        press("Down");
        press("Space");
        QCOMPARE(editor.value()["hook"]["HookParameters"].keys(),
                 (QStringList{"eval.start_step", "reductions"}));
        QCOMPARE(editor.value()["hook"]["HookParameters"]["reductions"].text(), "max");
    }

    void theResizeMenuOffersWhatApplies() {
        auto* menu = m_window->find<ResizeMenu>();
        const auto offered = [menu] {
            return std::ranges::count_if(menu->actions(), [](const QAction* action) {
                return action->isEnabled() && !action->isSeparator();
            });
        };
        focus(m_window->find<RunPanel>()->focusProxy());
        menu->popup({});
        QCOMPARE(offered(), 2);
        menu->close();
        QCOMPARE(offered(), 6);

        focus((*m_window)->menuBar()); // as Alt+V does
        menu->popup({});
        QCOMPARE(offered(), 2);
        menu->close();
    }

    void theInnermostDividerOfThatDirectionMoves() {
        m_window->showView("table");
        auto* table = m_window->find<RunTable>();
        const auto* runs = m_window->find<RunPanel>();
        focus(table);
        const QSize before(runs->width(), table->height());
        press("Alt+Right");
        press("Alt+PgUp");
        QVERIFY(runs->width() > before.width() && table->height() < before.height());
        press("Alt+Left");
        press("Alt+PgDown");
        QCOMPARE(QSize(runs->width(), table->height()), before);

        showTensors(TensorPanel::Page::Map);
        auto* tree = m_window->find<TensorTree>();
        focus(tree);
        const int width = tree->width();
        press("Alt+Right");
        QVERIFY(tree->width() > width);
        QCOMPARE(runs->width(), before.width());
        press("Alt+Left", 50);
        QVERIFY(tree->width() > 0 && tree->hasFocus());
    }

    void theEditorsDividerMoves() {
        const EditorDriver editor(new ConfigWindow(*findKind("hook"), nullptr));
        auto* text = editor.find<TextPane>();
        text->show(); // a narrow display starts without it
        focus(text);
        const int width = text->width();
        press("Alt+Right");
        QVERIFY(text->width() < width);
    }

    void aColumnIsSizedAndKeepsItsWidth() {
        m_window->showView("table");
        auto* table = m_window->find<RunTable>();
        focus(table);
        table->setCurrentIndex(table->model()->index(0, 1));
        const QString id = m_window->find<RunTableModel>()->columns().at(1).id;
        const int width = table->columnWidth(1);
        press("Alt++", 2);
        press("Alt+-");
        const int wider = table->columnWidth(1);
        QVERIFY(wider > width);
        appendTo(m_window->path("logs/b/a.tfevents"), scalarRecords("x", 0, 2));
        EVENTUALLY(table->model()->rowCount() == 2);
        QCOMPARE(table->columnWidth(m_window->find<RunTableModel>()->columnOf(id)), wider);

        showTensors(TensorPanel::Page::Map);
        auto* tree = m_window->find<TensorTree>();
        const int shapes = tree->columnWidth(1);
        focus(tree);
        press("Alt++");
        QVERIFY(tree->columnWidth(1) > shapes);
    }

    void aSelectedRowStaysWholeWhenColumnsArrive() {
        m_window->showView("table");
        auto* table = m_window->find<RunTable>();
        table->selectRow(0);
        const int columns = table->model()->columnCount();
        appendTo(m_window->path("logs/a/a.tfevents"), scalarRecords("accuracy", 0, 2));
        EVENTUALLY(table->model()->columnCount() > columns);
        QVERIFY(table->selectionModel()->isRowSelected(0));
    }

    void arrowsReadBarsAndBands() {
        showTensors(TensorPanel::Page::Histogram);
        auto* bars = m_window->find<HistogramChart>();
        focus(bars);
        press("Right");
        QVERIFY2(bars->accessibleDescription().endsWith(": 2"), qPrintable(bars->accessibleDescription()));
        press("Right", 200);
        QVERIFY2(bars->accessibleDescription().endsWith(": 1"), qPrintable(bars->accessibleDescription()));

        showTensors(TensorPanel::Page::Distribution);
        focus(m_window->find<BandChart>());
        press("Left");
        QCOMPARE(m_window->find<QLabel>("tensorStepLabel")->text(), "Step 10 (2 of 3)");
    }
};

STEPWATCH_SUITE(TestKeyboard)
#include "test_keyboard.moc"

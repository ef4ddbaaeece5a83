#include "models/base/home.h"
#include "models/text/config_file.h"
#include "tests/support/event_writer.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/common/problems_panel.h"
#include "widgets/common/view_registry.h"
#include "widgets/media/picture_grid.h"
#include "widgets/table/run_table.h"
#include "widgets/table/scatter_chart.h"

#include <QAction>
#include <QBuffer>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTextDocument>
#include <QToolButton>
#include <QTreeWidget>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

QByteArray encoded(const QColor& color) {
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(color);
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace

class TestComparing : public QObject {
    Q_OBJECT

    void write(const QString& name, const QByteArray& bytes) const {
        appendTo(m_window->path("logs/" + name), bytes);
    }
    void open() { m_window->start({m_window->path("logs")}); }

    /// The colour of each card's image, from left to right.
    QStringList pictures() const {
        m_window->settle();
        QMap<int, QString> colors;
        for (const PictureGrid* grid : (*m_window)->findChildren<PictureGrid*>()) {
            if (grid->isVisible()) {
                colors.insert(grid->parentWidget()->x(), grid->images().front().pixelColor(0, 0).name());
            }
        }
        return colors.values();
    }

    std::optional<WindowDriver> m_window;

private slots:
    void init() { m_window.emplace(); }
    void cleanup() { m_window.reset(); }

    void findsTheBestRunAndWhatMadeItDiffer() {
        for (int run = 0; run < 6; ++run) {
            write(QString("r%1/a.tfevents").arg(run),
                  hparamsRecord({{"batch", 8}, {"a_seed", run % 3}, {"lr", run < 3 ? 0.1 : 0.001}}) +
                      scalarRecord("score", {1, 1000, run + (run < 3 ? 0.0 : 50)}));
        }
        open();
        m_window->showView("table");
        m_window->trigger("addMetric2");
        m_window->pick("score");
        m_window->find<QCheckBox>("onlyDiffering")->click();
        auto* table = m_window->find<RunTable>();
        const auto* model = m_window->find<RunTableModel>();
        QCOMPARE(model->columnOf("hparam:batch"), -1);
        QHeaderView* header = table->horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(model->columnOf("max:score")) + 20, 8});
        QCOMPARE(model->runAt(0).name, "r5");
        QVERIFY(table->selectedRows().isEmpty());

        auto* scatter = m_window->find<ScatterChart>();
        QCOMPARE(scatter->dots().front().x, 0.001);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(model->index(0, 0)).center());
        QTest::mouseClick(scatter, Qt::LeftButton, Qt::ControlModifier, scatter->positionOf(3).toPoint());
        const auto* differences = m_window->find<QTreeWidget>("differences");
        EVENTUALLY(differences->topLevelItemCount() == 1);
        QCOMPARE(differences->topLevelItem(0)->childCount(), 1);
        const QTreeWidgetItem* item = differences->topLevelItem(0)->child(0);
        QCOMPARE((QStringList{item->text(0), item->text(1), item->text(2)}),
                 (QStringList{"lr", "0.001", "0.1"}));

        write("r0/a.tfevents", scalarRecord("score", {2, 1001, 99}));
        EVENTUALLY(model->runAt(0).name == "r0");
        QCOMPARE(table->selectedRows(), (QList{1, 4}));
        m_window->trigger("showOnlyRows");
        QCOMPARE(model->rowCount(), 2);
    }

    void everyImageStaysReachable() {
        write("a/a.tfevents", imageRecord("x", 0, encoded(Qt::red)) +
                                  imageRecord("x", 9, encoded(Qt::green)) +
                                  imageRecord("x", 9, encoded(Qt::blue)));
        write("b/a.tfevents", imageRecord("x", 5, encoded(Qt::black)));
        open();
        m_window->showView("media");
        auto* slider = m_window->find<QSlider>("mediaStep");
        QCOMPARE(pictures(), (QStringList{"#0000ff", "#000000"}));
        write("b/a.tfevents", imageRecord("x", 12, encoded(Qt::white)));
        EVENTUALLY(pictures() == (QStringList{"#0000ff", "#ffffff"}));
        QTest::keyClick(slider, Qt::Key_Left);
        QTest::keyClick(slider, Qt::Key_Left);
        write("b/a.tfevents",
              imageRecord("x", 20, "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='4'/>") +
                  imageRecord("x", 1, encoded(Qt::gray)));
        EVENTUALLY(slider->maximum() == 6);
        QCOMPARE(pictures(), (QStringList{"#00ff00", "#000000"}));
        QTest::keyClick(slider, Qt::Key_Home);
        QCOMPARE(pictures(), QStringList{"#ff0000"});
        QTest::keyClick(slider, Qt::Key_End);
        QCOMPARE(pictures(), QStringList{"#0000ff"});
        QVERIFY(std::ranges::count((*m_window)->findChildren<QLabel*>(),
                                   "The image is not a PNG, JPEG, GIF or BMP.", &QLabel::text) == 1);
    }

    void markupStaysText() {
        const QByteArray markup = "<img src='a.png'><b>x";
        write(markup + "/a.tfevents",
              textRecord(markup, 3, markup) + scalarRecord(markup, {}) + hparamsRecord({{markup, 1}}));
        open();
        for (const QString& view : viewNames()) {
            m_window->showView(view);
            m_window->settle();
            for (const QWidget* widget : (*m_window)->findChildren<QWidget*>()) {
                const auto* label = qobject_cast<const QLabel*>(widget);
                QVERIFY(label == nullptr || !label->text().contains(markup) ||
                        label->textFormat() == Qt::PlainText);
                QVERIFY(!widget->toolTip().contains(markup));
            }
        }
        QCOMPARE(m_window->find<QWidget>("mediaCards")->findChild<QPlainTextEdit*>()->toPlainText(), markup);
        QTextDocument toolTip;
        toolTip.setHtml(m_window->find<ChartHeader>()->toolTip());
        QCOMPARE(toolTip.toPlainText(), markup);
    }

    void exportsMediaAndHyperparameters() {
        const QString logs = dataPath("logs/tb-tf2-summary");
        QCOMPARE(call({"export", logs, "--what", "hparams", "--format", "jsonl"}).out,
                 R"({"run":".","values":{"bn":true,"lr":0.001,"opt":"adam","units":64}})");
        QCOMPARE(call({"export", logs, "--what", "images"}).out.count("\n.,inputs,"), 4);
        write("a.tfevents", textRecord("+t", 3, "=1+1"));
        write("a.log", "at 4 is 0.5\n");
        QVERIFY(call({"export", m_window->path("logs"), "--what", "texts"})
                    .out.contains("\n.,'+t,3,1003,'=1+1,"));
        QVERIFY(call({"export", m_window->path("logs"), "--pattern", "at {step} is {x}"})
                    .out.contains("\n.,x,4,,0.5,"));
    }

    void printedLinesBecomeAChart() {
        write("job/slurm-1.out", "it 1 loss 4\nit 2 loss 3\n");
        open();
        m_window->find<QToolButton>("editPatterns")->click();
        m_window->type("patternSample", "it 7 loss 0.5");
        m_window->type("patterns", "it {step} loss {loss}");
        QCOMPARE(m_window->find<QTreeWidget>("patternResults")->topLevelItem(0)->text(2), "7");
        m_window->find<QDialog>()->accept();
        write("job/slurm-1.out", "it 3 loss 2\n");
        EVENTUALLY(m_window->charts() == QStringList{"loss"} &&
                   m_window->chart("loss").frame().curves.at(0).points.track.series->size() == 3);
    }

    void correctionsOfPrintedMetricsAreRemembered() {
        write("job/train.log", "epoch 1 step 10 loss 4.5 lr 0.1\nepoch 2 step 20 loss 3.5 lr 0.1\n");
        open();
        m_window->find<QToolButton>("editPatterns")->click();
        auto* table = m_window->find<QTreeWidget>("patternResults");
        QCOMPARE(table->topLevelItemCount(), 2);
        QCOMPARE(table->topLevelItem(0)->text(2), "20");
        table->topLevelItem(1)->setCheckState(0, Qt::Unchecked);
        table->setCurrentItem(table->topLevelItem(0));
        QTest::keyClick(table, Qt::Key_F2);
        auto* editor = table->findChild<QLineEdit*>();
        QVERIFY(editor != nullptr);
        QTest::keyClicks(editor, "error");
        QTest::keyClick(editor, Qt::Key_Return);
        EVENTUALLY(table->topLevelItem(0)->text(4) == "error");
        m_window->find<QComboBox>("printedStep")->setEditText("epoch");
        m_window->find<QDialog>()->accept();
        m_window->quit();
        m_window->start();
        EVENTUALLY(m_window->charts() == QStringList{"error"});
        QCOMPARE(m_window->chart("error").frame().curves.at(0).points.track.series->highestStep(), 2);
    }

    void newRunsLeaveTheTreeWhereItIs() {
        for (int run = 0; run < 60; ++run) {
            write(QString("m/%1/a.tfevents").arg(run), scalarRecords("x", 0, 2));
        }
        open();
        auto* tree = m_window->find<QTreeView>("runList");
        tree->scrollTo(tree->model()->index(30, 0, tree->model()->index(0, 0)),
                       QAbstractItemView::PositionAtTop);
        const QPersistentModelIndex top = tree->indexAt({5, 5});
        tree->setCurrentIndex(top.sibling(top.row() + 2, 0));
        const QString current = tree->currentIndex().data().toString();
        write("a/a.tfevents", scalarRecords("x", 0, 2));
        EVENTUALLY(tree->model()->rowCount() == 2);
        m_window->settle();
        QCOMPARE(tree->indexAt({5, 5}), top);
        QCOMPARE(tree->selectionModel()->selectedIndexes().at(0).data().toString(), current);
    }

    void theWorkspaceComesBackAndTravels() {
        for (const QString run : {"a", "b", "c"}) {
            write(run + "/a.tfevents", scalarRecords("loss", 0, 5));
        }
        open();
        auto* tree = m_window->find<QTreeView>("runList");
        tree->setCurrentIndex(tree->model()->index(1, 0));
        m_window->trigger("runDetails");
        m_window->type("runAlias", "best");
        m_window->type("runNote", "longer warm-up");
        m_window->find<QToolButton>("color7")->click();
        m_window->find<QDialog>()->accept();
        tree->model()->setData(tree->model()->index(0, 0), Qt::Unchecked, Qt::CheckStateRole);
        m_window->find<QCheckBox>("logScale")->click();
        const auto looks = [this] {
            const ChartFrame& frame = m_window->chart("loss").frame();
            QStringList all{isLogarithmic(frame.yScale) ? "log" : "linear"};
            for (const PlottedCurve& plotted : frame.curves) {
                all << plotted.curve.runName + plotted.curve.color.name();
            }
            return all;
        };
        const QStringList expected{"log", "best#999933", "c#009e73"};
        QCOMPARE(looks(), expected);
        m_window->start();
        QCOMPARE(looks(), expected);

        m_window->trigger("saveWorkspace");
        m_window->chooseFile(m_window->path("logs/view.stepwatch"));
        m_window->quit();
        const Json inspected =
            *parseJson(call({"inspect", "--json", m_window->path("logs")}).out.toUtf8(), {});
        QCOMPARE(inspected.at({"by_run", "1", "alias"}).text(), "best");
        QCOMPARE(inspected.at({"by_run", "1", "note"}).text(), "longer warm-up");
        QVERIFY(inspected.at({"by_run", "2", "alias"}).isAbsent());
        QVERIFY(QDir().rename(m_window->path("logs"), m_window->path("copy")) &&
                QFile::remove(home::workspaceFile()));
        m_window->start({m_window->path("copy/view.stepwatch")});
        EVENTUALLY((*m_window)->runs().size() == 3);
        QCOMPARE(looks(), expected);
        QCOMPARE((*m_window)->runs().rows()[1].choice.note, "longer warm-up");
    }

    void aNewerWorkspaceIsLeftAlone() {
        const QByteArray newer = R"({"workspace_version": 99})";
        overwrite(home::workspaceFile(), newer);
        open();
        QVERIFY(m_window->find<QMessageBox>()->text().contains("needs a newer Stepwatch"));
        EVENTUALLY(m_window->find<ProblemsPanel>()->problems().value(0).startsWith(
            "The workspace is not being remembered."));
        m_window->quit();
        QCOMPARE(*readConfigFile(home::workspaceFile()), newer);
    }
};

STEPWATCH_SUITE(TestComparing)
#include "test_comparing.moc"

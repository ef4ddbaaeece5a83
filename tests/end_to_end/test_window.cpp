#include "models/base/home.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/chart_grid.h"
#include "widgets/charts/histogram_chart.h"
#include "widgets/charts/scalar_chart.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/problems_panel.h"
#include "widgets/editor/window/config_window.h"
#include "widgets/runs/run_panel.h"
#include "widgets/shell/welcome_page.h"
#include "widgets/tensors/tensor_tree.h"

#include <QAction>
#include <QCheckBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>
#include <QTreeView>

using namespace stepwatch;
using namespace stepwatch::test;

class TestWindow : public QObject {
    Q_OBJECT

    template <class Object>
    Object* find(const QString& name = {}) const {
        return m_window->find<Object>(name);
    }

    void type(const QString& name, const QString& text) const {
        const auto* form = (*m_window)->findChild<QWidget*>(name == "name" ? "optionsForm" : "commandForm");
        auto* line = form != nullptr ? form->findChild<QLineEdit*>(name) : find<QLineEdit>(name);
        line->clear();
        QTest::keyClicks(line, text);
    }

    QLineEdit* hookInterval() const {
        return find<QWidget>("hookScope")->findChild<QLineEdit*>("save_interval");
    }

    void tick(const QString& collection) const {
        QListWidgetItem* item =
            find<QListWidget>("collections")->findItems(collection, Qt::MatchExactly).at(0);
        item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }

    QStringList editorTitles() const {
        QStringList titles;
        for (const ConfigWindow* editor : (*m_window)->findChildren<ConfigWindow*>()) {
            titles << editor->windowTitle().remove("[*]");
        }
        titles.sort();
        return titles;
    }

    void launch() const {
        EVENTUALLY(find<QPushButton>("launchButton")->isEnabled());
        QTest::mouseClick(find<QPushButton>("launchButton"), Qt::LeftButton);
    }

    std::vector<PlottedCurve> curves(const QString& id) const {
        for (const ChartGrid* grid : (*m_window)->findChildren<ChartGrid*>()) {
            if (grid->isVisible() && grid->chart(id) != nullptr) {
                return grid->chart(id)->frame().curves;
            }
        }
        return {};
    }

    /// The drawn values of a chart's first curve, by step.
    std::map<qint64, double> plotted(const QString& id) const {
        std::map<qint64, double> values;
        if (const std::vector<PlottedCurve> all = curves(id); !all.empty()) {
            for (const auto& line : all.front().raw.lines) {
                for (const auto [step, value] : line) {
                    values[step] = value;
                }
            }
        }
        return values;
    }

    /// Newest first.
    const Run* ownRun(std::size_t index) const {
        std::vector<const Run*> runs;
        for (const auto& [path, run] : (*m_window)->catalog().runs()) {
            runs.push_back(run);
        }
        std::ranges::sort(runs, std::greater(), [](const Run* run) {
            return run->launched ? run->launched->created : QDateTime();
        });
        return index < runs.size() && runs[index]->launched ? runs[index] : nullptr;
    }

    RunStatus status(std::size_t index = 0) const {
        return ownRun(index) != nullptr ? ownRun(index)->launched->status : RunStatus();
    }

    QStringList tensorNames() const { return find<TensorTree>()->names(); }

    /// The first three at which the newest run saved `tag` in training.
    QList<qint64> savedSteps(const QString& tag) const {
        QList<qint64> steps;
        for (const PayloadEntry& entry : ownRun(0)->data->payloads) {
            if (entry.key.tag == tag && entry.key.mode == Mode::Train) {
                std::ranges::transform(entry.sortedRefs(), std::back_inserter(steps), &PayloadRef::modeStep);
            }
        }
        return steps.mid(0, 3);
    }

    QString emptyTitle() const {
        for (const EmptyState* state : (*m_window)->findChildren<EmptyState*>()) {
            if (state->isVisible()) {
                return state->title();
            }
        }
        return {};
    }

    std::optional<WindowDriver> m_window;

private slots:
    void init() { m_window.emplace().start(); }

    void cleanup() { m_window.reset(); }

    void fromFormToGrowingChartToStop() {
        for (const QString& name : QStringList{"train.py", "network.py"}) {
            QVERIFY(QFile::copy(":/examples/demo/" + name, m_window->path(name)));
        }
        find<QAction>("newRun")->trigger();
        type("name", "<b>first</b>");
        type("command", "python3 train.py --lr 0.03 --steps 100000");
        type("workdir", m_window->path({}));
        find<QWidget>("hook")->findChild<QAbstractButton*>("attached")->click();
        hookInterval()->setText("7");
        tick("gradients");
        launch();
        EVENTUALLY(find<QLabel>("overviewName")->isVisible() &&
                   find<QLabel>("overviewName")->text() == "<b>first</b>");
        m_window->showView("metrics");

        EVENTUALLY(plotted("train/loss").size() >= 5);
        const auto early = plotted("train/loss");
        EVENTUALLY(plotted("train/loss").size() >= early.size() + 30);
        QCOMPARE(plotted("train/loss").at(4), early.at(4));
        QCOMPARE((*m_window)->catalog().runs().size(), 1U);
        QCOMPARE(status().state, RunState::Running);
        QCOMPARE(savedSteps("gradient/Net_fc1.weight"), (QList<qint64>{0, 7, 14}));

        m_window->showView("tensors");
        EVENTUALLY(tensorNames().contains("gradient/Net_fc1.weight"));
        QVERIFY(!tensorNames().contains("Net_fc1.weight"));
        type("tensorFilter", "fc1.weight");
        find<QTabBar>("tensorPages")->setCurrentIndex(1);
        EVENTUALLY(find<QSlider>("tensorStep")->maximum() > 1); // at its end, it would follow the run
        find<QSlider>("tensorStep")->setValue(1);
        EVENTUALLY(find<QLabel>("tensorDescription")->text() == "float32, shape [16, 2], size 32");
        const auto& buckets = find<HistogramChart>()->buckets();
        QCOMPARE(std::transform_reduce(buckets.begin(), buckets.end(), 0.0, std::plus(),
                                       std::mem_fn(&Bucket::count)),
                 32.0);
        const int stepCount = find<QSlider>("tensorStep")->maximum();
        EVENTUALLY(find<QSlider>("tensorStep")->maximum() > stepCount);
        QCOMPARE(find<QSlider>("tensorStep")->value(), 1);

        m_window->showView("system");
        EVENTUALLY(!ownRun(0)->data->samples.empty());
        const QString host = ownRun(0)->data->samples.front().key.host;
        EVENTUALLY(plotted(host + "/cpu/memory.used").size() >= 2);
        EVENTUALLY(!find<QLabel>("gpuNotes")->text().isEmpty() || !ownRun(0)->data->deviceNames.isEmpty());

        // The run outlives the window.
        const qint64 lastSeen = ownRun(0)->data->scalars.front().series->highestStep();
        m_window->start();
        QCOMPARE((*m_window)->workspace().view, "system");
        m_window->showView("metrics");
        EVENTUALLY(status().state == RunState::Running);
        QCOMPARE(ownRun(0)->launched->name, "<b>first</b>");
        EVENTUALLY(!plotted("train/loss").empty() && plotted("train/loss").rbegin()->first > lastSeen);

        auto* list = find<QTreeView>("runList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 0)).center());
        find<QAction>("stopRun")->trigger();
        m_window->answer(QMessageBox::AcceptRole);
        EVENTUALLY(status().state == RunState::Stopped);
        QVERIFY(!find<QAction>("stopRun")->isEnabled());

        // What is drawn is what the trainer logged, and what it printed.
        std::map<qint64, double> logged;
        for (const QString& row :
             call({"export", ownRun(0)->id, "--tag", "^train/loss$"}).out.split('\n').mid(1)) {
            logged[row.section(',', 2, 2).toLongLong()] = row.section(',', 4, 4).toDouble();
        }
        EVENTUALLY(*plotted("train/loss").rbegin() == *logged.rbegin());
        QVERIFY(std::ranges::includes(logged, plotted("train/loss")));
        m_window->showView("console");
        EVENTUALLY(find<QPlainTextEdit>("consoleText")
                       ->toPlainText()
                       .contains("loss " + QString::number(logged.at(0), 'g', 4)));

        // Another hook config saves other tensors.
        find<QAction>("launchAgain")->trigger();
        EVENTUALLY((*m_window)->findChild<QLineEdit*>("command") != nullptr);
        QCOMPARE(hookInterval()->text(), "7");
        hookInterval()->setText("3");
        tick("gradients");
        tick("weights");
        launch();
        EVENTUALLY(ownRun(1) != nullptr && savedSteps("Net_fc1.weight").size() == 3);
        QCOMPARE(savedSteps("Net_fc1.weight"), (QList<qint64>{0, 3, 6}));
        m_window->showView("tensors");
        EVENTUALLY(tensorNames().contains("Net_fc1.weight"));
        QVERIFY(!tensorNames().contains("gradient/Net_fc1.weight"));
    }

    void aRunThatFailsAtOnceSaysSo() {
        find<QAction>("newRun")->trigger();
        type("command", "sh -c 'echo no data >&2; exit 3'");
        type("workdir", m_window->path({}));
        launch();
        EVENTUALLY(status().state == RunState::Failed);
        QCOMPARE(status().exitCode, 3);
        m_window->showView("metrics");
        QCOMPARE(emptyTitle(), "No scalars yet");
        m_window->showView("console");
        EVENTUALLY(find<QPlainTextEdit>("consoleText")->toPlainText() == "no data\n");
    }

    void launchesOfOneNameAreNumbered() {
        Launches launches;
        const RunFile file = scriptOf("true", "'name': 'same'");
        const QString first = launches.finish(file);
        const QString second = launches.finish(file);
        auto* panel = m_window->find<RunPanel>();
        for (const auto& [folder, name] : {std::pair(first, "same"), {second, "same (2)"}}) {
            panel->reveal(folder);
            EVENTUALLY(panel->currentRun() != nullptr && panel->currentRun()->run.id == folder);
            BECOMES(panel->currentRun()->name, QString(name));
        }
    }

    void showsExistingLogsThroughItsControls() {
        const QString logs = m_window->path("logs");
        (*m_window)->openPath(logs);
        EVENTUALLY(emptyTitle() == logs + " does not exist.");
        appendTo(logs + "/a/x.tfevents", scalarRecords("train/loss", 0, 4) + scalarRecords("val/loss", 0, 2));
        appendTo(logs + "/b/x.tfevents", QByteArray(30, '?') + scalarRecords("train/loss", 0, 2));
        EVENTUALLY(curves("train/loss").size() == 2 && curves("val/loss").size() == 1);
        QCOMPARE(plotted("train/loss"), (std::map<qint64, double>{{0, 0}, {1, 0.5}, {2, 1}, {3, 1.5}}));
        QVERIFY(find<ProblemsPanel>()->isVisible());
        QVERIFY(find<ProblemsPanel>()->problems().front().startsWith(logs +
                                                                     "/b/x.tfevents is damaged at offset 0"));

        find<QSlider>("smoothing")->setValue(60);
        EVENTUALLY((*m_window)->isSettled());
        QCOMPARE(curves("train/loss").front().smoothed->lines.front().at(1).value, 0.3125);
        find<QCheckBox>("logScale")->click();
        EVENTUALLY((*m_window)->isSettled());
        QCOMPARE(curves("train/loss").front().raw.offScale.size(), 1U);

        type("tagFilter", "TRAIN");
        QVERIFY(curves("val/loss").empty());
        type("runFilter", "b");
        EVENTUALLY(curves("train/loss").size() == 1);
        QCOMPARE(curves("train/loss").front().curve.runName, "b");
        find<QCheckBox>("allRuns")->click();
        QCOMPARE(emptyTitle(), "No run is shown");
        type("runFilter", {});
        EVENTUALLY((*m_window)->isSettled());
        QCOMPARE(curves("train/loss").at(0).curve.runName, "a");

        find<QAction>("closeFolder")->trigger();
        QVERIFY(find<WelcomePage>()->isVisible());
        QVERIFY(!find<ProblemsPanel>()->isVisible());
    }

    void aFilterThatMatchesNoLaunchedRunSaysSo() {
        m_window->start();
        Launches().finish(scriptOf("true"));
        EVENTUALLY((*m_window)->runs().size() == 1);
        type("runFilter", "nothing");
        QVERIFY(!find<WelcomePage>()->isVisible());
        QCOMPARE(emptyTitle(), "No run matches “nothing”");
    }

    void configsOpenInTheirEditors() {
        (*m_window)->openPath(dataPath("configs/machine.yaml"));
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(dataPath("configs/profiler.json")),
                         QUrl::fromLocalFile(dataPath("configs/machine.yaml")),
                         QUrl::fromLocalFile(dataPath("launch/version-1.run.json"))});
        // Each Qt takes one of the two without a warning.
        using Place =
            std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                       Qt::MouseButtons, Qt::KeyboardModifiers>,
                               QPointF, QPoint>;
        QDragEnterEvent enter(Place(), Qt::CopyAction, &dropped, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &dropped, {}, {});
        QCoreApplication::sendEvent(&**m_window, &enter);
        QCoreApplication::sendEvent(&**m_window, &drop);
        EVENTUALLY(editorTitles() ==
                   (QStringList{"machine.yaml – Machine config", "profiler.json – Profiler config",
                                "version-1.run.json – Run"}));
        QCOMPARE((*m_window)->catalog().roots().size(), 1);
    }

    void unsavedChangesOutliveTheProgramAndHoldUpQuitting() {
        find<QAction>("newRun")->trigger();
        type("command", "half typed");
        m_window->quit();
        EVENTUALLY(QDir(home::draftsFolder()).entryList(QDir::Files).size() ==
                   1); // written, and no longer locked
        m_window->start();
        EVENTUALLY(editorTitles().size() == 1);
        QCOMPARE(find<QLineEdit>("command")->text(), "half typed");
        QVERIFY(!(*m_window)->close());
        find<QMessageBox>()->button(QMessageBox::Discard)->click();
        EVENTUALLY(!(*m_window)->isVisible());
        EVENTUALLY(QDir(home::draftsFolder()).isEmpty());
    }

    void showsEachGpuOfARecordedRun() {
        const QString run = m_window->path("copied");
        QCOMPARE(QProcess::execute("rsync", {"-r", dataPath("launch/layout-2/"), run}), 0);
        overwrite(run + "/attempts/1/hosts/box/gpu.csv",
                  "timestamp, index, name, utilization.gpu [%], memory.used [MiB], memory.total [MiB]\n"
                  "2026/01/02 03:04:05.000, 0, Card X, 90 %, 100 MiB, 1000 MiB\n"
                  "2026/01/02 03:04:05.001, 1, Card X, [N/A], 200 MiB, 1000 MiB\n");
        (*m_window)->openPath(run);
        m_window->showView("system");
        EVENTUALLY(plotted("box/gpu1/memory.used").size() == 1 && (*m_window)->isSettled());
        QCOMPARE(plotted("box/gpu1/memory.used").begin()->second, 200.0);
        QCOMPARE(plotted("box/gpu0/utilization").begin()->second, 90.0);
        QVERIFY(curves("box/gpu1/utilization").empty());
    }
};

STEPWATCH_SUITE(TestWindow)
#include "test_window.moc"

#include "models/launch/run_folder.h"
#include "models/runs/run_tree_model.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/editor/run/run_window.h"

#include <QComboBox>
#include <QCommandLinkButton>
#include <QLineEdit>
#include <QMenu>
#include <QProcess>
#include <QRadioButton>
#include <QTabBar>

using namespace stepwatch;
using namespace stepwatch::test;

class TestFirstLaunch : public QObject {
    Q_OBJECT

    static void click(QWidget* widget) {
        QVERIFY(widget->isVisible());
        QTest::mouseClick(widget, Qt::LeftButton, {},
                          qobject_cast<QRadioButton*>(widget) != nullptr ? QPoint(8, widget->height() / 2)
                                                                         : QPoint());
    }

    QString project() const { return m_window->path("my project"); }

    std::optional<WindowDriver> m_window;

private slots:
    void init() {
        qunsetenv("VIRTUAL_ENV");
        qunsetenv("CONDA_PREFIX");
        m_window.emplace();
        // It finds `only_here` in its own environment alone, and its data in its own folder.
        QCOMPARE(QProcess::execute("python3", {"-m", "venv", "--without-pip", project() + "/.venv"}), 0);
        const QDir libraries(project() + "/.venv/lib");
        appendTo(
            libraries.filePath(libraries.entryList({"python3*"}).front() + "/site-packages/only_here.py"),
            "");
        appendTo(project() + "/data", "2");
        appendTo(project() + "/train.py",
                 "import only_here, time\n"
                 "for step in range(6000):\n"
                 "    print(f'step {step} loss {int(open(\"data\").read()) / (step + 1):.5f}')\n"
                 "    time.sleep(0.02)\n");
    }

    void cleanup() { m_window.reset(); }

    void threeClicksAndOneCommandLeadToTheLiveLoss() {
        m_window->start();
        const auto ways = (*m_window)->findChildren<QCommandLinkButton*>();
        click(*std::ranges::find(ways, QString("New run…"), &QAbstractButton::text));
        auto* form = m_window->find<RunWindow>();
        QVERIFY(QTest::qWaitForWindowActive(form));
        QVERIFY(!form->findChild<QTabBar*>()->isVisible());
        QTest::keyClicks(form->focusWidget(), "cd '" + project() + "' && python train.py");
        EVENTUALLY(form->findChild<QComboBox*>("pythonEnvironment")->currentText().startsWith(".venv"));
        EVENTUALLY(form->runFile().command() == (QStringList{"python", "train.py"}));
        QCOMPARE(form->runFile().json().keys(), (QStringList{"version", "command", "workdir", "env"}));
        EVENTUALLY(form->findChild<QPushButton*>("launchButton")->isEnabled());
        click(form->findChild<QPushButton*>("launchButton"));

        EVENTUALLY((*m_window)->runs().size() == 1 &&
                   !(*m_window)->runs().rows().front().run.data->scalars.empty());
        auto* tabs = (*m_window)->centralWidget()->findChild<QTabWidget*>()->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        QCOMPARE((*m_window->chart("loss").frame().curves.front().points.track.series)[0].value, 2);
        QCOMPARE((*m_window)->runs().rows().front().project(), "my project");

        m_window->quit();
        m_window->start();
        m_window->trigger("newRun");
        form = m_window->find<RunWindow>();
        QMenu* recent = form->findChild<QPushButton*>("recentCommands")->menu();
        emit recent->aboutToShow();
        QCOMPARE(recent->actions().front()->text(), "python train.py\tmy project");
        recent->actions().front()->trigger();
        QCOMPARE(form->runFile().workdir(), project());
        form->document().markSaved();
    }

    void aLevelSetsTheHookAndAnotherHostDropsTheEnvironment() {
        m_window->start();
        m_window->trigger("newRun");
        auto* form = m_window->find<RunWindow>();
        form->findChild<QLineEdit*>("workdir")->setText(project());
        form->findChild<QLineEdit*>("command")->setText("python train.py");
        EVENTUALLY(!form->runFile().json()["env"]["VIRTUAL_ENV"].isAbsent());
        click(form->findChild<QRadioButton*>("record.debugging"));
        QVERIFY(form->runFile().recordsTensors());
        QCOMPARE(form->runFile().json()["hook"]["HookParameters"]["catch_first_nan"].text(), "true");
        QVERIFY(checkRunFile(form->runFile()).isEmpty());
        click(form->findChild<QRadioButton*>("record.logs"));
        QVERIFY(form->runFile().json()["hook"].isAbsent() && !form->runFile().recordsTensors());

        const auto* page = form->findChild<QWidget*>("commandForm");
        click(page->findChild<QRadioButton*>("kind.ssh"));
        page->findChild<QLineEdit*>("host")->setText("box");
        QCOMPARE(form->runFile().target().host(), "box");
        QVERIFY(form->runFile().json()["env"].isAbsent());
        form->document().markSaved();
    }

    void aSweepIsOneRowWithItsProgress() {
        Launches launches;
        launches.startAll(scriptOf("exit {code}", "'name': 'my try', 'sweep': {'grid': {'code': [0, 1], 'a': "
                                                  "[1, 2]}, 'limit': 4}, 'env': {'A': '{a}'}"));
        m_window->start();
        const auto* tree = m_window->find<RunTreeModel>();
        EVENTUALLY(tree->rowCount() == 1 && tree->rowCount(tree->index(0, 0)) == 4);
        BECOMES(tree->sweepAt(tree->index(0, 0))->describe(), "4 of 4 done · 2 failed");
        const SweepSummary sweep = *tree->sweepAt(tree->index(0, 0));
        QCOMPARE(sweep.name, "my try");
        QCOMPARE(sweep.keys, (QStringList{"code", "a"}));
        QCOMPARE(sweep.settingsIn("my try code=1 a=2", false), "1 · 2");
    }
};

STEPWATCH_SUITE(TestFirstLaunch)
#include "test_first_launch.moc"

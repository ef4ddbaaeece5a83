#include "app/window/editors.h"
#include "models/launch/run_folder.h"
#include "models/runs/run_set.h"
#include "models/sources/local/local_source.h"
#include "tests/support/configs.h"
#include "tests/support/editor_driver.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"
#include "widgets/common/notice_bar.h"
#include "widgets/editor/pages/config_panel.h"
#include "widgets/editor/run/run_window.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

class TestRunWindow : public QObject {
    Q_OBJECT

    RunWindow* window() const { return static_cast<RunWindow*>(m_editor->window()); }
    bool canLaunch() const { return m_editor->find<QPushButton>("launchButton")->isEnabled(); }
    QString exactCommand() const { return m_editor->find<QPlainTextEdit>("exactCommand")->toPlainText(); }
    QString notice() const { return m_editor->find<NoticeBar>("notice")->message(); }

    std::optional<EditorDriver> m_editor;

private slots:
    void init() { m_editor.emplace(new RunWindow(nullptr)); }
    void cleanup() { m_editor.reset(); }

    void untouchedFormAsksForCommandWithoutAlarm() {
        QVERIFY(!canLaunch() && !window()->hasChanges());
        QCOMPARE(window()->focusWidget(), m_editor->find("command"));
        QCOMPARE(m_editor->problems() + m_editor->problemsBesideFields(), "");
    }

    void mistakeBlocksLaunchAndShowsTwice_data() {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("open quote") << "Command" << "command" << "echo 'a" << "Command: The ' at column 6";
        QTest::newRow("no such program")
            << "Command" << "command" << "no-such-program" << "not found on the PATH";
        QTest::newRow("no such folder")
            << "Command" << "workdir" << "/no/such/folder" << "Folder: There is no folder";
        QTest::newRow("zero interval")
            << "Hook" << "eval.save_interval" << "0" << "Hook › Interval (Evaluation): An interval of 0";
        QTest::newRow("smdebug's variable") << "smdebug" << "SMDEBUG_TRAINING_END_DELAY_REFRESH" << "soon"
                                            << "Wait at the end (s): Expected a whole";
    }

    void mistakeBlocksLaunchAndShowsTwice() {
        QFETCH(QString, tab);
        QFETCH(QString, field);
        QFETCH(QString, text);
        QFETCH(QString, expected);
        m_editor->type("command", "true");
        m_editor->showTab(tab);
        if (tab == "Hook") {
            m_editor->click("attached");
        }
        const QString before = m_editor->find(field)->text();
        m_editor->type(field, text);
        QTRY_VERIFY2(m_editor->problems().contains(expected), qPrintable(m_editor->problems()));
        QVERIFY(!canLaunch());
        QVERIFY(m_editor->problemsBesideFields().startsWith("error"));
        auto* tabs = m_editor->find<QTabWidget>("runPages");
        QVERIFY(tabs->tabText(tabs->currentIndex()).endsWith(u'✕'));

        m_editor->showTab("Machine");
        m_editor->trigger("nextProblem");
        QCOMPARE(window()->focusWidget(), m_editor->find(field));
        m_editor->type(field, before);
        QVERIFY(canLaunch());
        QCOMPARE(m_editor->problems() + m_editor->problemsBesideFields(), "");
    }

    void inputThatCannotBeWrittenStaysUntilItIsUndone() {
        m_editor->type("workdir", "/");
        m_editor->type("command", "echo 'open");
        window()->document().setText(m_editor->text() + ' ');
        QVERIFY(m_editor->find("command")->text() == "echo 'open" && !canLaunch());
        m_editor->trigger("undo");
        QCOMPARE(m_editor->find("command")->text(), "echo");
        QVERIFY(m_editor->text().endsWith(' ') && canLaunch());
    }

    void missingFolderIsNoticedOnceItExists() {
        const QTemporaryDir parent;
        m_editor->type("command", "true");
        m_editor->type("workdir", parent.filePath("later"));
        QTRY_VERIFY(!canLaunch());
        QVERIFY(QDir(parent.path()).mkdir("later"));
        QTRY_VERIFY(canLaunch());
    }

    void variablesAreOneSetOnTwoTabs() {
        m_editor->type("command", "env");
        m_editor->type("workdir", "/");
        m_editor->showTab("Options");
        m_editor->typeInTable("optionsForm/env", 0, 0, "SEED");
        m_editor->typeInTable("optionsForm/env", 0, 1, "1 2");
        m_editor->showTab("Hook");
        m_editor->click("attached");
        m_editor->showTab("smdebug");
        m_editor->choose("SMDEBUG_LOG_LEVEL", "off");
        QCOMPARE(exactCommand(), "cd / && SEED='1 2' SMDEBUG_LOG_LEVEL=off "
                                 "SMDEBUG_CONFIG_FILE_PATH={run_dir}/attempts/1/debughookconfig.json "
                                 "SMPROFILER_CONFIG_PATH={run_dir}/attempts/1/profilerconfig.json env");
        m_editor->showTab("Options");
        m_editor->typeInTable("optionsForm/env", 1, 0, "SEED");
        QVERIFY(m_editor->problems().contains("SEED is set twice") && !canLaunch());
        window()->saveTo("/never/written.json");
        QVERIFY(notice().startsWith("Nothing was saved"));
    }

    void aConfigThatIsSwitchedOffComesBack() {
        m_editor->showTab("Hook");
        m_editor->click("attached");
        m_editor->type("save_interval", "20");
        m_editor->click("attached");
        QVERIFY(m_editor->value()["hook"].isAbsent());
        m_editor->click("attached");
        QCOMPARE(m_editor->value()["hook"], json("{'HookParameters': {'save_interval': '20'}}"));
        m_editor->type("save_interval", "");
        QCOMPARE(m_editor->value()["hook"], Json::object());
    }

    void aPastedBenchmarkBringsItsCommand() {
        m_editor->showTab("Benchmark");
        QApplication::clipboard()->setText("python3 lib/benchmark.py \\\r\n --benchmark_methods m.C.a");
        m_editor->click("pasteCommandLine");
        QVERIFY2(exactCommand().endsWith("python3 lib/benchmark.py --benchmark_methods=m.C.a "
                                         "--workspace={run_dir}/attempts/1/perfzero --gcloud_key_file_url="),
                 qPrintable(exactCommand()));
        QVERIFY(canLaunch());
    }

    void anAttachedConfigIsWrittenBackAmongItsComments() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("dev.yaml");
        overwrite(path, "# where\noutput_path: /a # here\n");
        m_editor->showTab("Machine");
        m_editor->find<ConfigPanel>("machine")->importFrom(path);
        QTRY_COMPARE(m_editor->find("output_path")->text(), "/a");
        m_editor->type("output_path", "/b");
        m_editor->find<ConfigPanel>("machine")->exportTo(path);
        QTRY_COMPARE(contentOf(path), "# where\noutput_path: /b # here\n");
        overwrite(path, "# precious\na: [");
        m_editor->find<ConfigPanel>("machine")->exportTo(path);
        QTRY_VERIFY(notice().startsWith("Nothing was written"));
        QCOMPARE(contentOf(path), "# precious\na: [");
    }

    void importsBothConfigsOfAJob() {
        QApplication::clipboard()->setText(
            requoted("{'TrainingJobName': 'a', 'DebugHookConfig': {'LocalPath': '/t'}, 'ProfilerConfig': "
                     "{'DisableProfiler': true}}"));
        m_editor->trigger("importReply");
        QCOMPARE(m_editor->value(), json("{'version': 1, 'command': [], 'hook': {'LocalPath': '/t'}, "
                                         "'profiler': {'DisableProfiler': true}}"));
        QApplication::clipboard()->setText("{,");
        m_editor->trigger("importReply");
        QVERIFY(notice().startsWith("The clipboard: line 1, column 2"));
    }

    void aRelativeFolderKeepsItsMeaningWhenSavedElsewhere() {
        const QTemporaryDir first;
        const QTemporaryDir second;
        window()->document().load(
            first.filePath("run.json"),
            ConfigFile::ofText(requoted("{'version': 1, 'command': ['a'], 'workdir': 'src'}")));
        m_editor->saveTo(second.filePath("run.json"));
        QCOMPARE(loadRunFile(second.filePath("run.json")).value().workdir(), first.filePath("src"));
        QCOMPARE(m_editor->find("workdir")->text(), first.filePath("src"));
    }

    void launchesOnceAndCloses() {
        const QSignalSpy launched(window(), &RunWindow::launched);
        m_editor->type("command", R"(sh -c 'grep -q biases "$SMDEBUG_CONFIG_FILE_PATH"')");
        m_editor->showTab("Options");
        m_editor->type("optionsForm/name", "from the form");
        m_editor->showTab("Hook");
        m_editor->click("attached");
        m_editor->tickCollection("biases");
        m_editor->click("launchButton");
        QVERIFY(!canLaunch());
        QTRY_VERIFY(window() == nullptr);
        QCOMPARE(launched.size(), 1);
        const QString folder = launched[0][0].toString();
        QTRY_COMPARE(readLaunchedRun(LocalSource(), Location::parse(folder)).value().status.state,
                     RunState::Finished);
        QCOMPARE(loadRunFileOf(Location::parse(folder)).value().name(), "from the form");
    }

    void gridTakesCommasAndAsksAboutDoubtfulOnes() {
        m_editor->type("command", "true");
        m_editor->showTab("Sweep");
        m_editor->typeInTable("grid", 0, 0, "--lr");
        m_editor->typeInTable("grid", 0, 1, "0.003, 0.03");
        QCOMPARE(m_editor->find<QLabel>("sweepRuns")->text(), "true lr=0.003\ntrue lr=0.03");
        m_editor->typeInTable("grid", 0, 1, "0,003 0,03");
        QVERIFY2(m_editor->problems().contains("Is 0,003 one value or several?"),
                 qPrintable(m_editor->problems()));
        QVERIFY(!canLaunch());
    }

    void newRunAfterASweepIsOneRun() {
        const RunCatalog catalog;
        const RunSet runs(catalog);
        QWidget main;
        Editors editors(runs, &main);
        const QSignalSpy launched(&editors, &Editors::launched);
        editors.editRun(
            RunFile(json("{'version': 1, 'command': ['true', '--lr', '0.5', 'seed={seed}'], 'sweep': "
                         "{'grid': {'--lr': [0.1], 'seed': [3, 4]}, 'limit': 2}}")));
        main.findChild<QPushButton*>("launchButton")->click();
        QTRY_COMPARE_WITH_TIMEOUT(launched.size(), 1, 30'000);
        QTRY_VERIFY(main.findChild<RunWindow*>() == nullptr);
        editors.newRun();
        QTRY_COMPARE(main.findChild<QPushButton*>("launchButton")->text(), "Launch");
        QCOMPARE(main.findChild<RunWindow*>()->runFile().command().join(' '), "true --lr 0.5 seed=3");
        for (const QString& folder : launched[0][0].toStringList()) {
            QTRY_COMPARE(readLaunchedRun(LocalSource(), Location::parse(folder)).value().status.state,
                         RunState::Finished);
        }
    }

    void failedLaunchLeavesTheFormOpen() {
        m_editor->find("command")->setText("no-such-program");
        m_editor->click("launchButton");
        QTRY_VERIFY(notice().contains("no-such-program"));
        QVERIFY(window()->isVisible());
    }
};

STEPWATCH_SUITE(TestRunWindow)
#include "test_run_window.moc"

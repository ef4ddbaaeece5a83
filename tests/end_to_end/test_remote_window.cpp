#include "models/base/location.h"
#include "models/base/paths.h"
#include "models/launch/launch_records.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/ssh_server.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/common/notice_bar.h"
#include "widgets/console/console_view.h"
#include "widgets/editor/run/run_window.h"
#include "widgets/hosts/remote_folder_dialog.h"

#include <QAction>
#include <QComboBox>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

using namespace stepwatch;
using namespace stepwatch::test;

class TestRemoteWindow : public QObject {
    Q_OBJECT

    const std::vector<ListedRun>& runs() const { return (*m_window)->runs().rows(); }
    std::size_t points() const { return runs().empty() ? 0 : runs().front().run.data->pointCount(); }
    QString notice() const { return m_window->find<NoticeBar>("linkBar")->message(); }

    /// Newest first.
    QString states() const {
        QStringList words;
        for (const ListedRun& listed : runs()) {
            words << (listed.run.launched ? describe(listed.run.launched->status) : QString());
        }
        return words.join(", ");
    }

    void trigger(const QString& name) const {
        BECOMES(m_window->find<QAction>(name)->isEnabled(), true);
        m_window->trigger(name);
    }

    std::optional<SshServer> m_server;
    std::optional<WindowDriver> m_window;

private slots:
    void init() {
        m_server.emplace();
        m_window.emplace();
    }

    void cleanup() {
        m_window->quit();
        for (const LaunchRecord& record : launchRecords()) {
            Launches().adopt({record.folder.toString()});
        }
        m_window.reset();
        m_server.reset();
    }

    void folderIsBrowsedWatchedAndRemembered() {
        const QString log = m_server->home() + "/my logs/a/events.out.tfevents.1";
        appendTo(log, scalarRecords("loss", 0, 10));
        m_window->start();
        trigger("openRemote");
        BECOMES(m_window->find<QComboBox>("remoteHost")->currentText(), "box");
        m_window->type("remoteFolder", "\n");
        auto* entries = m_window->find<RemoteFolderDialog>()->findChild<QListWidget*>();
        BECOMES(entries->count(), 1);
        entries->setCurrentRow(0);
        m_window->find<QPushButton>("openRemoteFolder")->click();
        BECOMES(points(), 10);
        QCOMPARE(m_window->charts(), {"loss"});
        QCOMPARE(notice(), "");

        m_server->stop();
        BECOMES(notice().section(',', 0, 0), "Disconnected");
        m_window->start();
        QCOMPARE(points(), 10);
        QVERIFY2(notice().contains("data as of") && notice().contains("Connection refused"),
                 qPrintable(notice()));
        appendTo(log, scalarRecords("loss", 10, 20));
        m_server->start();
        BECOMES(points(), 20);
        BECOMES(notice(), "");
    }

    void anUnknownSchemeIsNamedAndDoesNotReachSsh() {
        const QString path = "box://box/logs"; // either word is a host that would answer
        for (const QString command : {"inspect", "status", "stop"}) {
            const Outcome outcome = call({command, path});
            QVERIFY2(outcome.status > 0 && outcome.err.contains("scheme “box”"),
                     qPrintable(command + ": " + outcome.err));
        }
        m_window->start({path});
        QVERIFY((*m_window)->catalog().errors().value(0).contains("scheme “box”"));
        m_window->start();
        QVERIFY((*m_window)->catalog().errors().value(0).contains("scheme “box”"));
        QCOMPARE(m_server->logins(), 0);
    }

    void aRunInAFolderThatHostsShareIsListedOnce() {
        const QString folder =
            Launches().finish(scriptOf("true", "'target': {'kind': 'ssh', 'host': 'box'}"));
        const QString shared = paths::parent(Location::parse(folder).path());
        m_window->start({"box2:" + shared, "box:" + shared});
        QCOMPARE((*m_window)->catalog().runs().size(), 2U);
        QCOMPARE(runs().size(), 1U);
        QCOMPARE(runs().front().run.id, folder);
    }

    void launchTellsWhatTheCopyLeftOut() {
        appendTo(m_server->path("project/.env"), "x");
        RunFile file = scriptOf("true", "'target': {'kind': 'ssh', 'host': 'box', 'copy': true}");
        file.set(run_fields::kWorkdir, m_server->path("project"));
        m_window->start();
        trigger("newRun");
        m_window->find<RunWindow>()->setRunFile(file);
        BECOMES(m_window->find<QPushButton>("launchButton")->isEnabled(), true);
        m_window->find<QPushButton>("launchButton")->click();
        EVENTUALLY((*m_window)->findChild<QMessageBox*>() != nullptr);
        QVERIFY(m_window->find<QMessageBox>()->text().contains("may hold secrets: .env."));
        m_window->answer(QMessageBox::AcceptRole);
    }

    void runIsLaunchedFoundAgainRepeatedStoppedAndDeleted() {
        m_window->start();
        trigger("newRun");
        m_window->find<RunWindow>()->setRunFile(scriptOf(
            "echo \"$TF_CONFIG\"; exec sleep 60", "'target': {'kind': 'ssh', 'host': 'box'}, 'strategy': "
                                                  "{'name': 'multi_worker_mirrored_2x1_cpu'}"));
        BECOMES(m_window->find<QPushButton>("launchButton")->isEnabled(), true);
        QCOMPARE(m_window->find<QPushButton>("launchButton")->shortcut(), QKeySequence("Ctrl+Return"));
        m_window->find<QPushButton>("launchButton")->click();
        BECOMES(states(), "Running");
        m_window->showView("console");
        BECOMES(m_window->find<ConsoleView>()->lastLines().contains(R"("type":"chief")"), true);
        m_window->choose("consoleProcess", 1);
        BECOMES(m_window->find<ConsoleView>()->lastLines().contains(R"("type":"worker")"), true);

        trigger("runAgain");
        BECOMES(states(), "Running, Running");
        const QString second = runs().front().run.id;
        m_window->start({m_window->path("elsewhere")}); // which drops the host's folder from the workspace
        m_window->start();
        BECOMES(states(), "Running, Running");

        (*m_window)->openPath(second);
        QVERIFY(!m_window->find<QAction>("deleteRun")->isEnabled());
        trigger("stopRun");
        m_window->answer(QMessageBox::AcceptRole);
        BECOMES(states(), "Stopped, Running");
        trigger("deleteRun");
        m_window->answer(QMessageBox::RejectRole);
        QVERIFY(QFile::exists(Location::parse(second).path()));
        trigger("deleteRun");
        m_window->answer(QMessageBox::AcceptRole);
        BECOMES(states(), "Running");
        BECOMES(QFile::exists(Location::parse(second).path()), false);
    }
};

STEPWATCH_SUITE(TestRemoteWindow)
#include "test_remote_window.moc"

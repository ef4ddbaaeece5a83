#include "models/base/home.h"
#include "models/workspace/preferences.h"
#include "models/workspace/workspace_file.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/resource_limit.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/common/problems_panel.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTest>

using namespace stepwatch;
using namespace stepwatch::test;

class TestProgramFaults : public QObject {
    Q_OBJECT

private slots:
    void runsKeepUpdatingWithoutWatches_data() {
        QTest::addColumn<QString>("limit");
        QTest::newRow("watches") << "max_inotify_watches";
        QTest::newRow("instances") << "max_inotify_instances";
    }

    void runsKeepUpdatingWithoutWatches() {
        QFETCH(const QString, limit);
        // In a user namespace, the limit holds for this one program.
        const QStringList limited{
            "unshare", "-Ur", "sh", "-c", "echo 0 >/proc/sys/user/" + limit + " && exec \"$@\"", "sh"};
        if (call({"--version"}, limited).status != 0) {
            QSKIP("This system allows no user namespace");
        }
        const WindowDriver files;
        appendTo(files.path("logs/old/events.out.tfevents.1"), scalarRecords("loss", 0, 3));
        Program follower({"export", "--follow", files.path("logs")}, limited);
        QByteArray printed;
        BECOMES(printed.append(follower.readAllStandardOutput()).count("loss"), 3);
        appendTo(files.path("logs/old/events.out.tfevents.1"), scalarRecords("loss", 3, 5));
        appendTo(files.path("logs/new/events.out.tfevents.1"), scalarRecords("loss", 0, 4));
        BECOMES(printed.append(follower.readAllStandardOutput()).count("loss"), 9);
    }

    void aFullDiskCostsNothingThatWasSaved() {
        WindowDriver window;
        const QString log = window.path("logs/run/events.out.tfevents.1");
        appendTo(log, scalarRecords("loss", 0, 3));
        window.start({window.path("logs")});
        window.quit();
        const QString saved = textOf(home::workspaceFile());
        QVERIFY(!saved.isEmpty());
        window.start();
        const auto problems = [&] { return window.find<ProblemsPanel>()->problems().join('\n'); };
        {
            const ResourceLimit fullDisk(RLIMIT_FSIZE, 10);
            window->showView("table");
            std::ignore =
                QTest::qWaitFor([&] { return problems().contains("not being remembered"); }, 30'000);
        }
        QVERIFY(problems().contains("not being remembered"));
        QCOMPARE(textOf(home::workspaceFile()), saved);
        appendTo(log, scalarRecords("loss", 3, 5));
        BECOMES(window->runs().rows().at(0).run.data->pointCount(), 5U);
        BECOMES(problems(), QString()); // by itself, once there is room
        QCOMPARE(loadWorkspace(home::workspaceFile())->view, "table");
    }

    void twoProgramsShareOneHome() {
        const WindowDriver files;
        std::array<std::optional<Program>, 2> windows;
        QSet<QString> folders;
        for (std::optional<Program>& window : windows) {
            const QString folder = files.path(QString::number(folders.size()));
            folders << folder;
            appendTo(folder + "/events.out.tfevents.1", scalarRecords("loss", 0, 3));
            window.emplace(QStringList{folder}, QStringList(), true);
        }
        const auto recent = [] {
            const QStringList paths = loadPreferences().value_or(Preferences()).recent;
            return QSet<QString>(paths.begin(), paths.end());
        };
        BECOMES(recent(), folders);
        BECOMES(loadWorkspace(home::workspaceFile()).value_or(Workspace()).runs.size(), 2);
        for (const std::optional<Program>& window : windows) {
            QCOMPARE(window->state(), QProcess::Running);
        }
    }

    void theWindowClosesInTheMiddleOfLoading() {
        const WindowDriver files;
        const QByteArray records = scalarRecords("loss", 0, 30'000);
        for (int run = 0; run < 20; ++run) {
            appendTo(files.path(QString("logs/%1/events.out.tfevents.1").arg(run)), records);
        }
        int interrupted = 0;
        for (int round = 0; round < 8; ++round) {
            MainWindow window;
            window.show();
            window.openPath(files.path("logs"));
            QTest::qWait(round * round * 3);
            interrupted += window.isSettled() ? 0 : 1;
            QVERIFY(window.close());
        }
        QVERIFY(interrupted > 0);
    }
};

STEPWATCH_SUITE(TestProgramFaults)
#include "test_program_faults.moc"

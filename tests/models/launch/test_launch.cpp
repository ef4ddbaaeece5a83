#include "models/base/home.h"
#include "models/config/config_file.h"
#include "models/config/json_text.h"
#include "models/launch/bundled_files.h"
#include "models/launch/demo.h"
#include "models/launch/launcher.h"
#include "models/launch/process_tree.h"
#include "models/launch/run_folder.h"
#include "models/launch/run_marker.h"
#include "models/sources/local_source.h"
#include "tests/support/configs.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QProcess>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

using namespace stepwatch;
using namespace stepwatch::run_fields;
using test::json;

namespace {

const LocalSource kDisk;

QString contentOf(const QString& path) {
    return QString::fromUtf8(kDisk.readOne({path, 0, 1 << 16}).value_or(QByteArray()));
}

RunFile runOf(const QStringList& command) {
    RunFile file;
    file.set(kCommand, Json::strings(command));
    return file;
}

RunFile scriptOf(const QString& script) {
    return runOf({"sh", "-c", script});
}

RunLayout layoutOf(const QString& folder) {
    return readRunMarker(kDisk, folder).value().layout;
}

RunStatus statusOf(const QString& folder) {
    return readLaunchedRun(kDisk, folder).value().status;
}

QString consoleOf(const QString& folder) {
    return contentOf(layoutOf(folder).console());
}

ProcessId idOf(qint64 pid) {
    const std::vector<Process> all = liveProcesses(kDisk);
    const auto found = std::ranges::find(all, pid, [](const Process& process) { return process.id.pid; });
    return found == all.end() ? ProcessId() : found->id;
}

bool sessionIsEmpty(const Journal& journal) {
    return std::ranges::count(liveProcesses(kDisk), journal.supervisor->pid, &Process::session) == 0;
}

QString thisMachine() {
    return "host " + contentOf("/proc/sys/kernel/hostname") + "boot " +
           contentOf("/proc/sys/kernel/random/boot_id");
}

} // namespace

class TestLaunch : public QObject {
    Q_OBJECT

    QString launch(const RunFile& file) {
        const Result<QString> folder = launchRun(file);
        if (!folder) {
            qFatal("%s", qPrintable(folder.error()));
        }
        m_launched << *folder;
        return *folder;
    }

    /// The folder, once the job has ended.
    QString finish(const RunFile& file) {
        QString folder = launch(file);
        if (!QTest::qWaitFor([&folder] { return !statusOf(folder).isActive(); }, 20'000)) {
            QTest::qFail("The job did not end", __FILE__, __LINE__);
        }
        return folder;
    }

    /// A run folder that no script supervises.
    QString folderWithJournal(const QString& journal) const {
        const RunMarker marker{
            "made up", QDateTime::currentDateTime().addDays(-1), {m_scratch->path(), 1, "h"}};
        const bool written = saveJson(marker.toJson(), marker.layout.marker()) &&
                             writeFile(marker.layout.journal(), journal.toUtf8());
        return written ? marker.layout.root : QString();
    }

    std::optional<QTemporaryDir> m_scratch;
    QStringList m_launched;

private slots:
    void init() {
        m_scratch.emplace();
        qputenv("STEPWATCH_HOME", m_scratch->filePath("Home 'of' $(runs)").toUtf8());
    }

    void cleanup() {
        for (const QString& folder : std::exchange(m_launched, {})) {
            std::ignore = stopRun(folder);
        }
    }

    void recordsHowTheJobEnded_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        QTest::newRow("success") << "true" << "Finished";
        QTest::newRow("failure") << "exit 3" << "Failed (exit 3)";
        QTest::newRow("killed") << "kill -KILL $$" << "Failed (exit 137)";
        QTest::newRow("signals its whole group") << "kill -TERM 0" << "Failed (exit 143)";
    }

    void recordsHowTheJobEnded() {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        const QString folder = finish(scriptOf("echo out; echo err >&2; " + script));
        QCOMPARE(describe(statusOf(folder)), expected);
        QVERIFY(consoleOf(folder).startsWith("out\nerr\n"));
        QVERIFY(isRunFolder(kDisk.listOne(folder).value()));
        QTRY_VERIFY(sessionIsEmpty(readJournal(kDisk, layoutOf(folder)))); // the sampler too

        QVERIFY(stopRun(folder));
        QCOMPARE(describe(statusOf(folder)), expected);
    }

    void awkwardTextArrivesUnchanged() {
        const QString awkward = "-a 'b' \"c\" $(touch x) `touch x` \\ é\n*";
        const QString workdir = m_scratch->filePath(awkward);
        const QString program = workdir + "/-a=b";
        QVERIFY(writeFile(program, "#!/bin/sh\nprintf '[%s]' \"$@\" \"$VALUE\" \"$OUT\" \"$PWD\"\n"));
        QVERIFY(QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner));
        RunFile file = runOf({"-a=b", awkward, "", "--logdir={run_dir}/tb"});
        file.set(kName, "../" + awkward);
        file.set(kWorkdir, workdir);
        file.set(kEnvironment,
                 Json::object({{"VALUE", awkward}, {"OUT", QString("{run_dir}")}, {"PATH", workdir}}));

        const QString folder = finish(file);
        QCOMPARE(consoleOf(folder),
                 QString("[%1][][--logdir=%2/tb][%1][%2][%3]").arg(awkward, folder, workdir));
        QCOMPARE(QFileInfo(folder).path(), home::runsFolder());
        QCOMPARE(loadRunFileOf(folder).value().json(), file.json());
        QVERIFY(!QFile::exists(workdir + "/x"));
    }

    void inheritedVariablesReachTheJobButNotTheDisk() {
        qputenv("PYTHONPATH", "/inherited-secret");
        const auto restore = qScopeGuard([] { qunsetenv("PYTHONPATH"); });
        RunFile file = scriptOf(
            "test \"$PYTHONPATH $PYTHONUNBUFFERED\" = \"$STEPWATCH_RUN_DIR/python:/inherited-sec\"'ret 0'");
        file.set(kEnvironment, json("{'PYTHONUNBUFFERED': '0'}"));
        const QString folder = finish(file);
        QCOMPARE(statusOf(folder).state, RunState::Finished);
        QVERIFY(QFile::exists(folder + "/python/stepwatch_hook/__init__.py"));
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QVERIFY2(!contentOf(files.next()).contains("inherited-secret"), qPrintable(files.filePath()));
        }
    }

    void jobInheritsNoSignalSettingsOrDescriptors() {
        const int descriptor = fcntl(STDERR_FILENO, F_DUPFD, 20);
        const auto previous = std::signal(SIGINT, SIG_IGN);
        const auto restore = qScopeGuard([=] {
            std::signal(SIGINT, previous);
            close(descriptor);
        });
        const QString signalState =
            consoleOf(finish(runOf({"grep", "-E", "^Sig(Ign|Blk)", "/proc/self/status"})));
        QCOMPARE(signalState.simplified(), "SigBlk: 0000000000000000 SigIgn: 0000000000000000");
        QCOMPARE(consoleOf(finish(runOf({"ls", "/proc/self/fd"}))).simplified(),
                 "0 1 2 3"); // 3 is the listing
    }

    void otherConfigsArriveWhereTheirProgramsLook() {
        RunFile file =
            runOf({"sh", "-c",
                   "cat \"$TENSORBOARD_CONFIG_FILE_PATH\" \"$CHECKPOINT_CONFIG_FILE_PATH\" \"${1#*=}\"; "
                   "printf [%s] \"$@\"",
                   "benchmark.py"});
        file.set({"tensorboard"}, json("{'LocalPath': '/tb'}"));
        file.set({"checkpoint"}, json("{'LocalPath': '{run_dir}/saved'}"));
        file.set({"machine"},
                 json("{'output_path': '{run_dir}/out', 'env': {'A': 'no'}, 'vars': {'b': '${env:PATH}'}}"));
        file.set({"benchmark"}, json("{'benchmark_methods': ['m.C.a'], 'execution_label': '$(id) x'}"));
        const QString folder = launchRun(file).value();
        QTRY_COMPARE(statusOf(folder).state, RunState::Finished);
        QCOMPARE(consoleOf(folder).simplified().replace(folder, "DIR"),
                 "{ \"LocalPath\": \"/tb\" } { \"LocalPath\": \"DIR/saved\" } "
                 "output_path: DIR/out env: A: 'no' vars: b: ${env:PATH} "
                 "[--static_config_uri=DIR/attempts/1/static_config.yaml][--benchmark_methods=m.C.a]"
                 "[--execution_label=$(id) x][--gcloud_key_file_url=]");
        QVERIFY(QFileInfo(folder + "/out").isDir());
    }

    void configsPointIntoTheAttempt() {
        RunFile file = scriptOf("cp \"$SMDEBUG_CONFIG_FILE_PATH\" \"$SMPROFILER_CONFIG_PATH\" "
                                "\"$STEPWATCH_RUN_DIR\"; echo ready; exec sleep 60");
        file.set({"hook"}, Json::object());
        file.set({"profiler"}, json("{'profilingparameters': {'FileOpenFailThreshold': 5}}"));
        const QString folder = launch(file);
        QTRY_COMPARE(consoleOf(folder), "ready\n");
        QCOMPARE(loadJson(folder + "/debughookconfig.json").value()["LocalPath"].text(),
                 folder + "/attempts/1/tensors");
        const QString alias =
            loadJson(folder + "/profilerconfig.json").value().at({"profilingparameters", "LocalPath"}).text();
        QCOMPARE(QFileInfo(alias.toLower()).canonicalFilePath(),
                 QFileInfo(folder).canonicalFilePath() + "/attempts/1/profiler");
        QVERIFY(!contentOf(folder + "/run.json").contains("LocalPath"));
        QCOMPARE(loadRunFileOf(folder).value().value(kWorkdir).text(), QDir::currentPath());
        QTRY_VERIFY(QFile::exists(layoutOf(folder).hostFolder() + "/cpu.csv"));
        QVERIFY(stopRun(folder));
        QVERIFY(!QFileInfo(alias).isSymLink());
    }

    void refusedLaunchLeavesNothing_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("expected");
        QTest::newRow("no command") << "'command': []" << "Enter the command";
        QTest::newRow("no program") << "'command': ['no-such-program']" << "no-such-program was not found";
        QTest::newRow("not executable") << "'command': ['/etc/passwd']" << "/etc/passwd is not executable";
        QTest::newRow("not on the PATH")
            << "'command': ['passwd'], 'workdir': '/etc', 'env': {'PATH': '/none'}" << "Write ./passwd";
        QTest::newRow("no folder") << "'command': ['true'], 'workdir': '/no/such'" << "no folder at /no/such";
        QTest::newRow("slurm") << "'command': ['true'], 'target': {'kind': 'slurm'}"
                               << "only on this machine";
        QTest::newRow("hook") << "'command': ['true'], 'hook': {'HookParameters': {'save_interval': 0}}"
                              << "hook/HookParameters/save_interval";
    }

    void refusedLaunchLeavesNothing() {
        QFETCH(QString, members);
        QFETCH(QString, expected);
        const Result<QString> folder = launchRun(RunFile(json("{'version': 1, " + members + "}")));
        QVERIFY(!folder);
        QVERIFY2(folder.error().contains(expected), qPrintable(folder.error()));
        QVERIFY(!QFile::exists(home::runsFolder()));
    }

    void stopEndsEveryDescendant_data() {
        // Each child prints its pid once it is as hard to stop as it will get.
        QTest::addColumn<QString>("start");
        QTest::addColumn<bool>("killsSupervisor");
        const QString plain = "sh -c 'echo $$; exec sleep 60'";
        const QString deaf = "sh -c 'trap \"\" TERM; echo $$; exec sleep 60'";
        QTest::newRow("child") << plain + " &" << false;
        QTest::newRow("ignores SIGTERM") << deaf + " &" << false;
        QTest::newRow("daemon without environment") << "(env -i setsid " + deaf + " &);" << false;
        QTest::newRow("suspended") << "sh -c 'echo $$; kill -STOP $$' &" << false;
        QTest::newRow("own session, supervisor killed") << "setsid " + deaf + " &" << true;
        QTest::newRow("orphan, supervisor killed") << "(" + deaf + " &);" << true;
    }

    void stopEndsEveryDescendant() {
        QFETCH(QString, start);
        QFETCH(bool, killsSupervisor);
        const QString bystander = launch(runOf({"sleep", "60"}));
        RunFile file = scriptOf(start + " exec sleep 60");
        file.set({.key = "stop_grace_seconds"}, Json::number("0.2"));
        const QString folder = launch(file);
        QCOMPARE(statusOf(folder).state, RunState::Running);
        QTRY_VERIFY(consoleOf(folder).endsWith('\n'));
        const ProcessId child = idOf(consoleOf(folder).toLongLong());
        QVERIFY(isAlive(kDisk, child));
        const Journal journal = readJournal(kDisk, layoutOf(folder));
        if (killsSupervisor) {
            sendSignal(*journal.supervisor, SIGKILL);
            QTRY_VERIFY(statusOf(folder).detail.contains("script was killed"));
        }

        QVERIFY(stopRun(folder));
        QVERIFY(!isAlive(kDisk, child));
        QVERIFY(sessionIsEmpty(journal));
        QCOMPARE(statusOf(folder).state, RunState::Stopped);
        QCOMPARE(statusOf(bystander).state, RunState::Running);
    }

    void stopLetsTheJobSaveAndEndsWhatItLeaves() {
        RunFile file = scriptOf("trap 'sleep 0.1 && echo saved; (setsid sleep 60 & echo $!); exit 0' TERM; "
                                "echo ready; sleep 60 & wait");
        file.set({.key = "stop_grace_seconds"}, Json::number("2"));
        const QString folder = launch(file);
        QTRY_COMPARE(consoleOf(folder), "ready\n");
        QVERIFY(stopRun(folder));
        const QStringList lines = consoleOf(folder).split('\n');
        QCOMPARE(lines.value(1), "saved");
        QCOMPARE(idOf(lines.value(2).toLongLong()).pid, 0);
        QCOMPARE(statusOf(folder), RunStatus({RunState::Stopped, 0}));
    }

    void copyOfRunningFolderCannotStopTheOriginal() {
        const QString folder = launch(runOf({"sleep", "60"}));
        const QString copy = folderWithJournal(contentOf(layoutOf(folder).journal()));
        QVERIFY(statusOf(copy).detail.contains("a copy"));
        QVERIFY(!stopRun(copy));
        QCOMPARE(statusOf(folder).state, RunState::Running);
    }

    void stateWithoutRecordedEnd_data() {
        QTest::addColumn<QString>("journal");
        QTest::addColumn<QString>("expected");
        const QString reusedPid = "supervisor %1 1\njob %1 1\n";
        const QString livePid = "supervisor %1 %2\n";
        QTest::newRow("never started") << "" << "unknown: There is no record";
        QTest::newRow("pid reused") << thisMachine() + reusedPid << "unknown: Its processes are gone";
        QTest::newRow("half a line") << thisMachine() + reusedPid + "exited 1"
                                     << "unknown: Its processes are gone";
        QTest::newRow("rebooted") << thisMachine() + "boot earlier\n" + livePid
                                  << "failed: The machine restarted";
        QTest::newRow("other machine")
            << "host far\nboot other\n" + livePid << "unknown: It was started on far";
    }

    void stateWithoutRecordedEnd() {
        QFETCH(QString, journal);
        QFETCH(QString, expected);
        QProcess stranger;
        stranger.start("cat", QStringList());
        QVERIFY(stranger.waitForStarted());
        const ProcessId id = idOf(stranger.processId());
        const QString folder = folderWithJournal(
            journal.replace("%1", QString::number(id.pid)).replace("%2", QString::number(id.startTicks)));
        const RunStatus status = statusOf(folder);
        QCOMPARE((stateName(status.state) + ": " + status.detail).left(expected.size()), expected);

        std::ignore = stopRun(folder);
        stranger.closeWriteChannel();
        QVERIFY(stranger.waitForFinished());
        QCOMPARE(stranger.exitStatus(), QProcess::NormalExit);
    }

    void zombieIsNotAlive() {
        QProcess parent; // its child ends with the input, and sleep never collects it
        parent.start("sh", {"-c", "exec 3<&0; cat <&3 & echo $!; exec sleep 60"});
        QVERIFY(parent.waitForReadyRead());
        const ProcessId child = idOf(parent.readAll().trimmed().toLongLong());
        QVERIFY(isAlive(kDisk, child));
        QTRY_COMPARE(contentOf(QString("/proc/%1/comm").arg(parent.processId())), "sleep\n");
        parent.closeWriteChannel();
        QTRY_VERIFY(contentOf(QString("/proc/%1/stat").arg(child.pid)).contains(") Z "));
        QVERIFY(!isAlive(kDisk, child));
        parent.kill();
        QVERIFY(parent.waitForFinished());
    }

    void opensLayout1Sample() {
        const QString folder = test::dataPath("launch/layout-1");
        const LaunchedRun run = readLaunchedRun(kDisk, folder).value();
        QCOMPARE(run.name, "sample");
        QVERIFY(run.created.isValid());
        QCOMPARE(run.status, RunStatus({RunState::Failed, 3}));
        QCOMPARE(contentOf(run.consolePath), "out of memory\n");
        QCOMPARE(loadRunFileOf(folder).value().command().first(), "sh");
    }

    void refusesNewerLayout() {
        QVERIFY(saveJson(json("{'layout': 2}"), RunLayout{m_scratch->path()}.marker()));
        const Result<LaunchedRun> run = readLaunchedRun(kDisk, m_scratch->path());
        QVERIFY(!run && run.error().contains("newer Stepwatch"));
    }

    void demoTrainsAndSavesTensors() {
        m_launched = launchDemo().value();
        QCOMPARE(m_launched.size(), 3);
        for (const QString& folder : std::as_const(m_launched)) {
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(layoutOf(folder).tensorsFolder() + "/events"), 30'000);
        }
    }
};

STEPWATCH_SUITE(TestLaunch)
#include "test_launch.moc"

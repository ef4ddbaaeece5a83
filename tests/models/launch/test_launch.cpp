#include "models/base/home.h"
#include "models/launch/demo.h"
#include "models/launch/journal.h"
#include "models/launch/launcher.h"
#include "models/launch/run_control.h"
#include "models/launch/run_folder.h"
#include "models/launch/run_marker.h"
#include "models/sources/local/local_source.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"
#include "models/text/stored_file.h"
#include "tests/support/configs.h"
#include "tests/support/processes.h"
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
using namespace stepwatch::test;

namespace {

const LocalSource kDisk;

RunFile runOf(const QStringList& command) {
    RunFile file;
    file.set(kCommand, Json::strings(command));
    return file;
}

RunLayout layoutOf(const QString& folder) {
    return readRunMarker(kDisk, Location::parse(folder)).value().layout;
}

bool sessionIsEmpty(const Journal& journal) {
    return std::ranges::count(liveProcesses(), journal.supervisor->pid, &Process::session) == 0;
}

QString thisMachine() {
    return "host " + textOf("/proc/sys/kernel/hostname") + "boot " +
           textOf("/proc/sys/kernel/random/boot_id");
}

} // namespace

class TestLaunch : public QObject {
    Q_OBJECT

    QString launch(const RunFile& file) { return m_launches->start(file); }
    QString finish(const RunFile& file) { return m_launches->finish(file); }

    /// A run folder that no script supervises.
    QString folderWithJournal(const QString& journal) const {
        const RunMarker marker{"made up",
                               QDateTime::currentDateTime().addDays(-1),
                               {m_scratch->path(), 1, "h"},
                               {{"output", "h"}}};
        const bool written = saveJson(marker.toJson(), marker.layout.marker()) &&
                             writeFile(marker.layout.journal(), journal.toUtf8());
        return written ? marker.layout.root : QString();
    }

    std::optional<QTemporaryDir> m_scratch;
    std::optional<Launches> m_launches;

private slots:
    void init() {
        m_scratch.emplace();
        m_launches.emplace();
        qputenv("STEPWATCH_HOME", m_scratch->filePath("Home 'of' $(runs)").toUtf8());
    }

    void cleanup() { m_launches.reset(); }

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

        QVERIFY(stopRun(Location::parse(folder)));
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
        QCOMPARE(loadRunFileOf(Location::parse(folder)).value().json(), file.json());
        QVERIFY(!QFile::exists(workdir + "/x"));
    }

    void wandbFlushesEachSecondUnlessTheUserHasChosen() {
        const QString variable = "WANDB_X_TRANSACTION_LOG_FLUSH_INTERVAL";
        RunFile file = scriptOf("exit $" + variable);
        QCOMPARE(statusOf(finish(file)).exitCode, 1);
        file.set(kEnvironment, Json::object({{variable, QString("30")}}));
        QCOMPARE(statusOf(finish(file)).exitCode, 30);
    }

    void inheritedVariablesReachTheJobButNotTheDisk() {
        qputenv("PYTHONPATH", "/inherited-secret");
        const auto restore = qScopeGuard([] { qunsetenv("PYTHONPATH"); });
        RunFile file = scriptOf("test \"$PYTHONPATH $PYTHONUNBUFFERED\" = \"$STEPWATCH_RUN_DIR/python:"
                                "$STEPWATCH_RUN_DIR/python/stepwatch_hook/autostart:/inherited-sec\"'ret 0'");
        file.set(kEnvironment, json("{'PYTHONUNBUFFERED': '0'}"));
        file.set(kWorkdir, m_scratch->path());
        const QString folder = finish(file);
        QCOMPARE(statusOf(folder).state, RunState::Finished);
        QVERIFY(QFile::exists(folder + "/python/stepwatch_hook/__init__.py"));
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QVERIFY2(!textOf(files.next()).contains("inherited-secret"), qPrintable(files.filePath()));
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
        const QString folder = launch(file);
        QTRY_COMPARE(statusOf(folder).state, RunState::Finished);
        QCOMPARE(consoleOf(folder).simplified().replace(folder, "DIR"),
                 "{ \"LocalPath\": \"/tb\" } { \"LocalPath\": \"DIR/saved\" } "
                 "output_path: DIR/out env: A: 'no' vars: b: ${env:PATH} "
                 "[--static_config_uri=DIR/attempts/1/static_config.yaml][--benchmark_methods=m.C.a]"
                 "[--execution_label=$(id) x][--workspace=DIR/attempts/1/perfzero][--gcloud_key_file_url=]");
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
        QVERIFY(!textOf(folder + "/run.json").contains("LocalPath"));
        QCOMPARE(loadRunFileOf(Location::parse(folder)).value().value(kWorkdir).text(), QDir::currentPath());
        QTRY_VERIFY(QFile::exists(layoutOf(folder).hostFolder() + "/cpu.csv"));
        QVERIFY(stopRun(Location::parse(folder)));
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
        QTest::newRow("option for a host")
            << "'command': ['true'], 'target': {'kind': 'ssh', 'host': '-oProxyCommand=x'}"
            << "is not a host";
        QTest::newRow("no TPU") << "'command': ['true'], 'strategy': {'name': 'tpu_strategy'}"
                                << "needs a TPU";
        QTest::newRow("no GPU") << "'command': ['true'], 'env': {'CUDA_VISIBLE_DEVICES': ''}, 'strategy': "
                                   "{'name': 'one_device_strategy_gpu'}"
                                << "It has none to use";
        QTest::newRow("hook") << "'command': ['true'], 'hook': {'HookParameters': {'save_interval': 0}}"
                              << "hook/HookParameters/save_interval";
    }

    void refusedLaunchLeavesNothing() {
        QFETCH(QString, members);
        QFETCH(QString, expected);
        const Result<QList<Location>> folder = launchRuns(RunFile(json("{'version': 1, " + members + "}")));
        QVERIFY(!folder);
        QVERIFY2(folder.error().message.contains(expected), qPrintable(folder.error().message));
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
        QVERIFY(isAlive(kDisk, {}, child));
        const Journal journal = readJournal(kDisk, layoutOf(folder));
        if (killsSupervisor) {
            kill(static_cast<pid_t>(journal.supervisor->pid), SIGKILL);
            QTRY_VERIFY(statusOf(folder).detail.contains("script was killed"));
        }

        QVERIFY(stopRun(Location::parse(folder)));
        QVERIFY(!isAlive(kDisk, {}, child));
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
        QVERIFY(stopRun(Location::parse(folder)));
        const QStringList lines = consoleOf(folder).split('\n');
        QCOMPARE(lines.value(1), "saved");
        QCOMPARE(idOf(lines.value(2).toLongLong()).pid, 0);
        QCOMPARE(statusOf(folder), RunStatus({RunState::Stopped, 0}));
    }

    void copyOfRunningFolderCannotStopTheOriginal() {
        const QString folder = launch(runOf({"sleep", "60"}));
        const QString copy = folderWithJournal(textOf(layoutOf(folder).journal()));
        QVERIFY(statusOf(copy).detail.contains("a copy"));
        QVERIFY(!stopRun(Location::parse(copy)));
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

        std::ignore = stopRun(Location::parse(folder));
        stranger.closeWriteChannel();
        QVERIFY(stranger.waitForFinished());
        QCOMPARE(stranger.exitStatus(), QProcess::NormalExit);
    }

    void zombieIsNotAlive() {
        QProcess parent; // its child ends with the input, and sleep never collects it
        parent.start("sh", {"-c", "exec 3<&0; cat <&3 & echo $!; exec sleep 60"});
        QVERIFY(parent.waitForReadyRead());
        const ProcessId child = idOf(parent.readAll().trimmed().toLongLong());
        QVERIFY(isAlive(kDisk, {}, child));
        QTRY_COMPARE(textOf(QString("/proc/%1/comm").arg(parent.processId())), "sleep\n");
        parent.closeWriteChannel();
        QTRY_VERIFY(textOf(QString("/proc/%1/stat").arg(child.pid)).contains(") Z "));
        QVERIFY(!isAlive(kDisk, {}, child));
        parent.kill();
        QVERIFY(parent.waitForFinished());
    }

    void refusesLayout1() {
        QVERIFY(saveJson(json("{'layout': 1, 'attempt': 1, 'host': 'h'}"),
                         RunLayout{m_scratch->path()}.marker()));
        const Result<LaunchedRun> run = readLaunchedRun(kDisk, Location::parse(m_scratch->path()));
        QVERIFY(errorMessage(run).startsWith(m_scratch->path() +
                                             " has layout 1, which is older than any release"));
    }

    void opensLayout2Sample() {
        const QString folder = test::dataPath("launch/layout-2");
        const LaunchedRun run = runAt(folder);
        QCOMPARE(run.name, "sample");
        QVERIFY(run.created.isValid());
        QCOMPARE(run.status,
                 RunStatus({RunState::Failed, 3, "Its process “worker 0” failed first, with exit code 3."}));
        QCOMPARE(consoleOf(folder, "worker 0"), "out of memory\n");
        QCOMPARE(loadRunFileOf(Location::parse(folder)).value().strategy().workers, 1);
    }

    void recordsCommitAndUncommittedChanges() {
        const QString project = m_scratch->filePath("project");
        QVERIFY(writeFile(project + "/train.py", "lr = 1\n"));
        QCOMPARE(QProcess::execute(
                     "sh", {"-c",
                            "cd \"$0\" && git init -q && git add . && "
                            "git -c user.name=t -c user.email=t@localhost -c commit.gpgsign=false commit -qm "
                            "first && git rev-parse HEAD >../commit && echo 'lr = 2' >train.py",
                            project}),
                 0);
        RunFile file = scriptOf("true");
        file.set(kWorkdir, project);
        const RunLayout layout = layoutOf(finish(file));
        QCOMPARE(textOf(layout.gitState()).left(41), textOf(m_scratch->filePath("commit")));
        QVERIFY(textOf(layout.gitDiff()).endsWith("-lr = 1\n+lr = 2\n"));
    }

    void deleteTouchesOnlyWhatLaunchMade() {
        const QString kept = m_scratch->filePath("data/kept");
        QVERIFY(writeFile(kept, "x"));
        const QString folder = launch(runOf({"sleep", "60"}));
        QVERIFY(QFile::link(m_scratch->filePath("data"), folder + "/data"));
        QVERIFY(deleteRun(Location::parse(folder)).error().message.contains("Stop it first"));
        QVERIFY(stopRun(Location::parse(folder)));
        QVERIFY(!deleteRun(Location::parse(m_scratch->filePath("data"))));
        QVERIFY(QDir().rename(folder, folder + "-best"));
        QVERIFY(deleteRun(Location::parse(folder + "-best")).error().message.contains("yours to delete"));
        QVERIFY(QDir().rename(folder + "-best", folder));
        QVERIFY(deleteRun(Location::parse(folder)));
        QVERIFY(!QFile::exists(folder) && QFile::exists(kept));
    }

    void refusesNewerLayout() {
        QVERIFY(saveJson(json("{'layout': 3}"), RunLayout{m_scratch->path()}.marker()));
        const Result<LaunchedRun> run = readLaunchedRun(kDisk, Location::parse(m_scratch->path()));
        QVERIFY(!run && run.error().message.contains("newer Stepwatch"));
    }

    void namesTheBackendThatItLacks() {
        const QString marker = RunLayout{folderWithJournal({})}.marker();
        Json stored = loadJson(marker).value();
        stored.set("backend", QString("quantum"));
        QVERIFY(saveJson(stored, marker));
        const Result<> stopped = stopRun(Location::parse(m_scratch->path()));
        QVERIFY(errorMessage(stopped).contains("“quantum”, which needs a newer Stepwatch"));
    }

    void onlyAJobOfASchedulerIsRequeued() {
        const Location folder = Location::parse(finish(scriptOf("true")));
        QCOMPARE(loadJson(RunLayout{folder.path()}.marker()).value()["backend"].text(), "local");
        QCOMPARE(errorMessage(requeueRun(folder)), folder.path() + " did not go through Slurm.");
    }

    void demoTrainsAndSavesTensors() {
        const QStringList folders = textsOf(launchDemo().value());
        m_launches->adopt(folders);
        QCOMPARE(folders.size(), 3);
        for (const QString& folder : folders) {
            QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(layoutOf(folder).tensorsFolder() + "/events"), 30'000);
        }
    }
};

STEPWATCH_SUITE(TestLaunch)
#include "test_launch.moc"

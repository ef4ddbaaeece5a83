#include "models/base/paths.h"
#include "models/config/run/sweep.h"
#include "models/hosts/shell_connection.h"
#include "models/launch/host_profiles.h"
#include "models/launch/host_report.h"
#include "models/launch/journal.h"
#include "models/launch/launch_records.h"
#include "models/launch/launcher.h"
#include "models/launch/run_control.h"
#include "models/launch/run_marker.h"
#include "models/runs/launch_keeper.h"
#include "models/sources/schemes.h"
#include "models/text/config_file.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/program.h"
#include "tests/support/ssh_server.h"
#include "tests/support/suites.h"

#include <csignal>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

const QString kOnBox = "'stop_grace_seconds': 0.3, 'target': {'kind': 'ssh', 'host': 'box'}";
const QString kOnBoth =
    "'stop_grace_seconds': 0.3, 'target': {'kind': 'ssh', 'host': 'box', 'more_hosts': ['box2']}, "
    "'strategy': {'name': 'multi_worker_mirrored_2x1_cpu'}";
const QString kHeld = "echo started; until [ -e released ]; do sleep 0.05; done; ";

} // namespace

class TestSshLaunch : public QObject {
    Q_OBJECT

    void release(const QString& host = "box") const { appendTo(m_server->home(host) + "/released", {}); }

    std::optional<SshServer> m_server;
    std::optional<Launches> m_launches;

private slots:
    void init() {
        m_server.emplace();
        m_launches.emplace();
        qputenv("STEPWATCH_HOME", m_server->path("stepwatch").toUtf8());
    }

    void cleanup() {
        m_launches.reset();
        m_server.reset();
    }

    void failureKeepsItsCodeAndOutput() {
        const QString folder = m_launches->finish(scriptOf("pwd; echo broken >&2; exit 255", kOnBox));
        QVERIFY(folder.startsWith("box:" + m_server->home() + "/.local/share/stepwatch/runs/"));
        QCOMPARE(describe(statusOf(folder)), "Failed (exit 255)");
        QCOMPARE(consoleOf(folder), m_server->home() + "\nbroken\n");
        QCOMPARE(m_server->logins(), 1);
    }

    void awkwardTextArrivesUnchanged_data() {
        QTest::addColumn<QString>("host");
        for (const char* host : {"box", "tcsh", "fish"}) {
            QTest::newRow(host) << host;
        }
    }

    void awkwardTextArrivesUnchanged() {
        QFETCH(QString, host);
        const QString awkward = "-a 'b' \"c\" $(touch x) `touch x` \\\\ !! %1 é\n*";
        const QString workdir = m_server->path(awkward);
        QVERIFY(QDir().mkpath(workdir) && saveHostProfile(host, {workdir + "/runs"}));
        RunFile file(json("{'version': 1, 'target': {'kind': 'ssh', 'host': '" + host + "'}}"));
        file.set(run_fields::kCommand, Json::strings({"sh", "-c", R"(printf '[%s]' "$@" "$VALUE" "$PWD")",
                                                      "sh", awkward, "", "{home}"}));
        file.set(run_fields::kName, awkward);
        file.set(run_fields::kWorkdir, workdir);
        file.set(run_fields::kEnvironment, Json::object({{"VALUE", awkward}}));
        const QString folder = m_launches->finish(file);
        QCOMPARE(consoleOf(folder),
                 '[' + QStringList({awkward, "", m_server->home(host), awkward, workdir}).join("][") + ']');
        QCOMPARE(runAt(folder).name, awkward);
        QVERIFY(deleteRun(Location::parse(folder)));
        QCOMPARE(QDir(workdir).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), {"runs"});
        QVERIFY(!QFile::exists(m_server->home(host) + "/x") &&
                !QFile::exists(Location::parse(folder).path()));
    }

    void stopEndsAllOfTheRunAndNoOther() {
        const QString bystander = m_launches->start(scriptOf("exec sleep 60", kOnBox));
        const QString folder =
            m_launches->start(scriptOf("trap '' TERM; (setsid sleep 60 &); echo started; sleep 60", kOnBox));
        BECOMES(consoleOf(folder), "started\n");
        QVERIFY(processesOfRun(folder) >= 2);
        QVERIFY(stopRun(Location::parse(folder)));
        QCOMPARE(processesOfRun(folder), 0);
        QCOMPARE(statusOf(folder).state, RunState::Stopped);
        QCOMPARE(statusOf(bystander).state, RunState::Running);
    }

    void sweepEndsByItselfOnceAsked() {
        QStringList folders = m_launches->startAll(
            scriptOf("trap '' TERM; echo {n}; sleep 60",
                     kOnBox + ", 'sweep': {'grid': {'n': [1, 2, 3, 4, 5, 6]}, 'limit': 2}"));
        BECOMES(consoleOf(folders[1]), "2\n");
        std::ranges::reverse(folders);
        QList<Location> locations;
        std::ranges::transform(folders, std::back_inserter(locations), &Location::parse);
        askToStop(locations);
        for (const QString& folder : std::as_const(folders)) {
            BECOMES(statusOf(folder).state, RunState::Stopped);
            QCOMPARE(processesOfRun(folder), 0);
        }
        QCOMPARE(consoleOf(folders[3]), ""); // it never got the place of a stopped one
        QCOMPARE(sweepSize(loadSweepOf(Location::parse(folders[3])).value()), 6);
    }

    void refusedLoginIsTriedOnceForManyRuns() {
        const QString folder = m_launches->finish(scriptOf("true", kOnBox));
        ShellConnection::closeAll();
        QVERIFY(QFile::remove(m_server->path("user_key.pub")));
        for (int run = 0; run < 20; ++run) {
            QVERIFY(deleteRun(Location::parse(folder)).error().message.contains("Permission denied"));
        }
        BECOMES(textOf(m_server->path("log")).count("Connection closed by authenticating user"), 1);
    }

    void runFailsWhenOneOfItsHostsLosesItsProcesses() {
        const QString folder = m_launches->start(scriptOf("exec sleep 60", kOnBoth));
        const QString part = runAt(folder).parts.value(0).toString();
        const Journal journal = readJournal(
            *sourceFor(Location::parse(part)),
            readRunMarker(*sourceFor(Location::parse(part)), Location::parse(part)).value().layout);
        QCOMPARE(settleRun(Location::parse(folder)).value(), false);
        kill(static_cast<pid_t>(-journal.supervisor->pid), SIGKILL);
        BECOMES(settleRun(Location::parse(folder)).value(), true);
        QCOMPARE(describe(statusOf(folder)), "Failed");
        QVERIFY(statusOf(folder).detail.contains("“worker 0” vanished from box2"));
        QCOMPARE(processesOfRun(folder), 0);
    }

    void stopReachesTheOtherHostsWithoutTheChiefs() {
        const QString folder = m_launches->start(scriptOf("exec sleep 60", kOnBoth));
        const QString part = runAt(folder).parts.value(0).toString();
        const QString config = textOf(m_server->path("ssh_config"));
        overwrite(m_server->path("ssh_config"), "Host box\n ProxyCommand false\n" + config.toUtf8());
        ShellConnection::closeAll();
        QVERIFY(stopRun(Location::parse(folder)).error().message.contains("Cannot connect to box."));
        QCOMPARE(statusOf(part).state, RunState::Stopped);
        overwrite(m_server->path("ssh_config"), config.toUtf8());
        ShellConnection::to("box").retryNow();
    }

    void lostConnectionNeverFailsTheRun() {
        const QString folder = m_launches->start(
            scriptOf("echo loss > $STEPWATCH_RUN_DIR/m.csv; " + kHeld + "echo done", kOnBox));
        RunCatalog catalog;
        QStringList seen;
        connect(&catalog, &RunCatalog::changed, this, [&] {
            if (const Run* run = catalog.find(folder); run != nullptr && run->launched) {
                seen << describe(run->launched->status);
                seen.removeDuplicates();
            }
        });
        catalog.addRoot(paths::parent(folder));
        BECOMES(seen, QStringList({"Running"}));
        m_server->stop();
        BECOMES(seen, QStringList({"Running", "Disconnected"}));
        QVERIFY(stopRun(Location::parse(folder)).error().message.contains("Cannot connect to box"));
        release();
        BECOMES(processesOfRun(folder), 0);
        m_server->start();
        BECOMES(seen, QStringList({"Running", "Disconnected", "Finished"}));
        QCOMPARE(consoleOf(folder), "started\ndone\n");
    }

    void jobOutlivesKilledProgram() {
        QVERIFY(saveJson(scriptOf(kHeld + "exit 4", kOnBox).json(), m_server->path("run.json")));
        Program program({"launch", "--wait", m_server->path("run.json")});
        QVERIFY(program.waitForReadyRead());
        const QString folder = program.readLine().trimmed();
        m_launches->adopt({folder});
        program.kill();
        QVERIFY(program.waitForFinished());
        QCOMPARE(call({"status", folder}).out, "Running");
        release();
        BECOMES(call({"status", folder}).out, "Failed (exit 4)");
        QVERIFY(call({"runs"}).out.contains(folder));
    }

    void checksNameTheHost_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("expected");
        QTest::newRow("program") << "'command': ['no-such-program']"
                                 << "no-such-program was not found on box";
        QTest::newRow("folder") << "'command': ['true'], 'workdir': '~/none'" << "/none on box";
        QTest::newRow("script") << "'command': ['python3', 'train.py']" << "There is no train.py in";
        QTest::newRow("GPUs") << "'command': ['true'], 'strategy': {'name': 'torchrun', 'ranks': 99}"
                              << "99 GPU";
    }

    void checksNameTheHost() {
        QFETCH(QString, members);
        QFETCH(QString, expected);
        const Result<QList<Location>> folders =
            launchRuns(RunFile(json("{'version': 1, " + members + ", " + kOnBox + "}")));
        QVERIFY2(!folders && folders.error().message.contains(expected),
                 qPrintable(folders ? "" : folders.error().message));
        QVERIFY(!QFile::exists(m_server->home() + "/.local"));
    }

    void profileSuppliesSetupAndMachineConfig() {
        appendTo(m_server->path("machine.yaml"), "output_path: '{run_dir}/out'\n");
        QVERIFY(probeHost("box", {"$SCRATCH/runs"})
                    .error()
                    .message.contains("$SCRATCH, which is not set on box"));
        QVERIFY(saveHostProfile("box", {"${SCRATCH}/scratch", "export FROM_SETUP=yes SCRATCH=$HOME",
                                        m_server->path("machine.yaml")}));
        const QString folder = m_launches->finish(scriptOf("echo $FROM_SETUP; cat ${0#*=}", kOnBox));
        QCOMPARE(paths::parent(folder), "box:" + m_server->home() + "/scratch");
        QVERIFY2(consoleOf(folder).endsWith("yes\noutput_path: " + Location::parse(folder).path() + "/out\n"),
                 qPrintable(consoleOf(folder)));
    }

    void copyHonoursGitignore_data() {
        QTest::addColumn<bool>("isRepository");
        QTest::newRow("repository") << true;
        QTest::newRow("plain folder") << false;
    }

    void copyHonoursGitignore() {
        QFETCH(bool, isRepository);
        const QString project = m_server->path("project");
        for (const char* name :
             {"train.py", "-odd name", "data/big.bin", "src/model.py", "src/a.ckpt", "src/keep.ckpt"}) {
            appendTo(project + '/' + name, "x");
        }
        appendTo(project + "/.gitignore", "data/\n*.ckpt\n");
        appendTo(project + "/src/.gitignore", "!keep.ckpt\n");
        QVERIFY(!isRepository || QProcess::execute("git", {"init", "-q", project}) == 0);
        RunFile file = scriptOf("find . -type f | LC_ALL=C sort",
                                "'target': {'kind': 'ssh', 'host': 'box', 'copy': true}");
        file.set(run_fields::kWorkdir, project);
        QCOMPARE(
            consoleOf(m_launches->finish(file)),
            "./-odd name\n./.gitignore\n./src/.gitignore\n./src/keep.ckpt\n./src/model.py\n./train.py\n");
        QCOMPARE(QFile::exists(project + "/.git"), isRepository);
        appendTo(project + "/data/make.py", "x");
        file.set(run_fields::kCommand, Json::strings({"python3", "data/make.py"}));
        QVERIFY(launchRuns(file).error().message.contains("data/make.py would be left out"));
    }

    void hostsThatShareTheirFolderCleanUpAlone() {
        for (const char* host : {"box", "box2"}) {
            QVERIFY(saveHostProfile(host, {m_server->path("shared")}));
        }
        const QString folder = m_launches->finish(scriptOf(byRole("sleep 60", "exit 5"), kOnBoth));
        QCOMPARE(describe(statusOf(folder)), "Failed (exit 5)");
        QVERIFY(runAt(folder).parts.isEmpty());
        BECOMES(processesOfRun(folder), 0);
    }

    void appCleansUpAcrossHostsWithoutSharedFolder_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
        QTest::newRow("chief finishes") << byRole("true", "sleep 60") << "Finished";
        QTest::newRow("worker fails") << byRole("sleep 60", "exit 5") << "Failed (exit 5)";
    }

    void appCleansUpAcrossHostsWithoutSharedFolder() {
        QFETCH(QString, script);
        QFETCH(QString, expected);
        const QString folder = m_launches->start(scriptOf(
            R"(printf 'step,loss\n0,1\n' >"$STEPWATCH_RUN_DIR/m.csv"; sleep 0.5; )" + script, kOnBoth));
        const QString part = runAt(folder).parts.value(0).toString();
        QVERIFY(part.startsWith("box2:" + m_server->home("box2")));

        RunCatalog catalog;
        const RunSet list(catalog);
        LaunchKeeper keeper(catalog, list);
        keeper.start(true);
        BECOMES(launchRecords().at(0).isSettled, true);
        QCOMPARE(processesOfRun(folder), 0);
        QCOMPARE(describe(statusOf(folder)), expected);

        BECOMES(list.size() == 1 ? list.rows().front().run.data->scalars.size() : 0, 2);
        QSet<QString> sampled;
        for (const SampleEntry& entry : list.rows().front().run.data->samples) {
            sampled << entry.key.host;
        }
        QCOMPARE(sampled, QSet<QString>({"box", "box2"}));
        QCOMPARE(catalog.openedRoots(), {paths::parent(folder)});
        QVERIFY(deleteRun(Location::parse(folder)));
        QVERIFY(!QFile::exists(Location::parse(part).path()) && launchRecords().empty());
    }
};

STEPWATCH_SUITE(TestSshLaunch)
#include "test_ssh_launch.moc"

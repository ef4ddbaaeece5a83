#include "models/base/home.h"
#include "models/hosts/host.h"
#include "models/hosts/shell_connection.h"
#include "models/hosts/ssh_config.h"
#include "models/hosts/ssh_route.h"
#include "models/launch/host_report.h"
#include "models/launch/launch_records.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/ssh_server.h"
#include "tests/support/suites.h"

#include <thread>

using namespace stepwatch;
using namespace stepwatch::test;

class TestHosts : public QObject {
    Q_OBJECT

    QString program(const QString& name, const QByteArray& script) const {
        QString path = m_server->path(name);
        appendTo(path, "#!/bin/sh\n" + script);
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        return path;
    }

    static Result<QString> echoOn(const QString& host) {
        return outputOn(host, Script().call({"echo", "hello"}));
    }

    HostReport reportWithOwnTools() const {
        return probeHost("box", {.setup = "PATH=" + m_server->path("bin") + ":$PATH"}).value();
    }

    std::optional<SshServer> m_server;

private slots:
    void init() {
        m_server.emplace();
        qputenv("STEPWATCH_HOME", m_server->path("stepwatch").toUtf8());
        SshRoute::askThrough(program("ask", "echo \"$1\" >>\"$0.log\"; cat \"$0.answer\""));
    }

    void aBucketIsNotTakenForAHost() {
        const Script hello = Script().call({"echo", "hello"});
        QCOMPARE(errorMessage(outputOnHostOf(Location::parse("s3://box/run"), hello)),
                 "No command can be run where s3://box/run lies.");
        QCOMPARE(m_server->logins(), 0);
        QCOMPARE(outputOnHostOf(Location::parse("box:/run"), hello).value_or("").trimmed(), "hello");
    }

    void cleanup() {
        m_server.reset();
        SshRoute::askThrough({});
    }

    void manyScriptsShareOneLogin() {
        QStringList answers(20); // sshd allows ten channels
        std::vector<std::jthread> askers;
        askers.reserve(answers.size());
        for (QString& answer : answers) {
            askers.emplace_back([&answer] {
                const Result<QString> output = outputOn("box", {"sleep 0.2; echo hello"});
                answer = output ? *output : output.error().message;
            });
        }
        askers.clear();
        QCOMPARE(answers, QStringList(20, "hello\n"));
        QCOMPARE(m_server->logins(), 1);
        QCOMPARE(QDir(m_server->home()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {".bashrc"});
    }

    void jumpHostIsUsed() {
        QCOMPARE(echoOn("behind").value_or(""), "hello\n");
        QCOMPARE(m_server->logins(), 2);
        QCOMPARE(ShellConnection::to("behind").home(), m_server->home("box2"));
    }

    void newHostKeyIsAskedAbout() {
        appendTo(m_server->path("ask.answer"), "no\n");
        QVERIFY(echoOn("stranger").error().message.contains("Host key verification failed"));
        QVERIFY(ShellConnection::to("stranger").link().waitsForUser);
        QVERIFY(!ShellConnection::to("stranger").open(ShellConnection::Attempt::IfDue));
        QCOMPARE(textOf(m_server->path("ask.log")).count("fingerprint is SHA256:"), 1);
        QCOMPARE(m_server->logins(), 0);
        overwrite(m_server->path("ask.answer"), "yes\n");
        ShellConnection::to("stranger").retryNow();
        QCOMPARE(echoOn("stranger").value_or(""), "hello\n");
    }

    void changedHostKeyIsRefused() {
        appendTo(m_server->path("new_hosts"), "* " + textOf(m_server->path("user_key.pub")).toUtf8());
        appendTo(m_server->path("ask.answer"), "yes\n");
        QVERIFY(echoOn("stranger").error().message.contains("host key has changed"));
        QCOMPARE(m_server->logins(), 0);
    }

    void secretIsAskedForOnce() {
        appendTo(m_server->path("ask.answer"), "open sesame\n");
        QCOMPARE(echoOn("locked").value_or("") + echoOn("locked").value_or(""), "hello\nhello\n");
        QCOMPARE(textOf(m_server->path("ask.log")).count("passphrase"), 1);
    }

    void deadHostIsNamedWithTheCause() {
        m_server->stop();
        const QString error = echoOn("box").error().message;
        QVERIFY2(error.startsWith("Cannot connect to box.") && error.contains("Connection refused"),
                 qPrintable(error));
        QVERIFY(!ShellConnection::to("box").link().waitsForUser);
    }

    void nameThatCouldRunSomethingIsRefused() {
        for (const char* name : {"-oProxyCommand=id", "a b", "$(id)", "me@-x", "a;b", "a\nb", "`id`@box"}) {
            QVERIFY2(echoOn(name).error().message.contains("is not a host"), name);
        }
        for (const char* name : {"gpu-box", "me@lab.example", "me@corp@gateway", "[::1]"}) {
            QCOMPARE(hostNameError(name), "");
        }
    }

    void hostsComeFromTheConfigAndItsIncludes() {
        appendTo(m_server->path("more/a"),
                 "host=lab \"lab2\" # not this\nInclude " + m_server->path("mine").toUtf8() + '\n');
        appendTo(m_server->path("mine"), "Host first *.example !not gpu?\r\n HostName x\r\nInclude " +
                                             m_server->path("more/*").toUtf8() + '\n');
        qputenv("STEPWATCH_SSH_CONFIG", m_server->path("mine").toUtf8());
        QVERIFY(saveHostProfile("me@elsewhere", {.setup = "true"}));
        QCOMPARE(knownHosts(), QStringList({"first", "lab", "lab2", "me@elsewhere"}));
    }

    void reportSeesWhatTheSetupLinesBring() {
        program("bin/nvidia-smi", "echo '0, 97, 70000, 81559, NVIDIA H100 80GB HBM3'; echo '1, [N/A], 0, "
                                  "81559, NVIDIA H100 80GB HBM3'");
        const HostReport report =
            probeHost("box", {"~/my runs", "echo loading\nPATH=" + m_server->path("bin") + ":$PATH"}).value();
        const auto rows = report.summary();
        QVERIFY(rows[1].second.startsWith("Python 3."));
        QCOMPARE(rows[2].second, "0: NVIDIA H100 80GB HBM3, 97 % busy, 70000 of 81559 MiB used: in use\n"
                                 "1: NVIDIA H100 80GB HBM3, load unknown, 0 of 81559 MiB used: free");
        QVERIFY(report.freeBytes > 0 && rows[4].second.endsWith("free for " + m_server->home() + "/my runs"));
        QVERIFY(!QFile::exists(report.runsFolder));
    }

    void reportListsAmdGpusBehindABrokenNvidiaSmi() {
        program("bin/nvidia-smi", "echo 'NVIDIA-SMI has failed.'; exit 9");
        program("bin/amd-smi",
                "[ ! -e \"$0.broken\" ] || exec echo 'No driver.'\n"
                "echo gpu,gfx_activity,vcn_activity,total_vram,used_vram; echo '0,0,\"[0, 0]\",196592,283'");
        QCOMPARE(reportWithOwnTools().summary()[2].second, "0: AMD, 0 % busy, 283 of 196592 MiB used: free");
        appendTo(m_server->path("bin/amd-smi.broken"), "yes");
        QCOMPARE(reportWithOwnTools().gpuError, "NVIDIA-SMI has failed. amd-smi: No driver.");
    }

    void aSlowNvidiaSmiIsWaitedFor() {
        // Under this timeout, the tool takes 55 s.
        program("bin/timeout", "[ \"$1\" != -k ] || shift 2; limit=$1; shift\n"
                               "[ \"$1\" != nvidia-smi ] || [ \"$limit\" -gt 55 ] || exit 124; exec \"$@\"");
        program("bin/nvidia-smi", "echo '0, 0, 1, 81559, H100'");
        QCOMPARE(reportWithOwnTools().gpus.size(), 1);
    }

    void aCardIsJudgedByWhatItTells() {
        program("bin/nvidia-smi", "echo '0, 0, [N/A], [N/A], GB10'; echo '1, 80, [N/A], [N/A], GB10'\n"
                                  "echo '2, [N/A], [N/A], [N/A], GB10'");
        QCOMPARE(reportWithOwnTools().summary()[2].second, "0: GB10, 0 % busy, memory unknown: free\n"
                                                           "1: GB10, 80 % busy, memory unknown: in use\n"
                                                           "2: GB10, load unknown, memory unknown");
    }

    void eachMigSliceIsAGpu() {
        program("bin/nvidia-smi",
                "case $* in\n"
                "-L) printf '%s\\n' 'GPU 0: A100 (UUID: GPU-a)' '  MIG 3g.20gb     Device  0: (UUID: MIG-b)' "
                "'  MIG 1g.5gb      Device  1: (UUID: MIG-GPU-a/2/0)' 'GPU 1: A100 (UUID: GPU-c)' "
                "'GPU 2: A100 (UUID: GPU-d)' ;;\n"
                "*mig.mode*) printf '%s\\n' '0, Enabled' '1, Disabled' '2, Enabled' ;;\n"
                "*) printf '%s, 40960, A100\\n' '0, [N/A], 25' '1, 0, 0' '2, [N/A], 0' ;;\n"
                "esac");
        QCOMPARE(reportWithOwnTools().summary()[2].second,
                 "1: A100, 0 % busy, 0 of 40960 MiB used: free\n"
                 "MIG-b: A100 MIG 3g.20gb, load unknown, 25 of its card's 40960 MiB used: free\n"
                 "MIG-GPU-a/2/0: A100 MIG 1g.5gb, load unknown, 25 of its card's 40960 MiB used: free\n"
                 "GPU 2 is in MIG mode and lists no slices.");
    }

    void failingSetupLineIsReported() {
        const QString error = probeHost("box", {.setup = "no-such-module load cuda\ntrue"}).error().message;
        QVERIFY2(error.contains("status 127") && error.contains("no-such-module"), qPrintable(error));
    }

    void opensVersion1SamplesAndKeepsUnknownKeys() {
        appendTo(home::hostsFile(), textOf(dataPath("hosts/version-1.hosts.json")).toUtf8());
        const HostProfile expected{"/scratch/runs", "module load cuda\nconda activate train",
                                   "~/cluster.yaml", "10.0.0.7"};
        QVERIFY(saveHostProfile("other", {.setup = "true"}));
        QCOMPARE(loadHostProfile("cluster").value(), expected);
        QCOMPARE(loadHostProfile({}).value().runsFolder, "/data/runs");
        QVERIFY(textOf(home::hostsFile()).contains("\"comment\""));

        appendTo(home::launchesFolder() + "/a.json",
                 textOf(dataPath("hosts/version-1.launch.json")).toUtf8());
        const LaunchRecord record = launchRecords().at(0);
        QVERIFY(record.folder.toString().startsWith("cluster:/scratch/runs/") &&
                record.elsewhere.size() == 1 && !record.isSettled);
    }

    void aNewerLaunchRecordIsLeftAlone() {
        const QString file = home::launchesFolder() + "/run.json";
        const QString newer = R"({"version": 2, "folder": "/elsewhere/run"})";
        appendTo(file, newer.toUtf8());
        recordLaunch(Location::parse("/elsewhere/run"));
        markSettled(Location::parse("/elsewhere/run"));
        forgetLaunch(Location::parse("/elsewhere/run"));
        QCOMPARE(
            std::ranges::count(launchRecords(), Location::parse("/elsewhere/run"), &LaunchRecord::folder), 0);
        QCOMPARE(textOf(file), newer);
    }

    void profilesThatCannotBeReadAreNotOverwritten_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("broken") << R"({"version": 1, "hosts": )";
        QTest::newRow("newer") << R"({"version": 2})";
        QTest::newRow("hosts as a list") << R"({"version": 1, "hosts": ["box"]})";
    }

    void profilesThatCannotBeReadAreNotOverwritten() {
        QFETCH(QString, text);
        appendTo(home::hostsFile(), text.toUtf8());
        const Result<HostProfile> loaded = loadHostProfile("box");
        QVERIFY(!loaded && loaded.error().message.contains(home::hostsFile()));
        QVERIFY(!saveHostProfile("box", {.setup = "true"}));
        QCOMPARE(textOf(home::hostsFile()), text);
    }
};

STEPWATCH_SUITE(TestHosts)
#include "test_hosts.moc"

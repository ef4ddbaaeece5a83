#include "models/base/home.h"
#include "models/text/json_text.h"
#include "models/text/stored_file.h"
#include "tests/support/configs.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

Json jsonOf(const Outcome& outcome) {
    return parseJsonText(outcome.out).value_or(Json());
}

} // namespace

class TestRunCommands : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones.
    QString fileWith(QByteArray text) const {
        const QString path = m_scratch->filePath("config.json");
        return writeFile(path, text.replace('\'', '"')) ? path : QString();
    }

    std::optional<QTemporaryDir> m_scratch;

private slots:
    void init() {
        m_scratch.emplace();
        qputenv("STEPWATCH_HOME", m_scratch->path().toUtf8());
    }

    void waitExitsWithTheJobsStatus() {
        const Outcome launched =
            call({"launch", fileWith("{'version': 1, 'command': ['sh', '-c', 'exit 7']}"), "--wait"});
        QCOMPARE(launched.status, 7);
        const Json status = jsonOf(call({"status", launched.out, "--json"}));
        QCOMPARE(status["state"].text(), "failed");
        QCOMPARE(status["exit_code"], Json::integer(7));
    }

    void aCommandGetsItsWordsAndTheTerminalsEnvironment() {
        const QStringList words{"{run_dir}/a", "{{run_dir}}", "{home}", "[1,2]",
                                "a 'b' \"c\"", "$HOME",       "~",      "",
                                "--wait",      "--",          "é\n*"};
        const QString bin = m_scratch->filePath("venv/bin");
        QVERIFY(QDir().mkpath(bin));
        QVERIFY(writeFile(bin + "/trainer", "#!/bin/sh\nprintf '<%s>' \"$MINE\" \"$@\" >words\nexit 3\n"));
        QVERIFY(QFile::setPermissions(bin + "/trainer", QFile::ReadOwner | QFile::ExeOwner));
        const Outcome launched =
            call(QStringList{"launch", "--wait", "--", "trainer"} + words,
                 {"env", "-C", m_scratch->path(), "MINE=x y", "VIRTUAL_ENV=" + m_scratch->filePath("venv"),
                  "PATH=" + bin + ':' + qEnvironmentVariable("PATH")});
        QCOMPARE(launched.status, 3);
        QFile received(m_scratch->filePath("words"));
        QVERIFY(received.open(QIODevice::ReadOnly));
        QCOMPARE(QString(received.readAll()), "<x y><" + words.join("><") + '>');
        QCOMPARE(jsonOf(call({"runs", "--json"}))["0"]["path"].text(), launched.out);
    }

    void aJobMayUseEveryCpuWhateverOpenMpIsTold() {
        const Outcome launched =
            call({"launch", "--wait", "--", "sh", "-c", "grep Cpus_allowed_list /proc/self/status >cpus"},
                 {"env", "-C", m_scratch->path(), "OMP_PROC_BIND=true", "OMP_PLACES=threads"});
        QCOMPARE(launched.status, 0);
        const QByteArray ofJob = contentOf(m_scratch->filePath("cpus"));
        QVERIFY(!ofJob.isEmpty());
        QVERIFY2(contentOf("/proc/self/status").contains(ofJob), ofJob);
    }

    void launchTakesARunFileOrACommand() {
        const QString file = fileWith("{'version': 1, 'command': ['true']}");
        QCOMPARE(call({"launch"}).status, 2);
        QCOMPARE(call({"launch", "--"}).status, 2);
        QCOMPARE(call({"launch", file, "--", "true"}).status, 2);
        QCOMPARE(call({"launch", "--", "no-such-program"}).status, 1);
        QCOMPARE(call({"launch", "file://" + file, "--wait"}).status, 0);
        QCOMPARE(call({"check", "file://" + file}).status, 0);
    }

    void runOutlivesItsLauncherUntilStopped() {
        const QString folder =
            call({"launch", fileWith("{'version': 1, 'name': 'nap', 'command': ['sleep', '60']}")}).out;
        const Json listed = jsonOf(call({"runs", "--json"}))["0"];
        const Outcome stopped = call({"stop", folder});
        QCOMPARE(listed["path"].text(), folder);
        QCOMPARE(listed["state"].text(), "running");
        QVERIFY(listed["exit_code"].isNull());
        QCOMPARE(stopped.out, "Stopped");
        QCOMPARE(call({"runs"}).out.simplified(), "Stopped nap " + folder);
    }

    void dryRunStartsNothing() {
        const Outcome planned = call(
            {"launch", fileWith("{'version': 1, 'command': ['echo', 'a b'], 'workdr': '.'}"), "--dry-run"});
        QCOMPARE(planned.status, 0);
        QVERIFY(planned.out.endsWith("exec echo 'a b'"));
        QVERIFY(planned.err.contains("Did you mean \"workdir\"?"));
        QVERIFY(!QFile::exists(home::runsFolder()));
        QCOMPARE(call({"runs", "--json"}).out, "[]");
    }

    void errorsNameThePath() {
        for (const char* command : {"launch", "status", "stop", "check"}) {
            const Outcome outcome = call({command, "/no/such/path"});
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.out.isEmpty() && outcome.err.contains("/no/such/path"), command);
        }
    }

    void checkReportsEffectOfEitherKind() {
        const QByteArray hook = "{'HookParameters': {'save_interval': 4}}";
        for (const QByteArray& text :
             {hook, QByteArray("{'version': 1, 'command': ['true'], 'hook': " + hook + "}")}) {
            const Outcome checked = call({"check", fileWith(text), "--json", "--steps", "9"});
            QCOMPARE(checked.status, 0);
            QCOMPARE(jsonOf(checked).at({"effect", "saves", "losses", "TRAIN"}).texts().join(' '), "0 4 8");
        }
    }

    void checkLocatesErrors() {
        const QString file = fileWith("{'CollectionConfigurations': [{}]}");
        const Outcome checked = call({"check", file, "--json"});
        QCOMPARE(checked.status, 1);
        QCOMPARE(jsonOf(checked)["ok"], Json::boolean(false));
        QCOMPARE(jsonOf(checked).at({"problems", "0", "path"}).text(),
                 "/CollectionConfigurations/0/CollectionName");
        QCOMPARE(call({"check", file, "--steps", "many"}).status, 2);
    }
};

STEPWATCH_SUITE(TestRunCommands)
#include "test_run_commands.moc"

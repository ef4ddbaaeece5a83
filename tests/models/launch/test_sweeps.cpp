#include "models/base/home.h"
#include "models/config/run/sweep.h"
#include "models/config/run/sweep_reach.h"
#include "models/config/run/sweep_values.h"
#include "models/launch/launch_checks.h"
#include "models/launch/launcher.h"
#include "models/launch/run_control.h"
#include "models/text/shell_words.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/ssh_server.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

QString statesOf(const QStringList& folders) {
    QStringList states;
    for (const QString& folder : folders) {
        states << stateName(statusOf(folder).state);
    }
    return states.join(' ');
}

RunFile sweepOf(const QString& command, const QString& grid = "'--lr': [0.1, 0.01]") {
    RunFile file(json("{'version': 1, 'sweep': {'grid': {" + grid + "}, 'limit': 2}}"));
    file.set(run_fields::kCommand, Json::strings(splitWords(command).value()));
    return file;
}

} // namespace

class TestSweeps : public QObject {
    Q_OBJECT

private slots:
    void gridFillsInTheCommand() {
        const RunFile file(json("{'version': 1, 'name': 'a', 'command': ['t', '--lr', '9', '--size=1', "
                                "'{seed}'], 'env': {'S': 's{seed}'},"
                                "'sweep': {'grid': {'--lr': [0.1, 3e-4], '--size': [2], '--new': ['{seed} "
                                "x'], 'seed': [1, 2]}}}"));
        QStringList lines;
        for (const RunFile& member : expandSweep(file)) {
            lines << member.value(run_fields::kEnvironment)["S"].text() + ' ' + member.command().join('|');
            QVERIFY(!isSweep(member));
        }
        QCOMPARE(lines, QStringList({"s1 t|--lr|0.1|--size=2|1|--new|{seed} x",
                                     "s2 t|--lr|0.1|--size=2|2|--new|{seed} x",
                                     "s1 t|--lr|3e-4|--size=2|1|--new|{seed} x",
                                     "s2 t|--lr|3e-4|--size=2|2|--new|{seed} x"}));
        QCOMPARE(expandSweep(file).back().name(), "a lr=3e-4 size=2 new={seed} x seed=2");
    }

    void aSweptSecretIsNotInTheName() {
        const RunFile member = expandSweep(sweepOf("python3 t.py", "'--hub_token': ['hunter2']")).front();
        QCOMPARE(member.name().section(' ', 1), "hub_token=***");
        QCOMPARE(member.command().last(), "hunter2");
    }

    void groupGivesOneRunForEachLayout() {
        QStringList names;
        for (const RunFile& member :
             expandSweep(scriptOf("true", "'sweep': {'strategies': 'multiworker_strategies'}"))) {
            names << member.strategy().name.section('_', -2);
        }
        QCOMPARE(names, QStringList({"2x1_cpu", "2x1_gpu", "2x2_gpu"}));
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("sweep");
        QTest::addColumn<QString>("expected");
        QTest::newRow("no values") << "'grid': {'--lr': []}" << "--lr needs a list";
        QTest::newRow("unused name") << "'grid': {'lr': [1]}" << "Nothing would vary";
        QTest::newRow("no such group") << "'strategies': 'fast'" << "“fast” is neither";
        QTest::newRow("no slot") << "'grid': {'--lr': [1]}, 'limit': 0" << "from 1 to 1000";
        const QString ten = "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]";
        QTest::newRow("too many") << QString("'grid': {'-a': %1, '-b': %1, '-c': %1, '-d': %1}").arg(ten)
                                  << "That makes 10000 runs";
    }

    void mistakesAreNamed() {
        QFETCH(QString, sweep);
        QFETCH(QString, expected);
        const QString errors = errorLines(checkRunFile(scriptOf("true", "'sweep': {" + sweep + "}")));
        QVERIFY2(errors.contains(expected), qPrintable(errors));
    }

    void flagThatCannotArriveIsAnError_data() {
        QTest::addColumn<bool>("arrives");
        for (const char* command :
             {"sh -c 'python t.py --lr 0.5 | tee log'", "bash -lc 'python t.py'",
              "conda run -n a /bin/bash -o pipefail -ec 'python t.py'", "sh -c 'python t.py \"$@\"'",
              "sh -c 'python t.py' sh --lr 0.5", "sh -c 'python t.py \"$@\" --lr=0.5' sh",
              "sh -c 'python t.py --lr {lr}'", "sh -c \"python t.py | awk '{print \\$1}'\"",
              "ssh box 'python t.py --lr 0.5'", "sh -c 'python t.py --data $1' sh cifar"}) {
            QTest::newRow(command) << false;
        }
        for (const char* command :
             {"python t.py", "python t.py -c a.yaml --lr 0.5 --note 'was --lr 1'", "sh train.sh",
              "sh -c 'python t.py \"$@\" | tee log' sh", "sh -c 'python t.py --lr 0.5 \"$@\"' sh",
              "sh -c 'python t.py --lr $2' sh --lr 0.5", "sh -c 'exec \"$0\" \"$@\"' python t.py",
              "sh -c 'python t.py --lr {--lr}'", "wrap --lr 0.5 sh -c 'python t.py'",
              "python t.py --note 'as with --lr 1'", "python t.py --lang sh -c a.yaml"}) {
            QTest::newRow(command) << true;
        }
    }

    void flagThatCannotArriveIsAnError() {
        QFETCH(bool, arrives);
        const QString errors = errorLines(checkRunFile(sweepOf(QTest::currentDataTag())));
        QVERIFY2(arrives ? errors.isEmpty() : errors.contains("write --lr {lr}"), qPrintable(errors));
    }

    void scriptIsRead_data() {
        QTest::addColumn<bool>("arrives");
        for (const char* text :
             {"python t.py \"$@\" --lr 0.5", "log() { echo \"${1} $*\"; }\npython t.py",
              "echo \"args: $@\"\npython t.py", ". ./common.sh\ntorchrun t.py \\\n  --lr 0.5",
              "C=$1; shift\npython t.py --config $C", "python t.py # could use \"$@\""}) {
            QTest::newRow(text) << false;
        }
        for (const char* text :
             {"python t.py --lr 0.5 \\\n  \"$@\" 2>&1 | tee log", "A=\"--lr 0.5\"\npython t.py $A \"$@\"",
              "MORE=\"$@\"\npython t.py --lr 0.5 $MORE", "main() { python t.py \"$@\"; }\nmain \"$@\"",
              "while [ $1 ]; do [ $1 = --lr ] && LR=$2; shift; done\npython t.py --lr $LR",
              "python warm_up.py --lr 1\npython t.py \"$@\"", ". ./parse_options.sh\npython t.py --lr $lr"}) {
            QTest::newRow(text) << true;
        }
    }

    void scriptIsRead() {
        QTEST(checkReachThroughScript(sweepOf("bash t.sh"), QTest::currentDataTag()).isEmpty(), "arrives");
    }

    void flagComesBeforeTheScriptsPlainArguments() {
        const auto swept = [](const QString& command) {
            return expandSweep(sweepOf(command)).front().command().join(' ');
        };
        QCOMPARE(swept("python t.py -- x"), "python t.py --lr 0.1 -- x");
        QCOMPARE(swept("uv run -- python t.py"), "uv run -- python t.py --lr 0.1");
    }

    void placeholderMustSurvive() {
        const auto errorsOf = [](const RunFile& file) { return errorLines(checkRunFile(file)); };
        QVERIFY(errorsOf(sweepOf("t --lr {x}", "'--lr': [1], 'x': [1, 2]")).contains("Nothing would vary"));
        QVERIFY(errorsOf(sweepOf("sh -c 't --lr ${lr}'", "'lr': [1, 2]")).contains("Nothing would vary"));
        QCOMPARE(
            expandSweep(sweepOf("t seed={seed} 'out=${seed}'", "'seed': [7]")).front().command().join(' '),
            "t seed=7 out=${seed}");
    }

    void attachedConfigMayNotOverruleAFlag() {
        RunFile file = sweepOf("true", "'--benchmark_methods': ['m.C.a', 'm.C.b']");
        file.set({"benchmark"}, json("{'benchmark_methods': ['m.C.c']}"));
        QVERIFY(errorLines(checkOnDisk(file)).contains("an attached config sets it too"));
    }

    void scriptMustPassTheFlagOn() {
        const SshServer server;
        const QTemporaryDir workdir;
        const QString script = workdir.filePath("train.sh");
        overwrite(script,
                  "#!/bin/sh\n# not \"$@\"\n[ ! -e venv ] || . venv/bin/activate\necho $1 --lr 0.5\n");
        QVERIFY(QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner));
        RunFile file;
        for (const char* target : {"{'kind': 'ssh', 'host': 'box'}", "{'kind': 'local'}"}) {
            for (const char* command : {"./train.sh", "nice ./train.sh", "sh -e train.sh",
                                        "sh -c './train.sh \"$@\" | tee log' sh"}) {
                file = sweepOf(command);
                file.set(run_fields::kWorkdir, workdir.path());
                file.set(target_fields::kTarget, json(target));
                const Result<QList<Location>> refused = launchRuns(file);
                QVERIFY2(!refused && refused.error().message.contains("train.sh does not read it"), command);
            }
        }
        overwrite(script, "echo \"$@\"\n");
        Launches launches;
        const QStringList folders = launches.startAll(file);
        BECOMES(consoleOf(folders[0]) + consoleOf(folders[1]), "--lr 0.1\n--lr 0.01\n");
    }

    void listsAreReadAsTyped_data() {
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* text, const char* expected) { QTest::newRow(text) << expected; };
        for (const char* text :
             {"0.003 0.03", "0.003, 0.03", "0.003,0.03", " 0.003 , 0.03, ", "[0.003, 0.03]", "(0.003,0.03)",
              "{0.003, 0.03}", "0.003; 0.03", "0.003，0.03", "0.003、 0.03"}) {
            row(text, "0.003|0.03");
        }
        row("0,1,2", "0|1|2");
        row("[\"adam\", \"sgd w\"]", "adam|sgd w");
        row("'64,64','128, 128' 'a,'", "64,64|128, 128|a,");
        row("[64,64] [128, 128], {\"a\": 1}", "[64,64]|[128, 128]|{\"a\": 1}");
        row("[[1, 2], [3]]", "[1, 2]|[3]");
        row("model=a model=b", "model=a|model=b");
        row("{run_dir}", "{run_dir}");
        row("a\\ b '' \"it's\"", "a b||it's");
        row("64,64 128,128", "error: Is 64,64 one value or several?");
        row("0,1; 0,01", "error: Is 0,1; one value");
        row("0.1, 0.2,0.3", "error: Is 0.2,0.3 one value");
        row("1,000", "error: Is 1,000 one value");
        row("[1, 2", "error: A quote or a bracket");
    }

    void listsAreReadAsTyped() {
        QFETCH(QString, expected);
        const Result<QStringList> values = splitValues(QTest::currentDataTag());
        if (!values) {
            QCOMPARE(("error: " + values.error().message).left(expected.size()), expected);
            return;
        }
        QCOMPARE(values->join('|'), expected);
        QCOMPARE(splitValues(joinValues(*values)).value(), *values);
    }

    /// Nothing of Stepwatch acts here but the runs' own scripts.
    void limitHoldsAndTurnsComeInOrder() {
        const QTemporaryDir workdir;
        RunFile file = scriptOf("until [ -e released-{n} ]; do sleep 0.05; done; [ {n} != 1 ]",
                                "'sweep': {'grid': {'n': [1, 2, 3, 4, 5]}, 'limit': 2}");
        file.set(run_fields::kWorkdir, workdir.path());
        Launches launches;
        const QStringList folders = launches.startAll(file);
        BECOMES(statesOf(folders), "running running queued queued queued");
        QVERIFY(stopRun(Location::parse(folders[2])));
        QCOMPARE(statesOf(folders), "running running stopped queued queued");
        appendTo(workdir.filePath("released-1"), {});
        BECOMES(statesOf(folders), "failed running stopped running queued");
        QVERIFY(stopRun(Location::parse(folders[1])));
        BECOMES(statesOf(folders), "failed stopped stopped running running");
        appendTo(workdir.filePath("released-4"), {});
        appendTo(workdir.filePath("released-5"), {});
        BECOMES(statesOf(folders), "failed stopped stopped finished finished");
        QCOMPARE(QDir(home::runsFolder()).entryList({".sweep-*"}, QDir::Dirs | QDir::Hidden), QStringList());
    }
};

STEPWATCH_SUITE(TestSweeps)
#include "test_sweeps.moc"

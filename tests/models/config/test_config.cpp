#include "models/config/run/run_file.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"
#include "models/text/shell_words.h"
#include "tests/support/configs.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

QByteArray jsonText(const QString& text) {
    return requoted(text).toUtf8();
}

QStringList randomWords() {
    const QString alphabet = "ab-=~'\"\\$`(){},*?[]#!|&;<> \t\né日";
    QRandomGenerator random(7);
    QStringList words{"A=1", "", "{a,b}", "{run_dir}", "$(echo run)", "-n"};
    while (words.size() < 500) {
        QString& word = words.emplace_back();
        for (int length = random.bounded(1, 8); length > 0; --length) {
            word += alphabet[random.bounded(alphabet.size())];
        }
    }
    return words;
}

} // namespace

class TestConfig : public QObject {
    Q_OBJECT

    Result<RunFile> load(const QByteArray& bytes) const {
        QFile file(m_folder.filePath("a.run.json"));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()) {
            return failure(file.errorString());
        }
        return loadRunFile(file.fileName());
    }

    QTemporaryDir m_folder;

private slots:
    void opensVersion1Sample() {
        const RunFile file = loadRunFile(test::dataPath("launch/version-1.run.json")).value();
        QCOMPARE(file.name(), "baseline");
        QCOMPARE(file.command().last(), "{run_dir}/tb");
        QCOMPARE(file.workdir(), QDir::home().filePath("project"));
        QCOMPARE(file.stopGrace().count(), 30'000);
        QVERIFY(checkRunFile(file).isEmpty());
    }

    void opensAnyEncoding_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = jsonText("{'version': 1,\r\n 'command': ['é日😀']}\r\n");
        using Encoder = QStringEncoder;
        for (const auto encoding : {Encoder::Utf8, Encoder::Utf16LE, Encoder::Utf16BE, Encoder::Utf32LE}) {
            const char* name = Encoder::nameForEncoding(encoding);
            QTest::addRow("%s", name) << QByteArray(Encoder(encoding)(text));
            QTest::addRow("%s with BOM", name)
                << QByteArray(Encoder(encoding, Encoder::Flag::WriteBom)(text));
        }
    }

    void opensAnyEncoding() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(load(bytes).value().command(), QStringList{"é日😀"});
    }

    void refusalNamesCauseAndPlace_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& text, const QString& expected) {
            QTest::newRow(name) << jsonText(text) << expected;
        };
        row("empty", "", "line 1, column 1: the file is empty");
        row("cut short", "{'version': 1,\n'command': [", "line 2, column 13: the text ends too early");
        row("comment", "{\n  // note\n}", "line 2, column 3: JSON does not allow comments");
        row("trailing comma", "{'é': 1,}", "line 1, column 9: JSON does not allow a comma before }");
        row("bare word", "{'a': NaN}", "column 7: text needs double quotes");
        QTest::newRow("fence") << QByteArray("```json\n{}") << "column 1: this is a Markdown fence";
        QTest::newRow("zero byte") << QByteArray("{\"version\": 1}") + '\0' + ", \"name\": \"a\"}"
                                   << "line 1, column 15: there is a zero byte here";
        row("too deep", QString(100'000, '['), "more than 200 levels");
        row("not an object", "[]", "a JSON object");
        row("newer", "{'version': 2, 'command': 5}", "version 2 run file, which needs a newer Stepwatch");
        row("no version", "{'command': ['a']}", "version: A run file needs");
        row("no command", "{'version': 1}", "command: A run file needs");
        row("command as text", "{'version': 1, 'command': 'a b'}", "command: Expected a list");
        row("number as word", "{'version': 1, 'command': ['a', 3e-4]}",
            "command/1: Expected text in double quotes, not 3e-4");
        row("NUL in word", "{'version': 1, 'command': ['a\\u0000']}",
            "command/0: A program cannot be given a NUL");
        row("number as variable", "{'version': 1, 'command': ['a'], 'env': {'SEED': 1}}",
            "env/SEED: Expected text");
        row("code as variable name", "{'version': 1, 'command': ['a'], 'env': {'a;b': ''}}",
            "cannot name a variable");
        QTest::newRow("single quotes")
            << QByteArray("{'version': 1}") << "column 2: text needs straight double quotes";
        QTest::newRow("Latin-1") << QByteArray("{\"name\": \"\xe9t\"}") << "not UTF-8";
        QTest::newRow("huge") << QByteArray((16 << 20) + 1, ' ') << "too large";
    }

    void refusalNamesCauseAndPlace() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        const Result<RunFile> file = load(bytes);
        QVERIFY(!file);
        QVERIFY2(file.error().message.contains(expected) && file.error().message.contains("a.run.json"),
                 qPrintable(file.error().message));
    }

    void workdirKeepsItsMeaningWhereverSaved() {
        const RunFile file =
            load(jsonText("{'z': 1.50, 'version': 1, 'command': ['a'], 'workdir': 'src/'}")).value();
        QCOMPARE(file.workdir(), m_folder.filePath("src"));
        QCOMPARE(movedTo(file, m_folder.path()), file);
        QCOMPARE(movedTo(file, "/elsewhere").workdir(), file.workdir());
        QCOMPARE(load(jsonText("{'version': 1, 'command': ['a']}")).value().workdir(), QDir::currentPath());
    }

    void warnsOfTensorsOutsideTheRun() {
        const QString text = "{'version': 1, 'command': ['a'], 'hook': {'LocalPath': '%1/tensors'}}";
        QVERIFY(checkRunFile(RunFile(json(text.arg("{run_dir}")))).isEmpty());
        const Problems problems = checkRunFile(RunFile(json(text.arg("/opt/ml/output"))));
        QCOMPARE(problems.size(), 1);
        QVERIFY(!hasErrors(problems) && problems[0].isWithin({"hook", "LocalPath"}));
    }

    void runProblem_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("expected");
        QTest::newRow("number as variable") << "'env': {'SEED': 1}" << "error env/SEED*[Use 1]";
        QTest::newRow("wait window") << "'env': {'SMDEBUG_INCOMPLETE_STEP_WAIT_WINDOW': '1e3'}"
                                     << "error*whole number*[Use 1000]";
        QTest::newRow("log level") << "'env': {'SMDEBUG_LOG_LEVEL': 'warnin'}"
                                   << "warning*for info*[Use warning]";
        QTest::newRow("log level in capitals") << "'env': {'SMDEBUG_LOG_LEVEL': 'DEBUG'}" << "";
        QTest::newRow("cache in lower case")
            << "'env': {'SMDEBUG_KERAS_CALLABLE_CACHE_TYPE': 'cache_per_mode'}"
            << "for OFF*[Use CACHE_PER_MODE]";
        QTest::newRow("misspelt variable")
            << "'env': {'SMDEBUG_LOGLEVEL': 'info'}" << "[Rename to SMDEBUG_LOG_LEVEL]";
        QTest::newRow("TensorBoard outside SageMaker")
            << "'tensorboard': {'LocalPath': '/tb'}" << "unless TRAINING_JOB_NAME*[Set it]";
        QTest::newRow("checkpoint") << "'checkpoint': {'LocalPath': '{run_dir}/c'}" << "";
        QTest::newRow("overridden variable")
            << "'hook': {}, 'env': {'SMDEBUG_CONFIG_FILE_PATH': '/x'}" << "overrides*[Remove it]";
        QTest::newRow("broken profiler")
            << "'profiler': {'ProfilingParameters': {'PythonProfilingConfig': 'exit()'}}"
            << "error profiler/";
    }

    void runProblem() {
        QFETCH(QString, members);
        QFETCH(QString, expected);
        const auto check = [](const Json& run) { return findKind("run")->check(run, {}); };
        QCOMPARE(mismatch(check, json("{'version': 1, 'command': ['a'], " + members + "}"), expected), "");
    }

    void detectsTheKind_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("kind");
        QTest::newRow("run") << "a.json" << "{'version': 1}" << "run";
        QTest::newRow("hook") << "a.json" << "{'LocalPath': '/x'}" << "hook";
        QTest::newRow("broken hook") << "a.json" << "{'HookParameters': {,}" << "hook";
        QTest::newRow("checkpoint") << "my-checkpoint.json" << "{'LocalPath': '/x'}" << "checkpoint";
        QTest::newRow("by its usual name") << "TensorBoardOutputConfig.json" << "{}" << "tensorboard";
        QTest::newRow("resource") << "a.json" << "{'current_host': 'algo-1'}" << "resource";
        QTest::newRow("profiler") << "a.json" << "{'S3OutputPath': 's3://b', 'profilingparameters': {}}"
                                  << "profiler";
        QTest::newRow("benchmark") << "a.json" << "{'benchmark_methods': []}" << "benchmark";
        QTest::newRow("command line") << "a.sh" << "python3 lib/benchmark.py --debug" << "benchmark";
        QTest::newRow("machine") << "dev.yaml" << "# mine\noutput_path: /x" << "machine";
        QTest::newRow("other YAML") << "ci.yaml" << "jobs: []" << "";
    }

    void detectsTheKind() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const ConfigKind* kind = detectKind("/a/" + name, requoted(text));
        QTEST(kind != nullptr ? kind->name : QString(), "kind");
    }

    void presetsHaveNoErrorsAndKeepTheRest() {
        for (const ConfigKind* kind : configKinds()) {
            for (const Preset& preset : kind->presets()) {
                const Json base = json(kind->name == "machine"     ? "{'output_path': '/x'}"
                                       : kind->name == "benchmark" ? "{'workspace': '/x'}"
                                                                   : "{'note': '/x'}");
                const Json config = preset.appliedTo(base);
                QCOMPARE(errorLines(kind->check(config, {})), "");
                QVERIFY2(config != base && config.items().front() == base.items().front(),
                         qPrintable(preset.title));
            }
        }
    }

    void quotedWordsSurviveShellAndSplitter() {
        const QStringList words = randomWords();
        QCOMPARE(splitWords(joinWords(words)).value(), words);
        for (const char* shell : {"sh", "bash"}) {
            QProcess process;
            process.start(shell, {"-c", "printf '%s\\0' " + joinWords(words)});
            QVERIFY(process.waitForFinished());
            QCOMPARE(QString::fromUtf8(process.readAll().chopped(1)).split(QChar(0)), words);
        }
    }

    void splitsTypedCommand_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        QTest::newRow("quotes") << "a  'b c'\"d\" '' e\\ f" << "[a][b cd][][e f]";
        QTest::newRow("escapes in double quotes") << "a \"\\$b\\d\"" << "[a][$b\\d]";
        QTest::newRow("pasted continuation") << "a \\\n  --b \\ --c" << "[a][--b][--c]";
        QTest::newRow("home") << "a ~/b c~ '~'" << "[a][" + QDir::homePath() + "/b][c~][~]";
        QTest::newRow("later assignment") << "a lr=1 end$" << "[a][lr=1][end$]";
        QTest::newRow("open quote") << "a \"b" << "The \" at column 3 is never closed";
        QTest::newRow("pipe") << "a|b" << "| needs a shell";
        QTest::newRow("and") << "a && b" << "&& needs a shell";
        QTest::newRow("redirection") << "a 2>log" << "> needs a shell";
        QTest::newRow("assignment") << " A=1 a" << "Set A under Options";
        QTest::newRow("variable") << "a \"$HOME\"" << "No shell runs this command, so $";
    }

    void splitsTypedCommand() {
        QFETCH(QString, line);
        QFETCH(QString, expected);
        const Result<QStringList> words = splitWords(line);
        QCOMPARE(words ? '[' + words->join("][") + ']' : words.error().message.left(expected.size()),
                 expected);
    }
};

STEPWATCH_SUITE(TestConfig)
#include "test_config.moc"

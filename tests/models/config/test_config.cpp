#include "models/config/hook_check.h"
#include "models/config/hook_summary.h"
#include "models/config/json_text.h"
#include "models/config/run_file.h"
#include "models/config/shell_words.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace stepwatch;

namespace {

/// Single quotes stand for double ones, to keep the tables readable.
QByteArray jsonText(QString text) {
    return text.replace('\'', '"').toUtf8();
}

Json json(const QString& text) {
    return parseJson(jsonText(text), "test").value();
}

Json hookWith(const QString& hookParameters, const QString& collection = "weights",
              const QString& parameters = {}) {
    return json(QString("{'HookParameters': {%1}, 'CollectionConfigurations': [{'CollectionName': '%2', "
                        "'CollectionParameters': {%3}}]}")
                    .arg(hookParameters, collection, parameters));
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
        QVERIFY2(file.error().contains(expected) && file.error().contains("a.run.json"),
                 qPrintable(file.error()));
    }

    void workdirKeepsItsMeaningWhereverSaved() {
        const RunFile file =
            load(jsonText("{'z': 1.50, 'version': 1, 'command': ['a'], 'workdir': 'src/'}")).value();
        QCOMPARE(file.workdir(), m_folder.filePath("src"));
        QVERIFY(saveRunFile(file, m_folder.filePath("b.json")));
        QCOMPARE(loadRunFile(m_folder.filePath("b.json")).value(), file);

        const QTemporaryDir elsewhere;
        QVERIFY(saveRunFile(file, elsewhere.filePath("c.json")));
        QCOMPARE(loadRunFile(elsewhere.filePath("c.json")).value().workdir(), file.workdir());
        QCOMPARE(load(jsonText("{'version': 1, 'command': ['a']}")).value().workdir(), QDir::currentPath());
    }

    void warnsOfTensorsOutsideTheRun() {
        const QString text = "{'version': 1, 'command': ['a'], 'hook': {'LocalPath': '%1/tensors'}}";
        QVERIFY(checkRunFile(RunFile(json(text.arg("{run_dir}")))).isEmpty());
        const Problems problems = checkRunFile(RunFile(json(text.arg("/opt/ml/output"))));
        QCOMPARE(problems.size(), 1);
        QVERIFY(!hasErrors(problems) && problems[0].isWithin({"hook", "LocalPath"}));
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
        QTest::newRow("assignment") << " A=1 a" << "Set A under Environment";
        QTest::newRow("variable") << "a \"$HOME\"" << "No shell runs this command, so $";
    }

    void splitsTypedCommand() {
        QFETCH(QString, line);
        QFETCH(QString, expected);
        const Result<QStringList> words = splitWords(line);
        QCOMPARE(words ? '[' + words->join("][") + ']' : words.error().left(expected.size()), expected);
    }

    void hookProblem_data() {
        QTest::addColumn<Json>("hook");
        QTest::addColumn<QString>("expected");
        const auto own = [](const QString& parameters) { return hookWith({}, "weights", parameters); };
        QTest::newRow("clean") << hookWith("'save_interval': ' +1_0 ', 'reductions': 'min,,abs_l2_norm'")
                               << "";
        QTest::newRow("zero") << hookWith("'save_interval': 0.5") << "error save_interval: An interval of 0";
        QTest::newRow("zero in eval") << own("'eval.save_interval': '0'") << "error eval.save_interval";
        QTest::newRow("zero in predict")
            << own("'predict.save_interval': 0") << "warning predict.save_interval";
        QTest::newRow("negative") << own("'save_interval': -5") << "warning save_interval: A negative";
        QTest::newRow("decimal text") << own("'start_step': '100.0'") << "error start_step: Expected a whole";
        QTest::newRow("steps as list") << own("'save_steps': [1]") << "error save_steps: Expected one string";
        QTest::newRow("spare comma") << own("'save_steps': '1,', 'end_step': 0")
                                     << "error save_steps: An item is empty";
        QTest::newRow("steps add") << own("'save_steps': '1'")
                                   << "warning save_steps: These steps are saved besides every 500";
        QTest::newRow("empty range") << own("'start_step': 1, 'end_step': 9") << "warning end_step: No step";
        QTest::newRow("off the grid")
            << own("'start_step': 1") << "warning start_step: Step 1 is not a multiple";
        QTest::newRow("misspelt") << own("'Save_intervall': 1") << "Did you mean \"save_interval\"?";
        QTest::newRow("norm") << own("'reductions': 'l2'")
                              << "error reductions: \"l2\" is not known. Did you mean \"l2_norm\"?";
        QTest::newRow("shape alone") << own("'save_shape': 'true'") << "warning save_shape";
        QTest::newRow("shape as text")
            << own("'save_shape': 'true', 'reductions': 'min'") << "error save_shape";
        QTest::newRow("flag") << hookWith("'save_all': 'yes'") << "error save_all";
        QTest::newRow("workers") << hookWith("'include_workers': 'every'") << "warning include_workers";
        QTest::newRow("no pattern") << hookWith({}, "gradient")
                                    << "needs a pattern. Did you mean \"gradients\"?";
        QTest::newRow("no name") << hookWith({}, "") << "error CollectionName";
        QTest::newRow("gradients in eval") << hookWith({}, "gradients", "'eval.save_interval': 0")
                                           << "warning eval.save_interval: Gradients";
        QTest::newRow("reduced losses")
            << hookWith({}, "losses", "'reductions': 'min'") << "warning reductions";
        QTest::newRow("bad pattern") << own("'include_regex': 'a('") << "error include_regex";
        QTest::newRow("not Python") << own("'include_regex': '(?<n>a)'") << "Python does not know (?<";
        QTest::newRow("only Python") << own("'include_regex': '(?P<n>\\\\u00e9)(?<!a)[(?<]\\\\\\\\p'") << "";
        QTest::newRow("comma in count")
            << own("'include_regex': 'a{1,2}'") << "warning include_regex: A comma";
    }

    void hookProblem() {
        QFETCH(Json, hook);
        QFETCH(QString, expected);
        QStringList found;
        for (const Problem& problem : checkHook(hook, Framework::named("pytorch"))) {
            found << (problem.isError() ? "error " : "warning ") + problem.path.last() + ": " +
                         problem.message;
        }
        QVERIFY2(found.size() == (expected.isEmpty() ? 0 : 1) && found.value(0).contains(expected),
                 qPrintable(found.join('\n')));
    }

    void hookSchedule_data() {
        QTest::addColumn<QString>("hookParameters");
        QTest::addColumn<QString>("ownParameters");
        QTest::addColumn<QString>("expected");
        QTest::newRow("default") << "" << "" << "Steps 0, 500, 1000, …";
        QTest::newRow("each key on its own") << "'save_interval': 9, 'start_step': 25, 'end_step': 50"
                                             << "'save_interval': 10" << "Steps 30, 40";
        QTest::newRow("own beats prefixed")
            << "'train.save_interval': 9" << "'save_interval': 2" << "Steps 0, 2, 4, …";
        QTest::newRow("null does not inherit")
            << "'save_interval': 9" << "'save_interval': null" << "Steps 0, 500, 1000, …";
        QTest::newRow("modes") << "'eval.save_interval': 1" << ""
                               << "Training steps 0, 500, 1000, …; Evaluation steps 0, 1, 2, …";
        QTest::newRow("listed only") << "" << "'save_steps': '7, 3', 'end_step': 0" << "Steps 3, 7";
        QTest::newRow("listed and range")
            << "'save_interval': 10" << "'save_steps': '5', 'end_step': 1000" << "Steps 0, 5, 10, 20, …, 990";
        QTest::newRow("never") << "'end_step': 0" << "" << "Never saved";
        QTest::newRow("past 64 bits")
            << "'start_step': 1e30, 'save_interval': 1e30, 'end_step': -1e30" << "" << "Never saved";
        QTest::newRow("own reductions")
            << "'reductions': 'min', 'end_step': 1" << "'reductions': 'max', 'save_raw_tensor': true"
            << "Steps 0; Whole tensors, and max";
    }

    void hookSchedule() {
        QFETCH(QString, hookParameters);
        QFETCH(QString, ownParameters);
        QFETCH(QString, expected);
        const HookEffect effect(hookWith(hookParameters, "weights", ownParameters),
                                Framework::named("pytorch"));
        QCOMPARE(summarize(effect, "weights").join("; "), expected);
    }

    void collectionsDependOnFramework() {
        const Json metrics = hookWith({}, "metrics");
        QVERIFY(hasErrors(checkHook(metrics, Framework::named("pytorch"))));
        QVERIFY(checkHook(metrics, Framework::named("tensorflow")).isEmpty());
        QCOMPARE(
            HookEffect(metrics, Framework::named("xgboost")).schedule("metrics", HookMode::Global).interval,
            10);
        QCOMPARE(HookEffect(hookWith({}, "all"), Framework::named("pytorch")).collections().join(' '),
                 "losses weights biases gradients default all");
    }
};

STEPWATCH_SUITE(TestConfig)
#include "test_config.moc"

#include "models/config/machine/machine_kind.h"
#include "models/text/yaml_edit.h"
#include "models/text/yaml_tree.h"
#include "tests/support/configs.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

Json fromYaml(const QString& text) {
    return yaml::Tree::parse(text).value().toJson();
}

} // namespace

class TestMachineConfig : public QObject {
    Q_OBJECT

private slots:
    void readsYaml11_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("words and numbers")
            << "a: [yes, Off, 'true', 010, 1e3, 1.0e+3, 1:30, ~]"
            << requoted("{'a': [true, false, 'true', 8, '1e3', 1.0e+3, 90, null]}");
        QTest::newRow("repeats and merges") << "a: &x {b: 1}\nc:\n  <<: *x\n  d: 1\n  d: 2"
                                            << requoted("{'a': {'b': 1}, 'c': {'b': 1, 'd': 2}}");
        QTest::newRow("only comments") << "# nothing" << "{}";
        QTest::newRow("tab") << "a:\n\tb: 1" << "line 2, column 1: use spaces here, not a tab";
        QTest::newRow("no-break space")
            << "a:\u00a0b # c\nd: 1" << "line 1, column 3: this is a no-break space, not a plain one";
        QTest::newRow("open quote") << "é😀: 1\nb: 'x" << "line 2, column 4: this quote is never closed";
        QTest::newRow("reference in brackets")
            << "a: [${b}]" << "line 1, column 5: inside brackets, ${…} needs quotes";
        QTest::newRow("Python tag")
            << "a: !!python/object/apply:os.getcwd []"
            << "line 1, column 4: the trainer refuses the tag python/object/apply:os.getcwd";
        QTest::newRow("deep") << QString(5000, '[') << "it is nested more than 200 levels deep";
    }

    void readsYaml11() {
        QFETCH(QString, text);
        const Parsed<yaml::Tree> tree = yaml::Tree::parse(text);
        QTEST(tree ? oneLine(tree->toJson()) : tree.error().message, "expected");
    }

    void whatDoublesAtEachTurnStaysSmall() {
        QString aliases = "a0: &a0 [x, x]\n";
        QString references = "output_path: ${vars.a40}\nvars:\n  a0: xx\n";
        for (int i = 1; i <= 40; ++i) {
            aliases += QString("a%1: &a%1 [*a%2, *a%2]\n").arg(i).arg(i - 1);
            references += QString("  a%1: ${vars.a%2}${vars.a%2}\n").arg(i).arg(i - 1);
        }
        QVERIFY(yaml::Tree::parse(aliases).error().message.contains("too large"));
        QCOMPARE(listed(machineKind().check(fromYaml(references), {})), "");
    }

    void editsInPlace_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("value beside a comment")
            << "a: 1  # why\nb: ${eval:2**3}" << "a: 2  # why\nb: ${eval:2**3}";
        QTest::newRow("quotes stay") << "a: \"x\"\nb: yes\n" << "a: \"y\"\nb: yes\n";
        QTest::newRow("text that looks like more") << "a: x\n" << "a: 'no'\n";
        QTest::newRow("new key under its example")
            << "# port\n#port: 1\n\n# last\nz: 1" << "# port\n#port: 1\nport: [2, 3]\n\n# last\nz: 1";
        QTest::newRow("removal keeps comments") << "m:\n  # first\n  a: 1\n  b: 2\n"
                                                << "m:\n  # first\n  b: 2\n";
        QTest::newRow("renamed in place") << "m:\n  a: 010 # c\n  b: 2\n" << "m:\n  z: 010 # c\n  b: 2\n";
    }

    void editsInPlace() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QCOMPARE(yaml::edit(before, fromYaml(after)), after);
    }

    void problem_data() {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("expected");
        QTest::newRow("clean") << "vars: {p: [2000, 3000], on_: yes}\nmaster_port: "
                                  "${vars.p}\ndefault_sync_batchnorm: ${vars.on_}\nmodel_path:"
                               << "";
        QTest::newRow("no output") << "output_path: ~" << "error output_path";
        QTest::newRow("misspelt") << "master_prot: 2000" << "warning*[Rename to master_port]";
        QTest::newRow("quoted switch") << "default_cuda_profiling: 'true'" << "error*[Use true]";
        QTest::newRow("deterministic alone")
            << "default_cudnn_deterministic: true" << "error*[Turn that off]";
        QTest::newRow("mode off") << "default_wandb_mode: off" << "error*[Use disabled]";
        QTest::newRow("port as text") << "master_port: '2000'" << "error*[Use 2000]";
        QTest::newRow("range backwards") << "master_port: [3000, 2000]" << "[Swap its ends]";
        QTest::newRow("port too high") << "master_port: 70000" << "error*65535";
        QTest::newRow("port from a variable") << "master_port: ${env:PORT}" << "error*always gives text";
        QTest::newRow("wrong through a reference")
            << "vars: {p: x}\nmaster_port: ${vars.p}" << "error master_port";
        QTest::newRow("unknown reference")
            << "vars: {data: /d}\nmodel_path: ${vars.date}/m" << "error*Did you mean \"data\"?";
        QTest::newRow("bare variable") << "model_path: ${HOME}/m" << "error*[Use ${env:HOME}]";
        QTest::newRow("shell variable") << "model_path: $HOME/m" << "warning*[Use ${env:HOME}]";
        QTest::newRow("cycle") << "vars:\n  a: ${vars.b}\n  b: x${vars.a}" << "error*back to itself";
        QTest::newRow("no closing brace") << "model_path: ${vars.a" << "error*closing }";
        QTest::newRow("Python") << "master_port: ${eval:1000*2}" << "warning*runs this as Python";
        QTest::newRow("unfilled") << "vars:\n  unused: ???" << "error vars/unused";
        QTest::newRow("placeholder") << "account_name: <ACCOUNT_NAME>" << "warning*gap";
        QTest::newRow("home in a variable") << "env: {A: ~/x}" << "warning env/A*[Use ${env:HOME}]";
        QTest::newRow("yes in a variable") << "env: {A: yes}" << "True or False";
        QTest::newRow("source mode") << "global_dataset_paths: {a: /a}\ndata_source_modes: {a: globl}"
                                     << "error*[Use global]";
        QTest::newRow("slices") << "mig: {box: {first: MIG-1}}" << "error mig/box";
    }

    void problem() {
        QFETCH(QString, lines);
        QFETCH(QString, expected);
        QCOMPARE(mismatch([](const Json& config) { return machineKind().check(config, {}); },
                          fromYaml("output_path: /x\n" + lines), expected),
                 "");
    }

    void warnsOfWhatOnlyTheTextShows() {
        QCOMPARE(listed(machineKind().checkText("a: 010\nb: 1\nb: 2")),
                 "warning a: YAML reads 010 as the number 8.\nwarning b: The key \"b\" is repeated. Only its "
                 "last value counts.");
    }

    void whatIsMissingHereBlocksOnlyARun() {
        const QTemporaryDir folder;
        const Json config =
            fromYaml("output_path: missing\nlocal_dataset_path: new\nmodel_path: ${env:NO_SUCH_VARIABLE}");
        const Problems alone = machineKind().checkDisk(config, {.folder = folder.path()});
        QVERIFY2(alone.size() == 2 && !hasErrors(alone), qPrintable(listed(alone)));
        QCOMPARE(listed(machineKind().checkDisk(
                     config, {.folder = folder.path(), .run = json("{'env': {'NO_SUCH_VARIABLE': '/'}}")})),
                 "error output_path: There is no folder at " + folder.filePath("missing") +
                     " on this machine.");
    }

    void commandProblem_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("expected");
        QTest::newRow("clean") << "python main_train.py --hp a.yaml --accelerator cpu --devices 0" << "";
        QTest::newRow("torchrun") << "torchrun --nproc 2 main_train.py" << "Leave torchrun out";
        QTest::newRow("unknown flag") << "python main_train.py --devises 0" << "Did you mean \"--devices\"?";
        QTest::newRow("two trial flags") << "python main_train.py --testrun --mindatarun" << "error";
        QTest::newRow("CPU") << "python main_train.py --accelerator=cpu" << "error*needs --devices";
        QTest::newRow("off flag") << "python main_train.py --no_cudnn_benchmark" << "cannot override";
    }

    void commandProblem() {
        QFETCH(QString, command);
        QFETCH(QString, expected);
        QCOMPARE(mismatch(machineKind().checkInRun,
                          Json::object(
                              {{"command", Json::strings(command.split(' '))}, {"machine", Json::object()}}),
                          expected),
                 "");
    }
};

STEPWATCH_SUITE(TestMachineConfig)
#include "test_machine_config.moc"

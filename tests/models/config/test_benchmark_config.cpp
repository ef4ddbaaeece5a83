#include "models/config/benchmark/benchmark_fields.h"
#include "models/config/benchmark/benchmark_kind.h"
#include "models/config/benchmark/command_line.h"
#include "models/config/editing/opened_config.h"
#include "models/config/table.h"
#include "models/text/config_file.h"
#include "tests/support/configs.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::perfzero;
using namespace stepwatch::test;

class TestBenchmarkConfig : public QObject {
    Q_OBJECT

private slots:
    void hasEveryFlag() { QCOMPARE(flags().size(), 25U); }

    void opensVersion1Sample() {
        const Json config = loadJson(dataPath("configs/version-1.perfzero.json")).value();
        QCOMPARE(listed(benchmarkKind().check(config, {})), "");
        QCOMPARE(argumentsOf(config).join(' '), "--benchmark_methods=suite.Net.benchmark_small "
                                                "--benchmark_num_trials=3 --debug --gcloud_key_file_url=");
    }

    void aNewerFileIsNotWrittenOver() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("perfzero.json");
        const QByteArray newer = R"({"benchmark_version": 2})";
        QVERIFY(writeConfigFile(newer, path));
        QVERIFY(!loadConfigValue(path, benchmarkKind()));
        const Result<> saved = saveConfigValue(json("{'debug': true}"), path, benchmarkKind());
        QVERIFY(!saved && saved.error().message.contains("version 2"));
        QCOMPARE(contentOf(path), newer);
    }

    void readsLikeArgparse_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("expected");
        QTest::newRow("prefixes, and the last value") << "p benchmark.py --work a --deb --workspace=b=c"
                                                      << requoted("{'workspace': 'b=c', 'debug': true}");
        QTest::newRow("in docker, over lines") << "#!/bin/sh\ndocker run --rm x python3 /w/benchmark.py \\\n "
                                                  "--benchmark_methods a \\\n --benchmark_m=b # two\n"
                                               << requoted("{'benchmark_methods': ['a', 'b']}");
        QTest::newRow("flags alone") << "--benchmark_num_trials -1 --gcloud_key_file_url="
                                     << requoted("{'benchmark_num_trials': -1, 'gcloud_key_file_url': ''}");
        QTest::newRow("ambiguous") << "--big=x"
                                   << "line 1, column 1: --big could be any of --bigquery_project_name, "
                                      "--bigquery_dataset_table_name";
        QTest::newRow("switch with a value")
            << "--workspace=a\n--debug=true" << "line 2, column 1: --debug is a switch, and takes no value";
        QTest::newRow("stray word") << "--debug yes"
                                    << "line 1, column 9: “yes” is neither a flag nor the value of one";
        QTest::newRow("bare semicolon")
            << "--git_repos=a;b"
            << "line 1, column 14: ; would end the command here. Put the word that holds it in quotes.";
    }

    void readsLikeArgparse() {
        QFETCH(QString, line);
        const Parsed<CommandLine> parsed = parseCommandLine(line);
        QTEST(parsed ? oneLine(parsed->flags) : parsed.error().message, "expected");
    }

    void neverLetsPerfZeroFetchItsOwnKey() {
        QCOMPARE(argumentsOf(json("{'benchmark_version': 1, 'execution_label': '-x y', 'debug': false}")),
                 (QStringList{"--execution_label=-x y", "--gcloud_key_file_url="}));
        QVERIFY(listed(benchmarkKind().checkText("benchmark.py --debug")).endsWith("[Pass it empty]"));
        QCOMPARE(listed(benchmarkKind().checkText("benchmark.py --gcloud_key_file_url=")), "");
    }

    void editsOnlyTheFlagsThatChange() {
        const QString line =
            "# nightly\npython3 benchmark.py --work 'a b' \\\n  --debug \\\n  --system_name x # the box\n";
        QCOMPARE(editCommandLine(
                     line, json("{'workspace': 'a b', 'system_name': 'y;z', 'benchmark_num_trials': 2}")),
                 "# nightly\npython3 benchmark.py --work 'a b' \\\n  --system_name='y;z' \\\n  "
                 "--benchmark_num_trials=2 # the box\n");
    }

    void tablesKeepTheSpellingOfOtherRows() {
        const Table& table = *kProfilerWindows.table;
        const Json old = QString("0:10, 20:30,60:");
        Table::Rows rows = table.read(old);
        rows[0][1] = "5";
        QCOMPARE(table.write(rows, old).value().text(), "0:5, 20:30,60:");
        rows[0][1] = "5,6";
        QVERIFY(table.write(rows, old).error().message.contains("cannot contain “,”"));
    }

    void problem_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("expected");
        QTest::newRow("clean") << "'git_repos': 'https://h/a.git;dev', 'profiler_enabled_time': '0:10,11:'"
                               << "";
        QTest::newRow("unknown flag") << "'worksapce': 'a'" << "error*[Rename to workspace]";
        QTest::newRow("newer file") << "'benchmark_version': 2" << "error*version 2";
        QTest::newRow("no class") << "'benchmark_methods': ['run']" << "error benchmark_methods/0";
        QTest::newRow("bad filter") << "'benchmark_methods': ['m.C.filter:(']" << "error*not a valid pattern";
        QTest::newRow("twice") << "'benchmark_methods': ['m.C.a,m.C.a']" << "[List each once]";
        QTest::newRow("fraction of a trial") << "'benchmark_num_trials': 2.5" << "error*whole number";
        QTest::newRow("no trial") << "'benchmark_num_trials': 0" << "warning*nothing runs";
        QTest::newRow("one folder for two")
            << "'execution_id': 'a', 'benchmark_num_trials': 2" << "error execution_id";
        QTest::newRow("class type") << "'benchmark_class_type': 'tf'" << "warning*[Use tf_benchmark]";
        QTest::newRow("arguments as object") << "'perfzero_constructor_args': {'a': 1}" << "[Make it text]";
        QTest::newRow("arguments not JSON") << "'perfzero_constructor_args': '{a: 1}'" << "error*not JSON";
        QTest::newRow("cut name") << "'git_repos': 'https://h/lib.v2'" << "cloned as “lib”";
        QTest::newRow("hard reset") << "'git_repos': 'https://h/a.git;;9f8e'" << "hard reset";
        QTest::newRow("shell in a branch")
            << "'git_repos': 'https://h/a.git;$(id)'" << "without quotes, where “$”";
        QTest::newRow("gcs") << "'data_downloads': 'https://h/a,gcs://b/c;d'"
                             << "error data_downloads/1*[Use gs://]";
        QTest::newRow("folder without a path") << "'data_downloads': 'gs://b/c/*'" << "needs a path";
        QTest::newRow("deprecated") << "'gcs_downloads': 'gs://b/c'" << "[Move to Downloads]";
        QTest::newRow("windows touch")
            << "'profiler_enabled_time': '0:10,10:20'" << "error profiler_enabled_time/1";
        QTest::newRow("half of BigQuery")
            << "'bigquery_project_name': 'p'" << "error bigquery_dataset_table_name";
        QTest::newRow("table shape") << "'bigquery_project_name': 'p', 'bigquery_dataset_table_name': 't'"
                                     << "dataset.table";
        QTest::newRow("TPU incomplete")
            << R"('tpu_parameters': '{\'name\': \'t\', \'zone\': \'z\'}')" << "error*project, size, version";
        QTest::newRow("TPU paid by a slip")
            << R"('tpu_parameters': '{\'name\': \'t\', \'project\': \'p\', \'zone\': \'z\', \'size\': \'s\', \'version\': \'v\', \'using_prestarted_tpu\': true}')"
            << "a paid TPU is created*[Make it text]";
    }

    void problem() {
        QFETCH(QString, members);
        QFETCH(QString, expected);
        QCOMPARE(mismatch([](const Json& config) { return benchmarkKind().check(config, {}); },
                          json("{'benchmark_methods': ['m.C.a'], " + members + "}"), expected),
                 "");
    }
};

STEPWATCH_SUITE(TestBenchmarkConfig)
#include "test_benchmark_config.moc"

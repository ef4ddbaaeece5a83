#include "models/launch/host_profiles.h"
#include "models/launch/launch_plan.h"
#include "models/launch/launcher.h"
#include "models/text/json_text.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// Waits for all others to have printed, since the chief's end stops them.
const QString kPrintPlace = R"(echo "$STEPWATCH_STRATEGY|$CUDA_VISIBLE_DEVICES|$TF_CONFIG"
for log in "$STEPWATCH_RUN_DIR"/attempts/1/hosts/*/processes/*; do until [ -s "$log/console.log" ]; do sleep 0.02; done; done)";

QString layoutNamed(const QString& name, const QString& counts = {}) {
    return QString("'stop_grace_seconds': 0.3, 'strategy': {'name': '%1'%2}").arg(name, counts);
}

} // namespace

class TestLayouts : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;
    std::optional<Launches> m_launches;

private slots:
    void initTestCase() {
        const QString tool = m_scratch.filePath("nvidia-smi");
        appendTo(tool, "#!/bin/sh\ncase $* in *noheader*) for i in 0 1 2 3; do echo $i, 0, 0, 16000, "
                       "Stand-in; done ;; esac\n");
        QVERIFY(QFile::setPermissions(tool, QFile::ReadOwner | QFile::ExeOwner));
        qputenv("PATH", m_scratch.path().toUtf8() + ':' + qgetenv("PATH"));
        qunsetenv("CUDA_VISIBLE_DEVICES");
    }

    void init() { m_launches.emplace(); }
    void cleanup() { m_launches.reset(); }

    void eachProcessGetsItsPlace_data() {
        QTest::addColumn<QString>("counts");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* expected, const char* counts = "") {
            QTest::newRow(name) << counts << expected;
        };
        row("default_strategy", "output=");
        row("one_device_strategy", "output=");
        row("one_device_strategy_gpu", "output=0");
        row("mirrored_strategy_with_gpu_and_cpu", "output=0");
        row("mirrored_strategy_with_two_gpus", "output=0,1");
        row("central_storage_strategy_with_gpu_and_cpu", "output=0");
        row("tpu_strategy", "output=");
        row("multi_worker_mirrored_2x1_cpu", "chief=; worker 0=");
        row("multi_worker_mirrored_2x1_gpu", "chief=0; worker 0=1");
        row("multi_worker_mirrored_2x2_gpu", "chief=0,1; worker 0=2,3");
        row("parameter_server_strategy_1worker_2ps_cpu", "chief=; worker 0=; ps 0=; ps 1=");
        row("parameter_server_strategy_1worker_2ps_1gpu", "chief=0; worker 0=1; ps 0=; ps 1=");
        row("parameter_server_strategy_3worker_2ps_cpu",
            "chief=; worker 0=; worker 1=; worker 2=; ps 0=; ps 1=");
        row("parameter_server_strategy_3worker_2ps_1gpu",
            "chief=0; worker 0=1; worker 1=2; worker 2=3; ps 0=; ps 1=");
        row("parameter_server_strategy_1worker_2ps_cpu, changed",
            "chief=0; worker 0=1; worker 1=2; ps 0=", ", 'workers': 2, 'ps': 1, 'gpus': 1");
    }

    void eachProcessGetsItsPlace() {
        QFETCH(QString, counts);
        QFETCH(QString, expected);
        const QString name = QString(QTest::currentDataTag()).section(',', 0, 0);
        const QString folder = m_launches->finish(
            scriptOf(kPrintPlace, layoutNamed(name, counts) + ", 'env': {'TPU_NAME': 'none'}"));
        QCOMPARE(statusOf(folder).state, RunState::Finished);
        QStringList places;
        QSet<QString> clusters;
        QSet<QString> addresses;
        const std::vector<LaunchedRun::Console> consoles = runAt(folder).consoles;
        for (const LaunchedRun::Console& console : consoles) {
            const QStringList printed = textOf(console.path).trimmed().split('|');
            QCOMPARE(printed.value(0), name);
            places << console.name + '=' + printed.value(1);
            QCOMPARE(printed.value(2).isEmpty(), consoles.size() == 1);
            if (consoles.size() > 1) {
                const Json config = parseJsonText(printed[2]).value();
                const QString role = config["task"]["type"].text();
                const QString index = config["task"]["index"].text();
                QCOMPARE(role + ' ' + index, console.name == "chief" ? "chief 0" : console.name);
                clusters << formatJson(config["cluster"]);
                addresses << config.at({"cluster", role, index}).text();
            }
        }
        QCOMPARE(places.join("; "), expected);
        QVERIFY(consoles.size() == 1 ||
                (clusters.size() == 1 && addresses.size() == places.size() && !addresses.contains("")));
    }

    void groupsHaveTheirMembers() {
        QStringList sizes;
        for (const StrategyGroup& group : strategyGroups()) {
            sizes << QString("%1 %2").arg(group.name).arg(group.members.size());
        }
        QCOMPARE(
            sizes,
            QStringList({"all_strategies 7", "strategies_minus_tpu 6", "strategies_minus_default_minus_tpu 5",
                         "multidevice_strategies 3", "tpu_strategies 1", "multiworker_strategies 3",
                         "multi_worker_mirrored_strategies 3", "parameter_server_strategies_single_worker 2",
                         "parameter_server_strategies_multi_worker 2"}));
    }

    void gpusComeFromThoseTheUserNamed() {
        const QString members =
            layoutNamed("multi_worker_mirrored_2x1_gpu") + ", 'env': {'CUDA_VISIBLE_DEVICES': '%1'}";
        const QString folder = m_launches->finish(scriptOf(kPrintPlace, members.arg("3,1")));
        QCOMPARE(consoleOf(folder, "chief").section('|', 1, 1) +
                     consoleOf(folder, "worker 0").section('|', 1, 1),
                 "31");
        const Result<QList<Location>> refused = launchRuns(scriptOf("true", members.arg("3")));
        QVERIFY(!refused && refused.error().message.contains("It has 1 to use"));
    }

    void eachProcessGetsItsOwnMigSlice() {
        const QString tool = m_scratch.filePath("mig/nvidia-smi");
        appendTo(tool, "#!/bin/sh\ncase $* in\n*nounits*) echo '0, [N/A], 25, 40960, A100' ;;\n"
                       "-L) echo 'GPU 0: A100 (UUID: GPU-a)'\n"
                       "printf '  MIG 3g.20gb     Device  %s: (UUID: MIG-%s)\\n' 0 b 1 c ;;\nesac\n");
        QVERIFY(QFile::setPermissions(tool, QFile::ReadOwner | QFile::ExeOwner));
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&path] { qputenv("PATH", path); });
        qputenv("PATH", m_scratch.filePath("mig").toUtf8() + ':' + path);
        const QString folder =
            m_launches->finish(scriptOf(kPrintPlace, layoutNamed("multi_worker_mirrored_2x1_gpu")));
        QCOMPARE(consoleOf(folder, "chief").section('|', 1, 1), "MIG-b");
        QCOMPARE(consoleOf(folder, "worker 0").section('|', 1, 1), "MIG-c");
        const QString byNumber =
            layoutNamed("one_device_strategy_gpu") + ", 'env': {'CUDA_VISIBLE_DEVICES': '0'}";
        QCOMPARE(consoleOf(m_launches->finish(scriptOf(kPrintPlace, byNumber))).section('|', 1, 1), "0");
        const Result<QList<Location>> refused =
            launchRuns(scriptOf("true", layoutNamed("mirrored_strategy_with_two_gpus")));
        QVERIFY(!refused && refused.error().message.contains("only one MIG slice"));
    }

    void chiefDecidesAndNothingIsLeft_data() {
        QTest::addColumn<QString>("chief");
        QTest::addColumn<QString>("others");
        QTest::addColumn<QString>("expected");
        const QString stubborn = "trap '' TERM; (setsid sleep 60 &); sleep 60";
        QTest::newRow("chief finishes") << "true" << stubborn << "Finished";
        QTest::newRow("chief fails") << "exit 3" << stubborn << "Failed (exit 3)";
        QTest::newRow("another fails") << stubborn << "exit 5" << "Failed (exit 5)";
        QTest::newRow("the others finish first") << "sleep 0.7" << "true" << "Finished";
    }

    void chiefDecidesAndNothingIsLeft() {
        QFETCH(QString, chief);
        QFETCH(QString, others);
        QFETCH(QString, expected);
        const QString folder = m_launches->finish(
            scriptOf(byRole(chief, others), layoutNamed("parameter_server_strategy_1worker_2ps_cpu")));
        QCOMPARE(describe(statusOf(folder)), expected);
        QCOMPARE(processesOfRun(folder), 0);
    }

    void slurmScriptHoldsTheRequestAndNoForeignLine() {
        RunFile file = scriptOf(
            "true",
            layoutNamed("multi_worker_mirrored_2x2_gpu") +
                ", 'target': {'kind': 'slurm', 'host': 'login', 'partition': 'a100', 'nodes': 2, 'cpus': 8, "
                "'memory': '64G', "
                "'time': '1-00', 'account': 'my lab', 'directives': ['#SBATCH --qos high', '--exclusive']}");
        file.set(run_fields::kName, QString("x\nrm -rf y"));
        const QString scripts = sketchScripts(file, {});
        QCOMPARE(scripts.split('\n').filter(QRegularExpression("^#SBATCH ")).join(' ').remove("#SBATCH "),
                 "--output={run_dir}/slurm.log --open-mode=append --partition=a100 --nodes=2 "
                 "--ntasks-per-node=1 --gres=gpu:2 "
                 "--cpus-per-task=8 --mem=64G --time=1-00 --account=\"my lab\" --qos=high --exclusive");
        QVERIFY(!scripts.contains("\nrm -rf"));
    }

    void slurmScriptAddsGpusOnlyWhereTheDirectivesLeaveThemOpen_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("--gpus=a100:8") << "--gres=gpu:a100:4";
        QTest::newRow("--gpus-per-node=2") << "";
        QTest::newRow("--gres=gpu:4") << "--gres=gpu:4";
        QTest::newRow("--gres=scratch:10") << "--gres=gpu:2,scratch:10";
    }

    void slurmScriptAddsGpusOnlyWhereTheDirectivesLeaveThemOpen() {
        QFETCH(QString, expected);
        const QString target = ", 'target': {'kind': 'slurm', 'nodes': 2, 'directives': ['%1']}";
        const QStringList lines =
            sketchScripts(scriptOf("true", layoutNamed("multi_worker_mirrored_2x2_gpu") +
                                               target.arg(QTest::currentDataTag())),
                          {})
                .split('\n')
                .filter("#SBATCH --gres");
        QCOMPARE(lines.value(lines.size() - 1).section(' ', 1), expected);
    }
};

STEPWATCH_SUITE(TestLayouts)
#include "test_layouts.moc"

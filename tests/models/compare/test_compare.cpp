#include "models/compare/chart_plan.h"
#include "models/compare/run_difference.h"
#include "models/compare/run_table_model.h"
#include "models/compare/table_text.h"
#include "models/compare/telling_hparam.h"
#include "models/runs/hparams.h"
#include "models/runs/run_tree_model.h"
#include "models/store/run_builder.h"
#include "models/store/statistic.h"
#include "models/text/json_text.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTranslator>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

/// Gives every text the same translation, so that whatever depends on one shows.
class OneWordLanguage : public QTranslator {
public:
    OneWordLanguage() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        return QByteArrayView(source).contains("%1") ? "word %1" : "word";
    }
};

RunSnapshot launchedWith(const QString& runFile) {
    return {.runFile = std::make_shared<const Json>(*parseJsonText(runFile))};
}

QString outline(const QAbstractItemModel& model, const QModelIndex& parent = {}) {
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        rows << index.data().toString() +
                    (model.hasChildren(index) ? '(' + outline(model, index) + ')' : QString());
    }
    return rows.join(' ');
}

QString cells(const RunTableModel& table) {
    QStringList lines;
    for (int row = -1; row < table.rowCount(); ++row) {
        QStringList line;
        for (int column = 0; column < table.columnCount() && table.columns()[column].id != "duration" &&
                             table.columns()[column].id != "last_point";
             ++column) {
            line << (row < 0 ? table.headerData(column, Qt::Horizontal, Qt::DisplayRole)
                             : table.index(row, column).data())
                        .toString();
        }
        lines << line.join('|');
    }
    return lines.join('\n');
}

} // namespace

class TestCompare : public QObject {
    Q_OBJECT

    void write(const QString& name, const QByteArray& bytes) const {
        appendTo(m_folder->filePath("logs/" + name), bytes);
    }

    void watch(const QString& root = "logs") {
        m_catalog->addRoot(m_folder->filePath(root));
        QTRY_VERIFY_WITH_TIMEOUT(!m_catalog->isLoading(), 20'000);
    }

    /// `run: tag@folder×points …; …`
    QString listed() const {
        QStringList runs;
        for (const ListedRun& row : m_list->rows()) {
            runs << row.name + ':';
            for (const auto& [key, series] : row.run.data->scalars) {
                runs.last() += QString(" %1@%2×%3").arg(key.tag, key.folder).arg(series->size());
            }
        }
        return runs.join("; ");
    }

    static QStringList curves(const ChartPlan& plan, const PlannedChart& chart) {
        QStringList names;
        for (const PlannedCurve& curve : plan.curvesOf(chart)) {
            names << QString("%1/%2×%3")
                         .arg(plan.groups()[curve.group].name, curve.variant)
                         .arg(curve.recipe.members.size());
        }
        return names;
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<RunCatalog> m_catalog;
    std::optional<RunSet> m_list;

private slots:
    void init() {
        m_folder.emplace();
        m_list.emplace(m_catalog.emplace());
    }

    void cleanup() {
        m_list.reset();
        m_catalog.reset();
    }

    void subfoldersFoldUnderTheirParent() {
        write("a/x.tfevents", {});
        write("a/loss_total_train/x.tfevents", scalarRecords("loss/total", 0, 3));
        write("a/acc/val/x.tfevents", scalarRecords("acc", 0, 2));
        write("a/1700000000.5/x.tfevents", hparamsRecord({{"lr", 0.5}}) + scalarRecords("best", 0, 1));
        write("hf/checkpoint-9/trainer_state.json", R"({"log_history": [{"step": 1, "loss": 2}]})");
        write("hf/checkpoint-10/trainer_state.json",
              R"({"log_history": [{"step": 1, "loss": 2}, {"step": 10, "loss": 1}]})");
        write("keras/train/x.tfevents", scalarRecords("loss", 0, 2));
        write("keras/validation/x.tfevents", scalarRecords("loss", 0, 2));
        write("loss_l1/x.tfevents", scalarRecords("loss", 0, 2));
        write("sweep/x.tfevents", {});
        write("sweep/1/x.tfevents", hparamsRecord({{"lr", 1}}) + scalarRecords("best", 0, 1));
        write("sweep/2/x.tfevents", hparamsRecord({{"lr", 2}}) + scalarRecords("best", 0, 1));
        watch();
        QCOMPARE(listed(), "a: best@1700000000.5×1 acc@val×2 loss/total@train×3; hf: loss@checkpoint-10×2; "
                           "keras: loss@train×2 loss@validation×2; "
                           "loss_l1: loss@×2; sweep:; sweep/1: best@×1; sweep/2: best@×1");
        QCOMPARE(m_list->rows().front().run.data->hparams, (QVariantMap{{"lr", 0.5}}));

        const auto unchanged = m_list->rows().front().run.data;
        write(
            "hf/checkpoint-11/trainer_state.json",
            R"({"log_history": [{"step": 1, "loss": 2}, {"step": 10, "loss": 1}, {"step": 11, "loss": 0}]})");
        QTRY_VERIFY_WITH_TIMEOUT(listed().contains("hf: loss@checkpoint-11×3;"), 20'000);
        QCOMPARE(m_list->rows().front().run.data, unchanged);
    }

    void theTreeGrowsAroundItsSelection() {
        RunTreeModel tree(*m_list);
        const QAbstractItemModelTester tester(&tree);
        write("b/version_0/x.tfevents", scalarRecords("x", 0, 2));
        write("c/x.tfevents", scalarRecords("x", 0, 2));
        watch();
        QCOMPARE(outline(tree), "b/version_0 c");
        const QPersistentModelIndex chosen = tree.index(0, 0);
        write("b/version_1/x.tfevents", scalarRecords("x", 0, 2));
        write("../more/a/x.tfevents", scalarRecords("x", 0, 2));
        watch("more");
        QTRY_COMPARE_WITH_TIMEOUT(outline(tree), "logs(b(version_0 version_1) c) more(a)", 20'000);
        QCOMPARE(tree.runAt(chosen)->name, "logs/b/version_0");

        tree.setData(chosen.parent(), Qt::Unchecked, Qt::CheckStateRole);
        QCOMPARE(tree.index(0, 0).data(Qt::CheckStateRole).toInt(), Qt::PartiallyChecked);
        m_list->setChoice(tree.pathAt(chosen), {.alias = "first", .note = "diverged"});
        m_list->setFilter("DIVERG");
        QCOMPARE(outline(tree), "first");
        m_catalog->removeRoot(m_folder->filePath("logs"));
        QVERIFY(!chosen.isValid());
    }

    void chartsAreSplitGroupedAndOrdered() {
        for (const QString run : {"x_1", "x_2", "y_1"}) {
            write(run + "/train/x.tfevents",
                  scalarRecords("loss", 0, 3) + scalarRecords("a/1", 0, 3) + scalarRecords("a/2", 0, 3));
            write(run + "/validation/x.tfevents",
                  scalarRecords("loss", 0, 3) + hparamsRecord({{"seed", run.right(1).toDouble()}}));
        }
        watch();
        m_list->setChoice(m_list->rows().front().run.id, {.alias = "best"});
        ChartPlan plan;
        plan.setRuns(m_list->rows());
        plan.setSettings({.grouping = {Grouping::By::Pattern, "(x)_"}});
        QCOMPARE(curves(plan, plan.chart("loss")),
                 (QStringList{"x/train×2", "x/validation×2", "y_1/train×1", "y_1/validation×1"}));
        plan.setSettings({.splitFolders = true, .grouping = {Grouping::By::Hparams, {}, {"seed"}}});
        QCOMPARE(plan.sections().front().chartIds, (QStringList{"loss\ntrain", "loss\nvalidation"}));
        QCOMPARE(curves(plan, plan.chart("loss\ntrain")), (QStringList{"seed=1/×2", "seed=2/×1"}));
        QCOMPARE(curves(plan, {.lines = {"loss@validation - loss@train"}}),
                 (QStringList{"seed=1/×2", "seed=2/×1"}));
        QCOMPARE(plan.faultOf("loss/2"),
                 "No shown run has the tag “loss/2”. To divide, put spaces around the /.");

        plan.setSettings(
            {.filter = "a/", .grouping = {Grouping::By::Pattern, "(x"}, .pinned = {"gone", "loss"}});
        QVERIFY(plan.groupingError().startsWith("“(x” is not a regular expression"));
        plan.setSettings(plan.withChartMoved("a/1", "a/2"));
        QCOMPARE(plan.sections(), (std::vector<ChartSection>{{"Pinned", {"loss"}}, {"a", {"a/2", "a/1"}}}));
        plan.setSettings(plan.withChartMoved("a/1", "loss"));
        QCOMPARE(plan.sections(), (std::vector<ChartSection>{{"Pinned", {"a/1", "loss"}}, {"a", {"a/2"}}}));
    }

    void theTableHasTheUnionOfKeysAndSorts() {
        write("a/metrics.csv", "step,val_loss\n1,3\n2,0.5\n3,nan\n");
        write("a/hparams.yaml", "lr: 0.1\nbatch: 8\nopt: '=sgd'\n");
        write("b/x.tfevents", hparamsRecord({{"lr", 0.02}, {"batch", 8}}) + scalarRecords("val_loss", 4, 9));
        write("c/x.tfevents", hparamsRecord({{"batch", 8}}) + scalarRecords("other", 0, 2));
        watch();
        RunTableModel table;
        const QAbstractItemModelTester tester(&table);
        table.setRuns(m_list->rows());
        QCOMPARE(cells(table),
                 "Run|min val_loss|at step|lr|opt|batch\na|0.5|2|0.1|=sgd|8\nb|2|4|0.02||8\nc|||||8");
        QVERIFY(table.isBest(table.index(0, 1)) && !table.isBest(table.index(1, 1)));
        QCOMPARE(mostTellingHparam(table, 1), "hparam:lr"); // not one that a single run has
        const QPersistentModelIndex chosen = table.index(0, 0);
        for (const bool descending : {false, true}) {
            table.setSettings({QList<MetricColumn>{{"val_loss"}}, true, "last:val_loss", descending});
            QCOMPARE(cells(table), "Run|last val_loss|lr|opt\nb|4|0.02|\na|nan|0.1|=sgd\nc|||");
        }
        QCOMPARE(table.index(0, table.columnOf("duration")).data(RunTableModel::kValueRole), 4.0);
        table.setRuns({m_list->rows()[2], m_list->rows()[0]});
        QCOMPARE(chosen.data().toString(), "a");
        const QByteArray csv = tableAsCsv(table.content());
        QVERIFY2(csv.contains("\na,NaN,0.1,'=sgd,"), csv.constData());
    }

    void theCsvIsTheSameInEveryLanguage() {
        write("a/metrics.csv", "step,loss\n1,3\n");
        watch();
        std::vector<ListedRun> runs = m_list->rows();
        runs.at(0).run.launched = LaunchedRun{.status = {RunState::Failed, 3}};
        const OneWordLanguage language;
        RunTableModel table;
        table.setRuns(runs);
        QCOMPARE(table.columns().at(0).title, "word");
        QCOMPARE(table.index(0, table.columnOf("state")).data().toString(), "word 3");
        const QByteArray csv = tableAsCsv(table.content());
        QVERIFY2(csv.startsWith("Run,State,min loss") && csv.contains(",Failed (exit 3),3"), csv.constData());
    }

    void onlyAResumeTakesPointsOutOfTheTable() {
        QByteArray batches = "epoch,batch,loss\n";
        QByteArray counter = "epoch,iter,loss\n";
        for (int row = 0; row < 450; ++row) {
            const QByteArray line = QString("%1,%2,%3\n").arg(row / 100).arg(row % 100).arg(row + 1).toUtf8();
            batches += line;
            counter += line;
        }
        write("batches/a.csv", batches);
        write("counter/a.csv", counter);
        write("resumed/a.csv", "step,loss\n1,5\n2,4\n3,0\n4,0\n3,3\n4,2\n");
        write("two/checkpoint-1/a.csv", "step,x\n1,1\n");
        write("two/train.csv", "step,loss\n1,1\n2,0.5\n");
        write("two/val.csv", "step,loss\n1,9\n2,8\n");
        watch();
        RunTableModel table;
        table.setRuns(m_list->rows());
        table.setSettings({QList<MetricColumn>{{"loss", Statistic::Lowest}, {"loss"}, {"loss@val"}}});
        QCOMPARE(cells(table),
                 "Run|min loss|at step|last loss|last "
                 "loss@val\nbatches|1|0|450|\ncounter|1|0|450|\nresumed|2|4|2|\ntwo|0.5|2|0.5|8");
    }

    void statisticsEqualAPlainScanOfWhatStillCounts() {
        QRandomGenerator random(8);
        for (int round = 0; round < 20; ++round) {
            const int crash = random.bounded(100, 4000);
            const int resume = random.bounded(crash);
            SeriesBuilder builder;
            std::vector<double> counted;
            for (int index = 0; index < crash + 1500; ++index) {
                const bool isResumed = index >= crash;
                const double value = random.generateDouble() * (isResumed || index < resume ? 1 : 9) - 0.5;
                builder.add({isResumed ? index - crash + resume : index, 1000.0 + index, value},
                            isResumed ? 1 : 0);
                if (isResumed || index < resume) {
                    counted.push_back(value);
                }
            }
            QCOMPARE(statisticOf(*builder.publish(), Statistic::Lowest), std::ranges::min(counted));
            QCOMPARE(statisticOf(*builder.publish(), Statistic::Highest), std::ranges::max(counted));
            QCOMPARE(statisticOf(*builder.publish(), Statistic::Last), counted.back());
        }
    }

    void aRunFileGivesHyperparameters() {
        const RunSnapshot run = launchedWith(
            R"({"command": ["torchrun", "--standalone", "t.py", "--lr", "3e-4", "--shift", "-1", "--amp",
            "--sizes", "1", "2", "--opt=sgd", "model.depth=12"], "env": {"SEED": "7"}})");
        QCOMPARE(hparamsOf(run), (QVariantMap{{"standalone", true},
                                              {"lr", 3e-4},
                                              {"shift", -1.0},
                                              {"amp", true},
                                              {"sizes", "1 2"},
                                              {"opt", "sgd"},
                                              {"model.depth", 12.0},
                                              {"$SEED", 7.0}}));
    }

    void twoRunsDifferInCommandEnvironmentAndConfigs() {
        const RunSnapshot first =
            launchedWith(R"({"name": "a", "command": ["t", "--lr", "1"], "env": {"A": "1", "B": "2"},
            "hook": {"CollectionConfigurations": [{"CollectionName": "weights"}]}})");
        const RunSnapshot second =
            launchedWith(R"({"name": "b", "command": ["t", "--lr", "2"], "env": {"A": "1"},
            "hook": {"CollectionConfigurations": [{"CollectionName": "losses"}, {"CollectionName": "weights"}]}})");
        QStringList differences;
        for (const Setting& setting : compareRuns(first, second)) {
            if (setting.differs()) {
                differences << QStringList{setting.section, setting.name, setting.values[0].value_or("-"),
                                           setting.values[1].value_or("-")}
                                   .join('|');
            }
        }
        QCOMPARE(
            differences,
            (QStringList{"Hyperparameters|lr|1|2", "Command|command|t --lr 1|t --lr 2", "Environment|B|2|-",
                         "Hook config|CollectionConfigurations.losses.CollectionName|-|losses"}));
    }
};

STEPWATCH_SUITE(TestCompare)
#include "test_compare.moc"

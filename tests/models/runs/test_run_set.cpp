#include "models/runs/run_names.h"
#include "models/runs/run_tree_model.h"
#include "models/store/run_builder.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

class TestRunSet : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }
    void write(const QString& run, int from = 0) const {
        appendTo(path(run + "/a.tfevents"), scalarRecords("loss", from, from + 1));
    }

    void watch(const QString& root) {
        m_catalog->addRoot(path(root));
        BECOMES(m_catalog->isLoading(), false);
    }

    QStringList shown() const {
        QStringList names;
        std::ranges::transform(m_runs->shown(), std::back_inserter(names), &ListedRun::name);
        return names;
    }

    std::optional<QTemporaryDir> m_folder;
    std::optional<RunCatalog> m_catalog;
    std::optional<RunSet> m_runs;

private slots:
    void init() {
        m_folder.emplace();
        m_runs.emplace(m_catalog.emplace());
    }

    void cleanup() {
        m_runs.reset();
        m_catalog.reset();
    }

    void theListKeepsOrderColoursAndChecks() {
        RunTreeModel tree(*m_runs);
        const QAbstractItemModelTester tester(&tree);
        const auto rows = [&] {
            QStringList all;
            for (const ListedRun& row : m_runs->rows()) {
                all << QString("%1 %2%3")
                           .arg(row.name)
                           .arg(*row.choice.colorIndex)
                           .arg(row.isChecked() ? "" : " off");
            }
            return all;
        };
        write("a/logs/run10");
        write("a/logs/run9");
        watch("a/logs");
        QCOMPARE(rows(), (QStringList{"run9 0", "run10 1"}));
        const QPersistentModelIndex chosen = tree.index(1, 0);
        tree.setData(chosen, Qt::Unchecked, Qt::CheckStateRole);

        write("a/logs/run1");
        QDir(path("a/logs/run9")).removeRecursively();
        BECOMES(rows(), (QStringList{"run1 0", "run10 1 off"}));
        write("b/logs/run1");
        watch("b/logs");
        QCOMPARE(rows(), (QStringList{"a/logs/run1 0", "a/logs/run10 1 off", "b/logs/run1 2"}));
        QCOMPARE(tree.runAt(chosen)->name, "a/logs/run10");
    }

    void shownRunsNeedNoTree() {
        for (const QString run : {"adam_1", "adam_2", "sgd_1"}) {
            write("logs/" + run);
        }
        watch("logs");
        m_runs->setChecked({path("logs/adam_2")}, false);
        QCOMPARE(shown(), (QStringList{"adam_1", "sgd_1"}));
        const QSignalSpy checked(&*m_runs, &RunSet::checkedRunsChanged);
        const QSignalSpy showing(&*m_runs, &RunSet::shownRunsChanged);
        m_runs->setFilter("ADAM");
        QCOMPARE(shown(), QStringList{"adam_1"});
        QCOMPARE(showing.size(), 1);

        // Views are spared a run that is not checked.
        write("logs/adam_2", 1);
        BECOMES(m_runs->find(path("logs/adam_2"))->run.data->pointCount(), 2U);
        QCOMPARE(checked.size(), 0);
        QCOMPARE(showing.size(), 1);
    }

    void aRunOfAFileIsOnlyAsFreshAsItsOwnLastPoint() {
        RunBuilder builder;
        builder.namedRun("/logs/db", "ended").scalars({"loss"}).add({}, 0);
        builder.namedRun("/logs/db", "going").scalars({"loss"}).add({}, 0);
        const auto folderAt = [&builder](qint64 modifiedMs) {
            return Run{{.data = builder.publish(), .modifiedMs = modifiedMs}, "/logs"};
        };
        const std::vector<Run> first = runsOf(folderAt(1000));
        builder.namedRun("/logs/db", "going").scalars({"loss"}).add({.step = 1}, 0);
        const std::vector<Run> second = runsOf(folderAt(2000), first);
        QCOMPARE(second.at(0).modifiedMs, 1000);
        QCOMPARE(second.at(1).modifiedMs, 2000);
    }

    void labelsNameRunsAndNeverRepeat() {
        const auto labelled = [](const QString& id, const QString& label, const QString& alias = {}) {
            return ListedRun{.run = {{std::make_shared<RunData>(RunData{.label = label})}, id, {}, "/logs"},
                             .choice = {.alias = alias}};
        };
        std::vector runs{labelled("/logs/db/1", "baseline"), labelled("/logs/db/2", "baseline"),
                         labelled("/logs/db/3", "wide"), labelled("/logs/db/4", ""),
                         labelled("/logs/db/5", "deep", "best")};
        nameRuns(runs, {"/logs"});
        QStringList names;
        std::ranges::transform(runs, std::back_inserter(names), &ListedRun::name);
        QCOMPARE(names, (QStringList{"baseline (db/1)", "baseline (db/2)", "wide", "db/4", "best"}));
        QCOMPARE(runs.back().nameWithoutAlias, "deep");
    }
};

STEPWATCH_SUITE(TestRunSet)
#include "test_run_set.moc"

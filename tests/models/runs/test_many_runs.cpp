#include "models/compare/run_table_model.h"
#include "models/runs/run_tree_model.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

/// With thousands of runs, the window's lists are made on a worker, and most runs sleep.
class TestManyRuns : public QObject {
    Q_OBJECT

    static constexpr int kRuns = 3300;

    QString folderOf(int run) const {
        return m_folder.filePath(QString("group%1/run%2").arg(run % 3).arg(run));
    }

    static QStringList spelled(const RunSet& runs, const RunTreeModel& tree) {
        QStringList lines;
        for (const ListedRun& listed : runs.rows()) {
            lines << QString("%1 %2 %3 %4 %5")
                         .arg(listed.name)
                         .arg(listed.run.data->pointCount())
                         .arg(int(listed.isChecked()))
                         .arg(int(listed.passesFilter))
                         .arg(tree.indexOfRun(listed.run.id).row());
        }
        return lines;
    }

    QTemporaryDir m_folder;

private slots:
    void theWorkerEndsWithWhatIsWorkedOutAtOnce() {
        QMap<QString, int> points;
        const auto addPoint = [&](int run) {
            const int step = points[folderOf(run)]++;
            appendTo(folderOf(run) + "/a.tfevents", scalarRecord("loss", {step, 1, double(run - step)}));
        };
        for (int run = 0; run < kRuns; ++run) {
            addPoint(run);
            addPoint(run);
        }
        RunCatalog catalog;
        catalog.loadInPortions();
        RunSet runs(catalog);
        runs.useWorker();
        const RunTreeModel tree(runs);
        RunTableModel table;
        connect(&runs, &RunSet::shownRunsChanged, &table, [&] {
            std::vector<ListedRun> grown;
            for (const int row : runs.grownRows() != nullptr ? *runs.grownRows() : std::vector<int>()) {
                grown.push_back(runs.rows()[row]);
            }
            grown.empty() ? table.setRuns(runs.shown()) : table.growRuns(grown);
        });
        catalog.addRoot(m_folder.path());
        BECOMES(!catalog.isLoading() && runs.isSettled(), true);
        QCOMPARE(runs.size(), kRuns);

        QRandomGenerator random(4);
        QSet<QString> unchecked;
        for (int turn = 0; turn < 40; ++turn) {
            addPoint(random.bounded(kRuns + (turn % 8 == 0 ? kRuns : 0)));
            if (turn % 7 == 0) {
                unchecked << folderOf(turn);
                runs.setChecked({folderOf(turn)}, false);
                QVERIFY(!runs.isSettled() && !runs.find(folderOf(turn))->isChecked());
            } else if (turn == 20) {
                runs.setFilter("group[01]");
                table.setSettings({.sortColumn = "min:loss"});
            }
            QTest::qWait(random.bounded(60));
        }
        const auto hasAllPoints = [&] {
            return runs.size() == points.size() &&
                   std::ranges::all_of(runs.rows(), [&](const ListedRun& listed) {
                       return std::cmp_equal(listed.run.data->pointCount(), points[listed.run.id]);
                   });
        };
        BECOMES(hasAllPoints() && runs.isSettled() && table.isSettled(), true);

        RunSet atOnce(catalog);
        const RunTreeModel itsTree(atOnce);
        atOnce.setChecked(unchecked, false);
        atOnce.setFilter("group[01]");
        QCOMPARE(spelled(runs, tree), spelled(atOnce, itsTree));
        const TableContent expected =
            TableMaker().make(atOnce.shown(), {.sortColumn = "min:loss"}, {}).content;
        QCOMPARE(table.rowCount(), std::ssize(expected.rows));
        for (int row = 0; row < table.rowCount(); ++row) {
            QCOMPARE(table.rowAt(row).values["min:loss"], expected.rows[row].values["min:loss"]);
        }
    }
};

STEPWATCH_SUITE(TestManyRuns)
#include "test_many_runs.moc"

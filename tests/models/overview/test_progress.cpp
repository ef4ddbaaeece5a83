#include "models/overview/attempt_steps.h"
#include "models/overview/progress.h"
#include "models/runs/run_set.h"
#include "models/store/envelope.h"
#include "models/watch/start_folders.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

namespace {

ListedRun runWith(const QMap<QString, QByteArray>& files) {
    const QTemporaryDir folder;
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        appendTo(folder.filePath(name), bytes);
    }
    RunCatalog catalog;
    const RunSet runs(catalog);
    catalog.setHints({.isReadOnce = true});
    catalog.addRoot(folder.path());
    return QTest::qWaitFor([&] { return !catalog.isLoading() && runs.size() > 0; }) ? runs.rows().front()
                                                                                    : ListedRun();
}

/// At one step a second, up to step 40 at the time 1040.
const QByteArray kFortySteps = scalarRecords("loss", 0, 41);

} // namespace

class TestProgress : public QObject {
    Q_OBJECT

private slots:
    void printedCounts_data() {
        QTest::addColumn<QByteArray>("printed");
        QTest::addColumn<QString>("share");
        const auto row = [](const char* name, const QByteArray& printed, const QString& share) {
            QTest::newRow(name) << printed << share;
        };
        const QByteArray bar =
            " 10%|# | 10/100 [00:01<00:09, 9it/s]\r 40%|## | 40/100 [00:04<00:06, 9it/s]\r";
        row("a bar", bar, "40 %");
        row("with a validation bar inside",
            bar + "\n 50%|# | 2/4 [00:00<00:00, 9it/s]\r100%|# | 4/4 [00:01<00:00, 9it/s]\n", "40 %");
        row("after a download", "Downloading shards:  50%|# | 1/2 [10:00<10:00, 600s/it]\n" + bar, "40 %");
        row("a bar of preparation", "100%|#| 50/50 [00:01<00:00, 9it/s]\nstep 1 loss 2.0\n", "");
        row("only a download", "Map:  50%|# | 1/2 [00:01<00:01, 1it/s]\n", "");
        row("a bar for each of an unknown number of passes", bar + "\n 5%|# | 5/100 [00:00<00:09, 9it/s]\r",
            "");
        row("a bar for each epoch", "Epoch 2/4: 50%|# | 50/100 [00:01<00:01, 9it/s]\r", "37 %");
        row("of an unknown number", "Epoch 0: 50%|# | 50/100 [00:01<00:01, 9it/s]\r", "");
        row("a bar of epochs",
            "Epoch: 30%|# | 3/10 [01:00<02:20, 20s/it]\n 50%|# | 50/100 [00:10<00:10, 9it/s]\r", "30 %");
        row("steps", "step 1,500/6,000 loss 0.5\n", "25 %");
        row("steps that run through the epochs",
            "epoch 1 step 10/100 loss 2.0\nepoch 2 step 60/100 loss 1.0\n", "60 %");
        row("a line after each epoch", "Epoch 1/5 loss 0.9\nEpoch 2/5 loss 0.8\n", "40 %");
        row("counted from zero", "epoch [0/5] loss 0.9\nepoch [1/5] loss 0.8\n", "40 %");
        row("Keras",
            "Epoch 1/2\n10/10 ━━━━ 1s 9ms/step - loss: 1.0\nEpoch 2/2\n 5/10 ━━ 0s 9ms/step - loss: 0.9\n",
            "75 %");
        row("a score", "Test set: accuracy 9800/10000\n", "");
    }

    void printedCounts() {
        QFETCH(QByteArray, printed);
        QFETCH(QString, share);
        const ListedRun run = runWith(
            {{"train.log", printed + "done\n"}, {"events.out.tfevents.1", scalarRecords("other", 0, 1)}});
        QCOMPARE(describeBriefly(progressOf(run, 1e12)), share);
    }

    void totalsAreTriedInOrder_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a state file")
            << "trainer_state.json" << QByteArray(R"({"log_history": [], "max_steps": 80})")
            << "50 % · 40 s left";
        QTest::newRow("a config") << "hparams.yaml" << QByteArray("max_steps: 160\n") << "25 % · 2 min left";
        QTest::newRow("a setting that means something else")
            << "hparams.yaml" << QByteArray("num_steps: 8\n") << "10 % · 6 min left";
        QTest::newRow("epochs, of steps that come too fast")
            << "hparams.yaml" << QByteArray("epochs: 50\n") << "10 % · 6 min left";
    }

    void totalsAreTriedInOrder() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        ListedRun run = runWith({{"events.out.tfevents.1", kFortySteps}, {name, content}});
        run.choice.totalSteps = 400;
        QCOMPARE(describeBriefly(progressOf(run, 1040)), expected);
    }

    void withoutATotalThereIsOnlyTheSpeed() {
        const RunProgress progress = progressOf(runWith({{"events.out.tfevents.1", kFortySteps}}), 1040);
        QVERIFY(!progress.share && !progress.secondsLeft);
        QCOMPARE(progress.stepsPerSecond, 1);
        QCOMPARE(progress.step, 40);
    }

    void aTimeLimitThatComesFirstIsTold() {
        ListedRun run =
            runWith({{"events.out.tfevents.1", kFortySteps}, {"hparams.yaml", "max_steps: 1000\n"}});
        run.run.launched = LaunchedRun{.status = {RunState::Running}, .started = 1000, .deadline = 2001};
        QVERIFY(!progressOf(run, 1040).secondsTooLong);
        run.run.launched.edit().deadline = 1400;
        QCOMPARE(progressOf(run, 1040).secondsTooLong, 600);
        run.run.launched.edit().status.state = RunState::Failed;
        QCOMPARE(describeBriefly(progressOf(run, 1040)), "4 %");
    }

    void attemptsBeginAtTheirFirstPoint() {
        ListedRun run = runWith({{"events.out.tfevents.1", kFortySteps}});
        run.run.launched = LaunchedRun{.attempt = 3, .starts = {{1, 990}, {2, 1019.5}, {3, 2000}}};
        QCOMPARE(attemptStepsOf(run.run, *run.run.data->scalars.front().series),
                 (QMap<int, qint64>{{2, 20}}));
    }

    void aResumedCurveIsOneLine() {
        const ListedRun run = runWith({{"events.out.tfevents.1", kFortySteps},
                                       {"events.out.tfevents.2", scalarRecord("loss", {30, 2000, 1}) +
                                                                     scalarRecord("loss", {31, 2001, 1})}});
        const ScalarSeries& series = *run.run.data->scalars.front().series;
        Pieces current = piecesOf(series);
        QCOMPARE(
            std::erase_if(current, [](const ScalarSeries::Segment& piece) { return piece.isSuperseded; }), 1);
        QCOMPARE(envelopeOf(series, joinedAtResumes(series, current), {0, 40, 100}).lines.size(), 1);
    }

    void foldersOfStartsAreOneUnlessThereAreMoreThanAttempts() {
        StartFolders folders;
        folders.add("runs/Dec31_23-59-00_node1");
        folders.add("runs/Jan01_00-10-00_node2");
        folders.add("fold_1");
        folders.add("fold_2");
        QCOMPARE(folders.shownAs("runs/Jan01_00-10-00_node2"), "runs/Jan01_00-10-00_node2");
        QVERIFY(folders.setAttempts(2));
        QCOMPARE(folders.shownAs("runs/Jan01_00-10-00_node2"), "runs/Dec31_23-59-00_node1");
        QCOMPARE(folders.shownAs("fold_2"), "fold_2");
        QVERIFY(folders.add("runs/Jan01_00-20-00_node2"));
        QCOMPARE(folders.shownAs("runs/Jan01_00-10-00_node2"), "runs/Jan01_00-10-00_node2");
    }
};

STEPWATCH_SUITE(TestProgress)
#include "test_progress.moc"

#include "models/text/config_file.h"
#include "models/workspace/workspace_file.h"
#include "tests/support/event_writer.h"
#include "tests/support/suites.h"

#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

class TestWorkspace : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void version1OpensWholeAndTravelsWithItsLogs() {
        const QString sample = dataPath("workspace/version-1.stepwatch");
        const QString moved = m_folder->filePath("a.stepwatch");
        QVERIFY(QFile::copy(sample, moved));
        const Workspace workspace = loadWorkspace(moved).value();
        QCOMPARE(workspace.roots, (QStringList{m_folder->filePath("logs"), "/data/other"}));
        QCOMPARE(workspace.runs[m_folder->filePath("logs/a")],
                 (RunChoice{false, 3, "#102030", "best", "two\nlines"}));
        QCOMPARE(workspace.metrics.xAxis, XAxis::Metric);
        QCOMPARE(workspace.metrics.grouping,
                 (Grouping{Grouping::By::Hparams, "(.*)_seed", {"lr"}, Band::Deviation}));
        QCOMPARE(workspace.table.metrics->front(), (MetricColumn{"val/acc", Statistic::Highest}));
        // No value in the sample is a default, so one that was not read would come out differently.
        QVERIFY(saveWorkspace(workspace, moved).has_value());
        const Json expected = *loadJson(sample);
        Json saved = *loadJson(moved);
        // Optional, and not in the sample.
        for (const char* key : {"list_findings", "printed_metrics", "figure", "report"}) {
            saved.set(key, {});
        }
        saved.setAt({"media", "shows_source"}, {});
        QCOMPARE(saved, expected);
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const QByteArray start = R"({"workspace_version": 1, )";
        QTest::newRow("newer") << QByteArray(R"({"workspace_version": 2})")
                               << "version 2, which needs a newer Stepwatch";
        QTest::newRow("something else") << QByteArray("[]") << "is not a workspace";
        QTest::newRow("cut") << start << "line 1";
        QTest::newRow("a word") << start + R"("metrics": {"x_axis": "moon"}})"
                                << "/metrics/x_axis should be one of step, ";
        QTest::newRow("a type") << start + R"("roots": ["a", 7]})" << "/roots/1 should be text, but is 7";
        QTest::newRow("a range") << start + R"("runs": {"a": {"color_index": -1}}})"
                                 << "/runs/a/color_index should be a number from 0";
    }

    void mistakesAreNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const QString path = m_folder->filePath("a.stepwatch");
        overwrite(path, text);
        const QString error = loadWorkspace(path).error().message;
        QVERIFY2(error.contains(path) && error.contains(expected), qPrintable(error));
        QVERIFY(!SharedWorkspace(path).save({}));
        QCOMPARE(*readConfigFile(path), text);
    }

    void aDamagedWorkspaceIsMovedAside() {
        const QString path = m_folder->filePath("last.stepwatch");
        overwrite(path, "{cut");
        SharedWorkspace shared(path);
        QCOMPARE(*readConfigFile(shared.load().error().message.section("It is kept as ", 1).chopped(1)),
                 "{cut");
        QVERIFY(shared.save({}));
    }

    void openingAFileLosesNothingThatWasTyped() {
        const Workspace open{
            .patterns = {"a"},
            .corrections = {{"time"}, {{"trl", "loss"}}, "epoch"},
            .runs = {{"/1", {.alias = "mine", .note = "new"}}, {"/2", {.note = "kept, and more"}}},
            .metrics = {.customCharts = {{"c", {"Edited"}}}}};
        const Workspace file{.patterns = {"b"},
                             .runs = {{"/1", {.alias = "theirs", .note = "old"}}, {"/2", {.note = "kept"}}},
                             .metrics = {.customCharts = {{"c", {"First"}}}}};
        Workspace opened = file;
        opened.keepWritingOf(open);
        QCOMPARE(opened.runs["/1"], (RunChoice{.alias = "theirs", .note = "old\nnew\nWas called “mine”."}));
        QCOMPARE(opened.runs["/2"].note, "kept, and more");
        QCOMPARE(opened.metrics.customCharts.values(), (QList<CustomChart>{{"First"}, {"Edited"}}));
        QCOMPARE(opened.patterns, (QStringList{"b", "a"}));
        QCOMPARE(opened.corrections, open.corrections);
        Workspace again = file;
        again.keepWritingOf(opened);
        QCOMPARE(again, opened);
    }

    void twoWindowsKeepEachOthersNotes() {
        const QString path = m_folder->filePath("new/last.stepwatch");
        SharedWorkspace first(path);
        SharedWorkspace second(path);
        Workspace mine{.roots = {"/a"}, .runs = {{"/a/1", {.alias = "one"}}}};
        Workspace theirs{.roots = {"/b"},
                         .runs = {{"/a/1", {.note = "good"}}},
                         .metrics = {.customCharts = {{"c", {"Gap", {"x"}}}}}};
        QVERIFY(first.save(mine) && second.save(theirs));
        QCOMPARE(loadWorkspace(path)->runs["/a/1"], (RunChoice{.alias = "one", .note = "good"}));
        mine.runs["/a/1"].alias.clear();
        QVERIFY(first.save(mine));
        QCOMPARE(loadWorkspace(path)->runs["/a/1"], (RunChoice{.note = "good"}));
        QCOMPARE(loadWorkspace(path)->roots, QStringList{"/a"});
        QCOMPARE(loadWorkspace(path)->metrics.customCharts.size(), 1);
        theirs.metrics.customCharts.clear();
        QVERIFY(second.save(theirs) && first.save(mine));
        QCOMPARE(loadWorkspace(path)->metrics.customCharts.size(), 0);
    }
};

STEPWATCH_SUITE(TestWorkspace)
#include "test_workspace.moc"

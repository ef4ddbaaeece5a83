#include "models/base/home.h"
#include "models/text/stored_file.h"
#include "models/workspace/table_choice_store.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

using namespace stepwatch;
using namespace stepwatch::test;

class TestTableChoices : public QObject {
    Q_OBJECT

    static void writeSweep(const QString& path) { appendTo(path, "tick,note,score\n10,a,0.5\n20,b,0.25\n"); }

private slots:
    void aChoiceInTheWindowHoldsForCommandsAndLaterWindows() {
        WindowDriver window;
        const QString folder = window.path("project");
        writeSweep(folder + "/sweep.csv");
        window.start({folder});
        auto* count = window.find<QToolButton>("unreadFiles");
        EVENTUALLY(count->isVisible());
        QCOMPARE(count->text(), "Files not read: 1");
        count->click();
        auto* files = window.find<QTreeWidget>("listedFiles");
        EVENTUALLY(files->topLevelItemCount() == 1);
        QCOMPARE(files->topLevelItem(0)->text(1), "not read: no column is named like a step");
        auto* columns = window.find<QTreeWidget>("columnRoles");
        QTest::keyClicks(columns->itemWidget(columns->topLevelItem(0), 2), "The step");
        window.find<QPushButton>("readTable")->click();
        EVENTUALLY(files->topLevelItem(0)->text(1).startsWith("read by “tick”"));
        QVERIFY(!count->isVisible());
        EVENTUALLY(window.charts() == QStringList{"score"});
        QVERIFY(call({"export", folder}).out.contains("score,20,"));

        window.quit();
        window.start({folder});
        EVENTUALLY(window.charts() == QStringList{"score"});
        window.trigger("listFiles");
        EVENTUALLY(window.find<QPushButton>("forgetTable")->isEnabled());
        window.find<QPushButton>("forgetTable")->click();
        EVENTUALLY(window.find<QToolButton>("unreadFiles")->isVisible());
    }

    void theCommandChoosesAndForgets() {
        const WindowDriver window;
        const QString table = window.path("project/sweep.csv");
        writeSweep(table);
        QVERIFY(call({"inspect", window.path("project")})
                    .out.contains("sweep.csv: not read: no column is named like a step"));
        const Outcome mistyped = call({"table", table, "--step", "tock"});
        QCOMPARE(mistyped.status, 1);
        QVERIFY2(mistyped.err.contains("no column “tock”. It has: tick, note, score"),
                 qPrintable(mistyped.err));
        QVERIFY(!QFile::exists(home::tablesFile()));
        QCOMPARE(call({"table", table, "--step", "tick", "--namesakes"}).status, 0);
        writeSweep(window.path("other/sweep.csv"));
        QVERIFY(call({"export", window.path("other")}).out.contains("score,20,"));
        QCOMPARE(call({"table", table, "--forget"}).status, 1);
        QCOMPARE(call({"table", table, "--forget", "--namesakes"}).status, 0);
        QVERIFY(!call({"export", window.path("other")}).out.contains("score"));
    }

    void storedChoicesOpenAndOthersAreLeftAlone() {
        const WindowDriver window;
        QVERIFY(writeFile(home::tablesFile(), contentOf(dataPath("workspace/version-1.tables.json"))));
        const TableChoice sweep{{{"width", ColumnRole::Runs},
                                 {"comment", ColumnRole::Unread},
                                 {"tick", ColumnRole::Step},
                                 {"part", ColumnRole::Split},
                                 {"what", ColumnRole::Names},
                                 {"round", ColumnRole::Metric}}};
        QCOMPARE(loadTableChoices().value(),
                 (TableChoices{{"*/sweep.csv", sweep}, {"/data/curves", {.countsRows = true}}}));
        for (const QByteArray& other : {QByteArray(R"({"version": 2})"), QByteArray("{broken")}) {
            QVERIFY(writeFile(home::tablesFile(), other));
            QVERIFY(storeTableChoice("/a.csv", TableChoice()).error().message.contains("tables.json"));
            QCOMPARE(contentOf(home::tablesFile()), other);
        }
    }
};

STEPWATCH_SUITE(TestTableChoices)
#include "test_table_choices.moc"

#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/program.h"
#include "tests/support/suites.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace stepwatch;
using namespace stepwatch::test;

class TestDataCommands : public QObject {
    Q_OBJECT

    QString path(const QString& relative) const { return m_folder->filePath(relative); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void inspectCountsAndWarns() {
        appendTo(path("a/x.tfevents"), scalarRecords("loss", 0, 3) + scalarRecords("accuracy", 0, 2));
        appendTo(path("b/x.tfevents"), QByteArray(20, '?') + scalarRecords("loss", 0, 1));
        const Outcome outcome = call({"inspect", m_folder->path(), "--json"});
        QCOMPARE(outcome.status, 0);
        const QJsonObject report = QJsonDocument::fromJson(outcome.out.toUtf8()).object();
        QCOMPARE(report["runs"], 2);
        QCOMPARE(report["series"], 3);
        QCOMPARE(report["points"], 6);
        QVERIFY(
            report["warnings"][0].toString().startsWith(path("b/x.tfevents") + " is damaged at offset 0"));
        QVERIFY(outcome.err.contains(report["warnings"][0].toString()));
    }

    void subcommandsWorkWithoutTheWindowsModule() {
        appendTo(path("logs/x.tfevents"), scalarRecords("loss", 0, 3));
        const QStringList alone{"sh", "-c", R"(cp "$1" "$0" && shift && exec "$0" "$@")", path("alone")};
        QVERIFY(call({"inspect", path("logs")}, alone).out.contains("points 3"));
        QVERIFY(call({"--help"}, alone).out.contains("export"));
        const Outcome window = call({path("logs")}, alone);
        QCOMPARE(window.status, 1);
        QVERIFY(window.err.contains("window.so") && window.err.contains("stepwatch diagnose"));
        const Outcome libraries = call({}, {"ldd"});
        QVERIFY(libraries.out.contains("libQt6Core") && !libraries.out.contains("libQt6Gui"));
    }

    void exportsExactNumbersInOrder() {
        const double infinity = std::numeric_limits<double>::infinity();
        appendTo(path("x.tfevents"), scalarRecord("a\"\n", {(1LL << 53) + 1, 1.7e9, -infinity}) +
                                         scalarRecord("a\"\n", {-5, 2.5, 0.1}) +
                                         scalarRecord("a\"\n", {-5, 1.5, infinity * 0}));
        // In raw strings, these escaped quotes would make moc overlook the next test.
        QCOMPARE(call({"export", m_folder->path(), "--format", "jsonl"}).out.split('\n'),
                 (QStringList{
                     "{\"run\":\".\",\"tag\":\"a\\\"\\n\",\"step\":-5,\"wall_time\":1.5,\"value\":\"NaN\"}",
                     "{\"run\":\".\",\"tag\":\"a\\\"\\n\",\"step\":-5,\"wall_time\":2.5,\"value\":0."
                     "10000000149011612}",
                     "{\"run\":\".\",\"tag\":\"a\\\"\\n\",\"step\":9007199254740993,\"wall_time\":1700000000,"
                     "\"value\":\"-Infinity\"}"}));
    }

    void csvKeepsNamesAsText() {
        appendTo(path("@run/x.tfevents"),
                 scalarRecord("=SUM(1,\"2\")", {1, 2, -3}) + scalarRecord("other", {1, 2, 3}));
        appendTo(path("@run/events/000000000004/000000000004_worker_1.tfevents"),
                 tensorRecord("SUM", 4, {}, {7}));
        appendTo(path("second/x.tfevents"), scalarRecord("SUM", {1, 2, 3}));
        QStringList lines =
            call({"export", m_folder->path(), "--run", "run$", "--tag", "SUM"}).out.split('\n');
        QCOMPARE(lines.takeFirst(),
                 "run,tag,step,wall_time,value,mode,mode_step,worker,folder,file,train_step");
        lines.sort();
        QCOMPARE(lines, (QStringList{"'@run,\"'=SUM(1,\"\"2\"\")\",1,2,-3,,,,,,",
                                     "'@run,SUM,4,1004,7,TRAIN,4,worker_1,,,"}));
    }

    void followPrintsEachPointOnceThroughRewrites() {
        const QString log = path("x.tfevents");
        appendTo(log, scalarRecords("loss", 0, 2));
        Program process({"export", m_folder->path(), "--follow"});
        QString steps;
        const auto printed = [&] {
            while (process.canReadLine()) {
                steps += process.readLine().split(',').value(2) + ' ';
            }
            return steps;
        };
        QTRY_COMPARE_WITH_TIMEOUT(printed(), "step 0 1 ", 30'000);
        appendTo(log, scalarRecords("loss", 2, 3));
        QTRY_COMPARE_WITH_TIMEOUT(printed(), "step 0 1 2 ", 30'000);
        overwrite(log, scalarRecords("loss", 9, 10));
        QTRY_COMPARE_WITH_TIMEOUT(printed(), "step 0 1 2 9 ", 30'000);
        QFile::remove(log);
        appendTo(path("y.tfevents"), scalarRecords("loss", 0, 4));
        QTRY_COMPARE_WITH_TIMEOUT(printed(), "step 0 1 2 9 3 ", 30'000);
    }

    void followPrintsOnlyEndedLinesOfALiveFile() {
        appendTo(path("old.csv"), "step,old\n1,7");
        QFile old(path("old.csv"));
        QVERIFY(old.open(QIODevice::Append) &&
                old.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        appendTo(path("metrics.csv"), "step,loss\n2,5\n3,2.3");
        Program process({"export", m_folder->path(), "--follow"});
        QString values;
        const auto printed = [&] {
            while (process.canReadLine()) {
                values += process.readLine().split(',').value(4) + ' ';
            }
            return values;
        };
        QTRY_COMPARE_WITH_TIMEOUT(printed(), "value 5 7 ", 30'000);
        appendTo(path("metrics.csv"), "e-05\n4,1");
        QTRY_COMPARE_WITH_TIMEOUT(printed(), "value 5 7 2.3e-05 ", 30'000);
        QTest::qWait(2000); // after which a line that seems whole would otherwise count
        appendTo(path("metrics.csv"), "5\n");
        QTRY_COMPARE_WITH_TIMEOUT(printed(), "value 5 7 2.3e-05 15 ", 30'000);
    }

    void refuses_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        QTest::newRow("missing") << QStringList{"inspect", "DIR/nope"} << 1 << "DIR/nope does not exist";
        QTest::newRow("not a log") << QStringList{"export", "DIR/notes.md"} << 1 << "DIR/notes.md is neither";
        QTest::newRow("empty path") << QStringList{"export", ""} << 1 << "path is empty";
        QTest::newRow("no path") << QStringList{"export"} << 2 << "PATH";
        QTest::newRow("unknown kind") << QStringList{"export", "DIR", "--what", "sounds"} << 2 << "sounds";
        QTest::newRow("bad pattern") << QStringList{"export", "DIR", "--tag", "("} << 2 << "--tag";
        QTest::newRow("bad size") << QStringList{"screenshot", "DIR", "--out", "DIR/a.png", "--size", "big"}
                                  << 2 << "big";
        QTest::newRow("unwritable image")
            << QStringList{"screenshot", "DIR", "--out", "DIR/no/a.png"} << 1 << "DIR/no/a.png";
        QTest::newRow("no display") << QStringList{"--demo"} << 1 << "stepwatch inspect";
    }

    void refuses() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        appendTo(path("notes.md"), "hello");
        const Outcome outcome = call(arguments.replaceInStrings("DIR", m_folder->path()));
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(message.replace("DIR", m_folder->path())), qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
    }

    void screenshotLeavesSshTheUsersVariables() {
        appendTo(path("bin/ssh"), "#!/bin/sh\nenv >\"$0.env\"\nexit 255\n");
        QVERIFY(QFile::setPermissions(path("bin/ssh"), QFile::ReadOwner | QFile::ExeOwner));
        call({"screenshot", "box:/logs", "--out", path("a.png")},
             {"env", "QT_QPA_PLATFORMTHEME=theirs", "PATH=" + path("bin:") + qEnvironmentVariable("PATH")});
        const QByteArray variables = contentOf(path("bin/ssh.env"));
        QVERIFY(variables.contains("QT_QPA_PLATFORMTHEME=theirs\n"));
        QVERIFY(!variables.contains("QT_QPA_PLATFORM="));
    }

    void screenshotShowsTheData_data() {
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("theme");
        QTest::newRow("metrics") << "metrics" << "light";
        QTest::newRow("tensors") << "tensors" << "dark";
    }

    void screenshotShowsTheData() {
        QFETCH(QString, view);
        QFETCH(QString, theme);
        QCOMPARE(call({"screenshot", dataPath("logs/smdebug-two-workers"), "--out", path("a.png"), "--size",
                       "900x600", "--view", view, "--theme", theme})
                     .status,
                 0);
        const QImage image(path("a.png"));
        QCOMPARE(image.size(), QSize(900, 600));
        QCOMPARE(image.pixelColor(20, 500).lightness() < 128, theme == "dark");
        int inRunColor = 0;
        for (int x = 520; x < 880; ++x) {
            for (int y = 220; y < 480; ++y) {
                inRunColor += image.pixelColor(x, y).blue() - image.pixelColor(x, y).red() > 100 ? 1 : 0;
            }
        }
        QVERIFY(inRunColor > 100);
    }
};

STEPWATCH_SUITE(TestDataCommands)
#include "test_data_commands.moc"

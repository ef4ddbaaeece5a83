#include "models/base/home.h"
#include "models/launch/launcher.h"
#include "models/performance/timeline.h"
#include "models/sources/local/local_source.h"
#include "tests/support/configs.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"
#include "tests/support/window_driver.h"
#include "widgets/benchmarks/benchmarks_view.h"
#include "widgets/common/reading_bar.h"
#include "widgets/runs/run_panel.h"
#include "widgets/shell/task_progress.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>
#include <QTreeView>

using namespace stepwatch;
using namespace stepwatch::test;

class TestCancelling : public QObject {
    Q_OBJECT

    void cancelWhatShowsProgress() const {
        for (const TaskProgress* progress : (*m_window)->findChildren<TaskProgress*>()) {
            if (progress->isVisible()) {
                progress->findChild<QToolButton*>()->click();
            }
        }
    }

    std::optional<WindowDriver> m_window;

private slots:
    void init() { m_window.emplace(); }

    void cleanup() { m_window.reset(); }

    void cancelsLoading() {
        for (const QString name : {"loaded", "loading"}) {
            appendTo(m_window->path(name + "/a.tfevents"), scalarRecords("loss", 0, 50));
        }
        m_window->start({m_window->path("loaded")});
        (*m_window)->openPath(m_window->path("loading"));
        cancelWhatShowsProgress();
        QCOMPARE((*m_window)->catalog().openedRoots(), QStringList{m_window->path("loaded")});
    }

    void cancelsTheRestOfABulkAction() {
        Launches launches;
        QSet<QString> runs;
        for (int count = 0; count < 3; ++count) {
            runs << launches.finish(scriptOf("true"));
        }
        m_window->start();
        m_window->find<RunPanel>()->select(runs);
        m_window->trigger("deleteRun");
        m_window->answer(QMessageBox::AcceptRole);
        cancelWhatShowsProgress();
        EVENTUALLY((*m_window)->statusBar()->currentMessage().startsWith("Deleted"));
        QCOMPARE(std::ranges::count_if(runs, [](const QString& run) { return QFile::exists(run); }), 2);
    }

    void takesBackALaunchThatWasCancelled() {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(launchUnlessStopped(scriptOf("true"), stop.get_token()).error().message,
                 "The launch was cancelled.");
        QVERIFY(QDir(home::runsFolder()).isEmpty());
    }

    void aReadingBarCountsDown() {
        ReadingBar bar;
        bar.follow(4, [](qint64 rest) { return QString("%1 left").arg(rest); });
        *bar.counter() = 3;
        BECOMES(bar.findChild<QLabel*>()->text(), QString("1 left"));
        const auto* progress = bar.findChild<QProgressBar*>();
        QCOMPARE(4 * progress->value(), 3 * progress->maximum());
    }

    void tracesThatWereReadOutliveAStop() {
        const QByteArray text = R"([{"ph": "X", "name": "a", "ts": 1, "dur": 5}])";
        std::vector<Document> documents;
        for (const QString name : {"new.json", "known.json"}) {
            appendTo(m_window->path(name), text);
            documents.push_back({Document::Kind::Trace, m_window->path(name), text.size()});
        }
        TraceCache cache;
        const TracePtr known = cache.read(LocalSource(), {documents.back()}, {}).back();
        std::stop_source stop;
        stop.request_stop();
        cache.read(LocalSource(), documents, stop.get_token());
        std::atomic<qint64> bytesRead;
        const std::vector<TracePtr> traces = cache.read(LocalSource(), documents, {}, &bytesRead);
        QVERIFY(traces.front()->problem.isEmpty() && traces.back() == known);
        QCOMPARE(bytesRead.load(), 2 * text.size());
    }

    void anUncheckedBenchmarkLeavesThoughReadingIsStopped() {
        for (const QString run : {"a", "b"}) {
            appendTo(m_window->path("logs/" + run + "/1/perfzero_summary.json"),
                     R"({"benchmark_result": {"succeeded": true}})");
        }
        m_window->start({m_window->path("logs")});
        m_window->showView("benchmarks");
        m_window->settle();
        const QAbstractItemModel& rows = *m_window->find<QTreeView>("benchmarkResults")->model();
        QCOMPARE(rows.rowCount(), 2);
        m_window->find<ReadingBar>("benchmarkReading")->findChild<QPushButton*>()->click();
        emit m_window->find<BenchmarksView>()->showOnlyRequested({m_window->path("logs/b")});
        QCOMPARE(rows.rowCount(), 1);
        QCOMPARE(rows.index(0, 0).data(), "b");
    }

    void stopsAndTakesUpReading_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("bar");
        QTest::addColumn<QString>("table");
        QTest::newRow("a trace") << "trace.json" << "[{'ph': 'X', 'name': 'a', 'ts': 1, 'dur': 5}]"
                                 << "profile" << "traceReading" << "spanTotals";
        QTest::newRow("a Python profile")
            << "python_stats.json" << "{'root_frame': {'function': 'main', 'time': 3}}" << "profile"
            << "pythonReading" << "functions";
        QTest::newRow("benchmarks") << "1/perfzero_summary.json"
                                    << "{'benchmark_result': {'succeeded': true}}" << "benchmarks"
                                    << "benchmarkReading" << "benchmarkResults";
    }

    void stopsAndTakesUpReading() {
        QFETCH(QString, file);
        QFETCH(QString, content);
        QFETCH(QString, view);
        QFETCH(QString, bar);
        QFETCH(QString, table);
        appendTo(m_window->path("logs/" + file), requoted(content).toUtf8());
        m_window->start({m_window->path("logs")});
        m_window->showView(view);
        auto* button = m_window->find<ReadingBar>(bar)->findChild<QPushButton*>();
        const QAbstractItemModel& rows = *m_window->find<QTreeView>(table)->model();
        button->click(); // before the event loop has turned, so before anything is delivered
        m_window->settle();
        QVERIFY(button->isVisible());
        QCOMPARE(rows.rowCount(), 0);
        button->click();
        m_window->settle();
        QVERIFY(!button->isVisible());
        QCOMPARE(rows.rowCount(), 1);
    }
};

STEPWATCH_SUITE(TestCancelling)
#include "test_cancelling.moc"

#include "models/base/background_task.h"
#include "models/base/turn_timer.h"
#include "tests/support/processes.h"
#include "tests/support/suites.h"

#include <QAbstractEventDispatcher>
#include <QSemaphore>
#include <QThread>

using namespace stepwatch;
using namespace stepwatch::test;

class TestBackgroundTask : public QObject {
    Q_OBJECT

    /// Work that has begun and stands still until `m_gate` is released. It notes whether it was told to stop.
    void hold(BackgroundTask<int>& task) {
        task.update([this](const std::stop_token& stop) {
            m_begun.release();
            m_gate.acquire();
            m_wasStopped = stop.stop_requested();
            return 1;
        });
        m_begun.acquire();
    }

    std::function<void(const int&)> collect() {
        return [this](int value) { m_results << value; };
    }

    QSemaphore m_begun;
    QSemaphore m_gate;
    std::atomic<bool> m_wasStopped = false;
    QList<int> m_results;

private slots:
    void init() {
        m_results.clear();
        m_wasStopped = false;
    }

    void anUpdateLetsRunningWorkEndAndReplacesWaitingWork() {
        BackgroundTask<int> task(collect());
        hold(task);
        task.update([] { return 2; });
        task.update([] { return 3; });
        m_gate.release();
        BECOMES(task.isBusy(), false);
        QCOMPARE(m_results, (QList{1, 3}));
        QVERIFY(!m_wasStopped);
    }

    void aRestartStopsRunningWorkAndDropsItsResult() {
        BackgroundTask<int> task(collect());
        hold(task);
        task.restart([](const std::stop_token& stop) { return stop.stop_requested() ? -1 : 2; });
        m_gate.release();
        BECOMES(task.isBusy(), false);
        QCOMPARE(m_results, QList{2});
        QVERIFY(m_wasStopped);
    }

    void nothingArrivesAfterTheTaskIsGone() {
        {
            BackgroundTask<int> task(collect());
            hold(task);
        }
        m_gate.release();
        waitingPool().waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(m_wasStopped && m_results.isEmpty());
    }

    void aRestHoldsUpdatesBackButNotARestart() {
        BackgroundTask<int> task(collect(), {.rest = std::chrono::hours(1)});
        task.update([] { return 1; });
        BECOMES(m_results, QList{1});
        task.update([] { return 2; });
        waitingPool().waitForDone();
        QCoreApplication::processEvents();
        QVERIFY(task.isBusy());
        task.restart([] { return 3; });
        BECOMES(m_results, (QList{1, 3}));
    }

    void longWorkOfTwoTimersTakesTwoTurns() {
        int turn = 0;
        const QObject listener;
        connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &listener,
                [&turn] { ++turn; });
        QList<int> turns;
        const auto work = [&] {
            turns << turn;
            QThread::msleep(20);
        };
        TurnTimer first(work);
        TurnTimer second(work);
        first.start();
        second.start();
        BECOMES(turns.size(), 2);
        QVERIFY(turns[0] < turns[1]);
    }
};

STEPWATCH_SUITE(TestBackgroundTask)
#include "test_background_task.moc"

#include "models/base/background.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <atomic>

namespace stepwatch {
namespace {

constexpr int kMostThreads = 64;
/// Enough for a stop to pass its usual grace period and kill what is left.
constexpr int kPatienceAtExitMs = 8000;

/// In place of QtConcurrent::run, whose way to a pool's thread and back leads only through Qt's own locks.
/// The thread sanitizer cannot see those, and would take all that the work reads and returns for a race.
class PoolTask : public QRunnable {
public:
    PoolTask(std::function<void()> work, QFutureWatcher<void>& watcher) : m_work(std::move(work)) {
        m_promise.start();
        watcher.setFuture(m_promise.future());
        handOver();
    }

    /// Orders what this thread has done before what the next caller does.
    static void handOver() {
        static std::atomic<unsigned> handovers = 0;
        ++handovers;
    }

    void run() override {
        handOver();
        m_work();
        handOver();
        m_promise.finish();
    }

private:
    std::function<void()> m_work;
    QPromise<void> m_promise;
};

} // namespace

QThreadPool& waitingPool() {
    // Never destroyed, since that would wait for a hung thread for ever.
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool;
        created->setMaxThreadCount(kMostThreads);
        qAddPostRoutine([] { waitingPool().waitForDone(kPatienceAtExitMs); });
        return created;
    }();
    return *pool;
}

void runInPool(QThreadPool& pool, QObject* owner, std::function<void()> work, std::function<void()> done) {
    auto* watcher = new QFutureWatcher<void>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        PoolTask::handOver();
        done();
    });
    pool.start(new PoolTask(std::move(work), *watcher));
}

} // namespace stepwatch

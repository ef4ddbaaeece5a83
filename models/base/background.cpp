#include "models/base/background.h"

#include "models/base/hand_over.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace stepwatch {
namespace {

constexpr int kMostThreads = 64;
/// Enough for a stop to pass its usual grace period and kill what is left.
constexpr int kPatienceAtExitMs = 8000;

/// In place of QtConcurrent::run, which leaves no place for handOver().
class PoolTask : public QRunnable {
public:
    PoolTask(std::function<void()> work, QFutureWatcher<void>& watcher) : m_work(std::move(work)) {
        m_promise.start();
        watcher.setFuture(m_promise.future());
        handOver();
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
        handOver();
        done();
    });
    pool.start(new PoolTask(std::move(work), *watcher));
}

} // namespace stepwatch

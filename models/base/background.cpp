#include "models/base/background.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace stepwatch {
namespace {

constexpr int kMostThreads = 64;
/// Enough for a stop to pass its usual grace period and kill what is left.
constexpr int kPatienceAtExitMs = 8000;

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
        watcher->waitForFinished(); // throws what `work` threw
        done();
    });
    watcher->setFuture(QtConcurrent::run(&pool, std::move(work)));
}

} // namespace stepwatch

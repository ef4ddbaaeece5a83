#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace stepwatch {

/// Runs `work` on a worker, then hands its result to `done` on the thread of `owner`, unless that is gone by
/// then. `work` must capture copies, never `this`.
template <class Work, class Done>
void runInBackground(QObject* owner, Work work, Done done) {
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(std::move(work)));
}

} // namespace stepwatch

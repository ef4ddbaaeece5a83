#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace stepwatch {

/// It leaves a core to the window.
QThreadPool& drawingPool();

/// One piece of a chart's drawing at a time, on a worker. Unlike NewestTask it hands in results that are
/// already out of date, since a chart that changes all the time would else never be drawn.
template <class Value>
class DrawingTask {
public:
    explicit DrawingTask(std::function<void(const Value&)> done) {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher,
                         [this, done = std::move(done)] {
                             if (m_isBusy && !m_watcher.isCanceled()) {
                                 const Value value = m_watcher.future().takeResult();
                                 m_isBusy = false;
                                 done(value);
                             }
                         });
    }

    /// Only while it is not busy. `work` must capture copies.
    void start(std::function<Value()> work) {
        m_isBusy = true;
        m_watcher.setFuture(QtConcurrent::run(&drawingPool(), std::move(work)));
    }

    /// Work that has not begun costs nothing, as for a chart that was scrolled past.
    void cancel() {
        if (std::exchange(m_isBusy, false)) {
            m_watcher.cancel();
        }
    }

    bool isBusy() const { return m_isBusy; }

private:
    QFutureWatcher<Value> m_watcher;
    bool m_isBusy = false;
};

} // namespace stepwatch

#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>

namespace stepwatch {

/// For work that waits on a disk or a process. It has threads to spare, so that a hung mount or a slow stop
/// holds up nothing else, and the exit waits for it only so long.
QThreadPool& waitingPool();

/// Runs `work` on a worker, then hands its result to `done` on the thread of `owner`, unless that is gone by
/// then. `work` must capture copies, never `this`.
template <class Work, class Done>
void runInBackground(QObject* owner, Work work, Done done) {
    auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(QtConcurrent::run(&waitingPool(), std::move(work)));
}

/// Background work of which only the newest request matters. One runs at a time, and a result is dropped if
/// another was asked for meanwhile. It must live as long as `owner`.
template <class Value>
class NewestTask {
public:
    NewestTask(QObject* owner, std::function<void(const Value&)> done)
        : m_owner(owner), m_done(std::move(done)) {}

    void request(std::function<Value()> work) {
        m_waiting = std::move(work);
        m_isWanted = false;
        if (!m_isRunning) {
            startWaiting();
        }
    }

    void cancel() {
        m_waiting = nullptr;
        m_isWanted = false;
    }

    bool isBusy() const { return m_isRunning; }

private:
    void startWaiting() {
        m_isRunning = m_isWanted = true;
        runInBackground(m_owner, std::exchange(m_waiting, nullptr), [this](const Value& value) {
            m_isRunning = false;
            if (m_waiting) {
                startWaiting();
            } else if (m_isWanted) {
                m_done(value);
            }
        });
    }

    QObject* m_owner;
    std::function<void(const Value&)> m_done;
    std::function<Value()> m_waiting;
    bool m_isRunning = false;
    bool m_isWanted = false;
};

} // namespace stepwatch

#pragma once

#include "models/base/background.h"

#include <QTimer>

#include <chrono>
#include <stop_token>

namespace stepwatch {

struct TaskOptions {
    QThreadPool* pool = &waitingPool();
    /// How long the task rests after each result, unless it is cancelled.
    std::chrono::milliseconds rest{0};
};

/// For the task of a view that follows growing data, which would otherwise keep a core busy.
inline constexpr std::chrono::milliseconds kRestWhileFollowing{500};

/// Work that a widget or a model asks for again and again. One piece runs at a time, and only the newest
/// request waits behind it. Results arrive on the thread that made the task, and never after it is gone.
///
/// Work must capture copies, never `this`. If it takes a `std::stop_token`, that tells it when its result is
/// no longer wanted.
template <class Value>
class BackgroundTask {
public:
    explicit BackgroundTask(std::function<void(const Value&)> done, TaskOptions options = {})
        : m_done(std::move(done)), m_pool(*options.pool) {
        m_rest.setSingleShot(true);
        m_rest.setInterval(options.rest);
        QObject::connect(&m_rest, &QTimer::timeout, &m_rest, [this] { startWaiting(); });
    }
    ~BackgroundTask() { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(BackgroundTask)

    /// For another subject: what is under way is stopped, and its result is dropped.
    template <class Work>
    void restart(Work work) {
        cancel();
        update(std::move(work));
    }

    /// For newer data on the same subject: what is under way is still delivered, so that a steady stream of
    /// requests cannot starve the view.
    template <class Work>
    void update(Work work) {
        if constexpr (std::is_invocable_v<Work, const std::stop_token&>) {
            m_waiting = std::move(work);
        } else {
            m_waiting = [work = std::move(work)](const std::stop_token&) { return work(); };
        }
        startWaiting();
    }

    void cancel() {
        if (std::exchange(m_isWanted, false)) {
            std::exchange(m_stop, {}).request_stop();
        }
        m_waiting = nullptr;
        m_rest.stop();
    }

    /// Whether a result is still to come.
    bool isBusy() const { return m_isWanted || m_waiting; }

private:
    void startWaiting() {
        if (m_isRunning || m_rest.isActive() || !m_waiting) {
            return;
        }
        m_isRunning = m_isWanted = true;
        const auto result = std::make_shared<std::optional<Value>>();
        runInPool(
            m_pool, &m_rest,
            [result, work = std::exchange(m_waiting, nullptr), stop = m_stop.get_token()] {
                if (!stop.stop_requested()) {
                    result->emplace(work(stop));
                }
            },
            [this, result] { finish(*result); });
    }

    void finish(const std::optional<Value>& result) {
        m_isRunning = false;
        const bool isWanted = std::exchange(m_isWanted, false);
        if (isWanted && m_rest.interval() > 0) {
            m_rest.start();
        }
        startWaiting();
        if (isWanted) {
            m_done(*result);
        }
    }

    std::function<void(const Value&)> m_done;
    QThreadPool& m_pool;
    std::function<Value(const std::stop_token&)> m_waiting;
    std::stop_source m_stop;
    /// Results are delivered to it, so they end with the task.
    QTimer m_rest;
    bool m_isRunning = false;
    /// What is running has not been cancelled.
    bool m_isWanted = false;
};

} // namespace stepwatch

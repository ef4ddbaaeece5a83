#pragma once

#include "models/base/background.h"

#include <QTimer>

#include <stop_token>

namespace stepwatch {

/// Background work on data that keeps growing. Unlike NewestTask it delivers every result, so a steady stream
/// of requests cannot starve it, and it rests between turns.
template <class Value>
class SteadyTask {
public:
    SteadyTask(QObject* owner, std::function<void(const Value&)> done)
        : m_owner(owner), m_done(std::move(done)) {
        m_rest.setSingleShot(true);
        m_rest.setInterval(500);
        QObject::connect(&m_rest, &QTimer::timeout, owner, [this] { startWaiting(); });
    }

    ~SteadyTask() { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(SteadyTask)

    void request(std::function<Value(const std::stop_token&)> work) {
        m_waiting = std::move(work);
        startWaiting();
    }

    /// For another subject: what is under way is stopped, and not delivered.
    void cancel() {
        std::exchange(m_stop, {}).request_stop();
        m_waiting = nullptr;
        m_rest.stop();
    }

    bool isBusy() const { return m_isRunning || m_waiting; }

private:
    void startWaiting() {
        if (m_isRunning || m_rest.isActive() || !m_waiting) {
            return;
        }
        m_isRunning = true;
        const std::stop_token stop = m_stop.get_token();
        runInBackground(
            m_owner, [work = std::exchange(m_waiting, nullptr), stop] { return work(stop); },
            [this, stop](const Value& value) {
                m_isRunning = false;
                if (stop.stop_requested()) {
                    startWaiting();
                } else {
                    m_rest.start();
                    m_done(value);
                }
            });
    }

    QObject* m_owner;
    std::function<void(const Value&)> m_done;
    std::function<Value(const std::stop_token&)> m_waiting;
    std::stop_source m_stop;
    QTimer m_rest;
    bool m_isRunning = false;
};

} // namespace stepwatch

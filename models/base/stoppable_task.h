#pragma once

#include "models/base/background.h"

#include <stop_token>

namespace stepwatch {

/// A NewestTask whose work is told to stop as soon as its result is no longer wanted.
template <class Value>
class StoppableTask {
public:
    StoppableTask(QObject* owner, std::function<void(const Value&)> done) : m_task(owner, std::move(done)) {}
    ~StoppableTask() { m_stop.request_stop(); }
    Q_DISABLE_COPY_MOVE(StoppableTask)

    void request(std::function<Value(const std::stop_token&)> work) {
        cancel();
        m_task.request([work = std::move(work), stop = m_stop.get_token()] { return work(stop); });
    }

    void cancel() {
        std::exchange(m_stop, {}).request_stop();
        m_task.cancel();
    }

    bool isBusy() const { return m_task.isBusy(); }

private:
    NewestTask<Value> m_task;
    std::stop_source m_stop;
};

} // namespace stepwatch

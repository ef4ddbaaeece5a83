#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <optional>

namespace stepwatch {

/// For work that waits on a disk or a process. It has threads to spare, so that a hung mount or a slow stop
/// holds up nothing else, and the exit waits for it only so long.
QThreadPool& waitingPool();

/// Runs `work` in `pool`, then `done` on the thread of `owner`, unless that is gone by then.
void runInPool(QThreadPool& pool, QObject* owner, std::function<void()> work, std::function<void()> done);

/// Runs `work` once in the waiting pool, and hands its result to `done` on the thread of `owner`, unless that
/// is gone by then. `work` must capture copies, never `this`. For work that is asked for again and again, see
/// BackgroundTask.
template <class Work, class Done>
void runInBackground(QObject* owner, Work work, Done done) {
    const auto result = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
    runInPool(
        waitingPool(), owner, [result, work = std::move(work)]() mutable { result->emplace(work()); },
        [result, done = std::move(done)] { done(**result); });
}

} // namespace stepwatch

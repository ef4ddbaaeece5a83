#pragma once

#include <cstddef>
#include <functional>

class QThreadPool;

namespace stepwatch {

/// For long work that keeps a core busy. Qt 6.4 paints with the help of the global pool, and the GUI thread
/// would wait for whatever fills that.
///
/// No task may wait for another that is queued in its own pool: once every thread does, none is left to run
/// those. That rules out QtConcurrent's blocking functions.
QThreadPool& computingPool();

/// Calls `work` for each index below `count`, on this thread and on those of the pool that are idle now. It
/// queues nothing, so it never waits behind other work.
void shareWithIdleThreads(std::size_t count, const std::function<void(std::size_t index)>& work);

/// The same for `prepare`. `finish` is called for each index after that, one at a time and in order.
void shareInOrder(std::size_t count, const std::function<void(std::size_t index)>& prepare,
                  const std::function<void(std::size_t index)>& finish);

} // namespace stepwatch

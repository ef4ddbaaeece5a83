#include "models/base/computing_pool.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace stepwatch {

QThreadPool& computingPool() {
    static auto* const kPool = [] {
        auto* made = new QThreadPool;
        made->moveToThread(QCoreApplication::instance()->thread());
        qAddPostRoutine([] { computingPool().waitForDone(); });
        return made;
    }();
    return *kPool;
}

void shareWithIdleThreads(std::size_t count, const std::function<void(std::size_t index)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto workThrough = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    // Shared, since a helper may still be inside release() when this function returns.
    const auto finished = std::make_shared<QSemaphore>();
    const auto help = [&workThrough, finished] {
        workThrough();
        finished->release();
    };
    int helpers = 0;
    while (std::cmp_less(helpers + 1, count) && computingPool().tryStart(help)) {
        ++helpers;
    }
    workThrough();
    finished->acquire(helpers);
}

} // namespace stepwatch

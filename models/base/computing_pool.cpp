#include "models/base/computing_pool.h"

#include "models/base/hand_over.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <mutex>
#include <vector>

namespace stepwatch {

namespace {

class Helper : public QRunnable {
public:
    Helper(const std::function<void()>& work, std::shared_ptr<QSemaphore> finished)
        : m_work(work), m_finished(std::move(finished)) {
        handOver();
    }

    void run() override {
        handOver();
        m_work();
        handOver();
        m_finished->release();
    }

private:
    const std::function<void()>& m_work;
    /// Shared, since a helper may still be inside release() when the caller goes on.
    std::shared_ptr<QSemaphore> m_finished;
};

} // namespace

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
    const std::function<void()> workThrough = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            work(index);
        }
    };
    const auto finished = std::make_shared<QSemaphore>();
    int helpers = 0;
    for (; std::cmp_less(helpers + 1, std::min<std::size_t>(count, computingPool().maxThreadCount()));
         ++helpers) {
        auto* helper = new Helper(workThrough, finished);
        if (!computingPool().tryStart(helper)) {
            delete helper;
            break;
        }
    }
    workThrough();
    finished->acquire(helpers);
    handOver();
}

void shareInOrder(std::size_t count, const std::function<void(std::size_t index)>& prepare,
                  const std::function<void(std::size_t index)>& finish) {
    std::mutex mutex;
    std::vector<bool> isPrepared(count);
    std::size_t next = 0;
    shareWithIdleThreads(count, [&](std::size_t index) {
        prepare(index);
        std::unique_lock lock(mutex);
        isPrepared[index] = true;
        // Otherwise the thread that finishes the one before will come to it.
        for (; index == next && index < count && isPrepared[index]; next = ++index) {
            lock.unlock();
            finish(index);
            lock.lock();
        }
    });
}

} // namespace stepwatch

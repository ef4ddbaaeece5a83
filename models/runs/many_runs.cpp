#include "models/runs/many_runs.h"

#include "models/base/background.h"
#include "models/platform/allocator.h"

#include <QCoreApplication>

namespace stepwatch {

QThreadPool& listPool() {
    static auto* const kPool = [] {
        auto* made = new QThreadPool;
        made->setMaxThreadCount(1);
        made->setExpiryTimeout(-1);
        qAddPostRoutine([] { listPool().waitForDone(); });
        return made;
    }();
    return *kPool;
}

void discardInBackground(std::shared_ptr<const void> last) {
    runInPool(
        waitingPool(), QCoreApplication::instance(),
        [last = std::move(last)]() mutable {
            last.reset();
            releaseFreeMemory();
        },
        [] {});
}

} // namespace stepwatch

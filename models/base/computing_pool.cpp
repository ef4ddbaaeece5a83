#include "models/base/computing_pool.h"

#include <QCoreApplication>
#include <QThreadPool>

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

} // namespace stepwatch

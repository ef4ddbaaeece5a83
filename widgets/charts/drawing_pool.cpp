#include "widgets/charts/drawing_pool.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace stepwatch {

QThreadPool& drawingPool() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(std::clamp(QThread::idealThreadCount() - 1, 1, 6));
        return made;
    }();
    return *pool;
}

} // namespace stepwatch

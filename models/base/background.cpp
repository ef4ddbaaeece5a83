#include "models/base/background.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace stepwatch {
namespace {

constexpr int kMostThreads = 64;
/// Enough for a stop to pass its usual grace period and kill what is left.
constexpr int kPatienceAtExitMs = 8000;

} // namespace

QThreadPool& waitingPool() {
    // Never destroyed, since that would wait for a hung thread for ever.
    static QThreadPool* const pool = [] {
        auto* created = new QThreadPool;
        created->setMaxThreadCount(kMostThreads);
        qAddPostRoutine([] { waitingPool().waitForDone(kPatienceAtExitMs); });
        return created;
    }();
    return *pool;
}

} // namespace stepwatch

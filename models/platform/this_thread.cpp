#include "models/platform/this_thread.h"

#include <ctime>
#include <sys/resource.h>
#include <unistd.h>

namespace stepwatch {

std::chrono::milliseconds cpuTimeOfThisThread() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::milliseconds(time.tv_sec * 1000 + time.tv_nsec / 1'000'000);
}

void lowerPriorityOfThisThread() {
    // On Linux, niceness belongs to the thread. The id of the process names its main thread.
    constexpr int kMoreNiceness = 5;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, getpid()) + kMoreNiceness);
}

} // namespace stepwatch

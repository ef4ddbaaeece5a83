#include "models/platform/parent_process.h"

#include <csignal>
#include <unistd.h>

namespace stepwatch {

ParentProcess::ParentProcess() : m_pid(getppid()) {}

void ParentProcess::terminate() const {
    if (getppid() == m_pid && m_pid > 1) {
        kill(m_pid, SIGTERM);
    }
}

} // namespace stepwatch

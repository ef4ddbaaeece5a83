#pragma once

#include <QtGlobal>

#include <csignal>
#include <sys/resource.h>

namespace stepwatch::test {

/// Lowers a limit of this process for as long as it lives. Past `RLIMIT_FSIZE` a write fails as on a full
/// disk.
class ResourceLimit {
public:
    ResourceLimit(int resource, rlim_t most)
        : m_resource(resource), m_handler(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(resource, &m_usual);
        const rlimit lowered{most, m_usual.rlim_max};
        setrlimit(resource, &lowered);
    }

    ~ResourceLimit() {
        setrlimit(m_resource, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }

    Q_DISABLE_COPY_MOVE(ResourceLimit)

private:
    int m_resource;
    void (*m_handler)(int);
    rlimit m_usual{};
};

} // namespace stepwatch::test

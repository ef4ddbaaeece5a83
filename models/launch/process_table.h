#pragma once

#include "models/sources/source.h"

namespace stepwatch {

/// Names one process for as long as its machine is up, however often the pid is reused.
struct ProcessId {
    qint64 pid = 0;
    quint64 startTicks = 0;

    auto operator<=>(const ProcessId&) const = default;
};

struct Process {
    ProcessId id;
    qint64 parentPid = 0;
    qint64 session = 0;
};

/// These read /proc on the source's machine. A zombie counts as gone.
bool isAlive(const Source& source, const ProcessId& id);
std::vector<Process> liveProcesses(const Source& source);

} // namespace stepwatch

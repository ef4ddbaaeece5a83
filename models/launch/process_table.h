#pragma once

#include "models/sources/source.h"

namespace stepwatch {

/// Names one process for as long as its machine is up, however often the pid is reused.
struct ProcessId {
    qint64 pid = 0;
    quint64 startTicks = 0;

    auto operator<=>(const ProcessId&) const = default;
};

/// Reads /proc on a host, or for an empty name on this machine. A zombie counts as gone.
bool isAlive(const Source& source, const QString& host, const ProcessId& id);

} // namespace stepwatch

#pragma once

#include "models/launch/process_table.h"
#include "models/launch/run_layout.h"

#include <optional>

namespace stepwatch {

/// What the start script has recorded so far. It appends each fact as one line in one write, and a line
/// counts only once it is whole.
struct Journal {
    QString host;
    QString bootId;
    /// The start script itself.
    std::optional<ProcessId> supervisor;
    std::optional<ProcessId> job;
    std::optional<int> exitCode;
    /// Whether the job ended after a request to stop.
    bool stopped = false;
};

/// Empty while there is no journal.
Journal readJournal(const Source& source, const RunLayout& layout);

} // namespace stepwatch

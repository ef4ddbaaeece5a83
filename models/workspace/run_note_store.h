#pragma once

#include "models/base/result.h"
#include "models/runs/run_choice.h"

namespace stepwatch {

/// The file with the aliases, notes and colours of runs, by id. All windows share it, and commands read it.
/// It does not hold whether a run is checked. Calls block, and one thread at a time makes them.
class RunNoteStore {
public:
    explicit RunNoteStore(QString path) : m_path(std::move(path)) {}

    /// Empty if there is no file yet. It changes nothing on disk.
    Result<RunChoices> read() const;
    /// As read(), for a window that will save. A damaged file is moved aside, which the error says.
    Result<RunChoices> load();
    /// Keeps what other windows have changed since this one last loaded or saved. A file that cannot be read
    /// is left as it is. See forgetIdleRuns for `roots`.
    Result<> save(RunChoices choices, const QStringList& roots);

private:
    const QString m_path;
    /// What this window last loaded or saved.
    RunChoices m_base;
};

} // namespace stepwatch

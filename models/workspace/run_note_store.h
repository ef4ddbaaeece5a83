#pragma once

#include "models/base/result.h"
#include "models/runs/run_choice.h"

#include <QDateTime>

#include <functional>

namespace stepwatch {

/// The file with the aliases, notes, tags and colours of runs, by id. All windows and commands share it.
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

    /// Changes the file as it is now, for a command.
    Result<> edit(const std::function<void(RunChoices&)>& change) const;

    struct Change {
        RunChoices before;
        RunChoices now;
    };
    /// What others have written since this window last loaded or saved. It reads only a file that has
    /// changed.
    std::optional<Change> changeElsewhere();
    /// The window has merged these in, so they are no edits of its own.
    void takeAsBase(RunChoices choices) { m_base = std::move(choices); }

private:
    Result<> write(const RunChoices& choices) const;

    const QString m_path;
    /// What this window last loaded or saved.
    RunChoices m_base;
    std::pair<QDateTime, qint64> m_seenTimeAndSize;
};

} // namespace stepwatch

#pragma once

#include "models/base/home.h"
#include "models/workspace/run_note_store.h"
#include "models/workspace/workspace_file.h"

#include <mutex>

namespace stepwatch {

/// What a window remembers from one start to the next. The aliases, notes and colours of runs go into the
/// RunNoteStore, and the rest into the last workspace. Any thread may call; calls block.
///
/// Notes that the last workspace holds move to the store when it is loaded, and leave the workspace only once
/// the store has them. So they are not lost while the store cannot be written.
class SavedState {
public:
    struct Loaded {
        /// With all that could be read.
        Workspace workspace;
        /// Why each file could not be read; empty if it could.
        QString workspaceError;
        QString notesError;
    };

    Loaded load();
    /// `serial` rises with each change, so that a save that was overtaken does nothing. An error says what is
    /// not being remembered.
    /// `mergedNotes` are those of a change elsewhere that the workspace has taken in.
    Result<> save(const Workspace& workspace, quint64 serial,
                  const std::optional<RunChoices>& mergedNotes = {});
    std::optional<RunNoteStore::Change> notesChangedElsewhere();

private:
    /// Needs the mutex to be held.
    Result<> write(const Workspace& workspace);

    std::mutex m_mutex;
    quint64 m_serial = 0;
    SharedWorkspace m_workspace{home::workspaceFile()};
    RunNoteStore m_notes{home::runNotesFile()};
};

/// The aliases, notes and colours that a window would show, for a command. It blocks, and writes nothing.
Result<RunChoices> readRunNotes();

} // namespace stepwatch

#include "models/workspace/saved_state.h"

#include "models/base/tr.h"

namespace stepwatch {
namespace {

Workspace withoutNotes(Workspace workspace) {
    for (RunChoice& choice : workspace.runs) {
        choice = {choice.isChecked};
    }
    return workspace;
}

} // namespace

SavedState::Loaded SavedState::load() {
    const std::scoped_lock guard(m_mutex);
    const Result<Workspace> workspace = m_workspace.load();
    const Result<RunChoices> notes = m_notes.load();
    Loaded loaded{workspace.value_or(Workspace()), errorMessage(workspace), errorMessage(notes)};
    const bool holdsNotes = std::ranges::any_of(
        loaded.workspace.runs, [](const RunChoice& choice) { return choice != RunChoice{choice.isChecked}; });
    keepWriting(loaded.workspace.runs, notes.value_or(RunChoices()));
    if (holdsNotes) {
        // At once, or this window would later take them for its own edits, and undo those of another. If it
        // fails, the next save tries again and says why.
        std::ignore = write(loaded.workspace);
    }
    return loaded;
}

Result<> SavedState::save(const Workspace& workspace, quint64 serial,
                          const std::optional<RunChoices>& mergedNotes) {
    const std::scoped_lock guard(m_mutex);
    if (serial < m_serial) {
        return {};
    }
    m_serial = serial;
    if (mergedNotes) {
        m_notes.takeAsBase(*mergedNotes);
    }
    return write(workspace);
}

std::optional<RunNoteStore::Change> SavedState::notesChangedElsewhere() {
    const std::scoped_lock guard(m_mutex);
    return m_notes.changeElsewhere();
}

Result<> SavedState::write(const Workspace& workspace) {
    const Result<> stored = m_notes.save(workspace.runs, workspace.roots);
    if (const Result<> saved = m_workspace.save(stored ? withoutNotes(workspace) : workspace); !saved) {
        return failure(Tr::tr("The workspace is not being remembered. %1").arg(saved.error().message));
    }
    return stored.map_error([](const Error& error) {
        return error.reworded(
            Tr::tr("Aliases, notes and colours are kept with the workspace for now. %1").arg(error.message));
    });
}

Result<RunChoices> readRunNotes() {
    return RunNoteStore(home::runNotesFile()).read().map([](const RunChoices& stored) {
        RunChoices choices = loadWorkspace(home::workspaceFile()).value_or(Workspace()).runs;
        keepWriting(choices, stored);
        forgetChecks(choices);
        return choices;
    });
}

} // namespace stepwatch

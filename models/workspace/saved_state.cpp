#include "models/workspace/saved_state.h"

namespace stepwatch {

SavedState::Loaded SavedState::load() {
    const std::scoped_lock guard(m_mutex);
    const Result<Workspace> workspace = m_workspace.load();
    const Result<RunChoices> notes = m_notes.load();
    Loaded loaded{workspace.value_or(Workspace()), {errorMessage(workspace), errorMessage(notes)}};
    loaded.problems.removeAll(QString());
    keepWriting(loaded.workspace.runs, notes.value_or(RunChoices()));
    return loaded;
}

Result<> SavedState::save(Workspace workspace, quint64 serial) {
    const std::scoped_lock guard(m_mutex);
    if (serial < m_serial) {
        return {};
    }
    m_serial = serial;
    const Result<> stored = m_notes.save(workspace.runs, workspace.roots);
    if (stored) {
        for (RunChoice& choice : workspace.runs) {
            choice = {choice.isChecked};
        }
    }
    return m_workspace.save(workspace, serial).and_then([&stored] { return stored; });
}

Result<RunChoices> readRunNotes() {
    return RunNoteStore(home::runNotesFile()).read().map([](const RunChoices& stored) {
        RunChoices choices = loadWorkspace(home::workspaceFile()).value_or(Workspace()).runs;
        keepWriting(choices, stored);
        for (RunChoice& choice : choices) {
            choice.isChecked.reset();
        }
        return choices;
    });
}

} // namespace stepwatch

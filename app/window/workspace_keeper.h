#pragma once

#include "models/workspace/saved_state.h"
#include "widgets/common/announcement.h"

#include <QTimer>

namespace stepwatch {

class MainWindow;

/// Brings the window's workspace back at the start, saves it as it changes, and opens and saves workspace
/// files.
class WorkspaceKeeper : public QObject {
    Q_OBJECT

public:
    explicit WorkspaceKeeper(MainWindow& window);

    /// Loads the last workspace, lets `adjust` change it, applies it and calls `then`. Nothing is saved
    /// before.
    void restore(const std::function<void(Workspace&)>& adjust, const std::function<void()>& then);
    /// Does nothing if nothing changed, unless the last try failed.
    void saveInBackground();

    /// Keeps the user's own notes, custom charts and patterns.
    void open(const QString& path);
    void saveAs(const QString& path);
    void chooseFileToOpen();
    void chooseFileToSave();

    /// Why the workspace is not being remembered; empty if it is.
    const QString& problem() const { return m_problem; }

signals:
    void problemChanged();
    /// A file was opened or saved.
    void used(const QString& path);
    void announced(const stepwatch::Announcement& message);

private:
    void save(const std::optional<RunChoices>& mergedNotes);
    /// Takes in the notes and tags of other windows and of commands, and then saves.
    void synchronise();
    void setProblem(const Result<>& outcome);

    MainWindow& m_window;
    /// Comparing a workspace is cheap, and unlike a signal from each control it cannot miss a change.
    QTimer m_timer;
    /// As last handed to a worker.
    Workspace m_saved;
    std::shared_ptr<SavedState> m_state;
    bool m_isRestored = false;
    int m_tasksUnderWay = 0;
    quint64 m_changes = 0;
    QString m_problem;
};

} // namespace stepwatch

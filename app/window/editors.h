#pragma once

#include "models/config/editing/opened_config.h"
#include "models/config/run/run_file.h"

#include <QObject>

namespace stepwatch {

class ConfigWindow;
class RunSet;
class RunWindow;

/// Opens the editor windows, and keeps track of them.
class Editors : public QObject {
    Q_OBJECT

public:
    Editors(const RunSet& runs, QWidget* window);
    ~Editors() override;

    /// Goes by the name alone.
    static bool mayBeConfig(const QString& path);

    /// Starts from what was launched last, as a single run.
    void newRun();
    /// A run that only waits, so that its machine is sampled.
    void watchMachine();
    void editRun(const RunFile& file);
    void newConfig(const ConfigKind& kind);
    /// Returns at once. `path` must be absolute. A file that is open already comes to the front.
    void open(const QString& path);
    void chooseFile();
    /// Reopens the unsaved changes that a crash left behind.
    void recoverDrafts();

    bool haveChanges() const;
    /// Closes them one by one, asking about changes, and then calls `then`, unless the user cancels.
    void closeAll(const std::function<void()>& then);

signals:
    void launched(const QStringList& runFolders);
    void opened(const QString& path);
    /// What open() was given is a folder, or a file of logs.
    void logsFound(const QString& path);

private:
    QList<ConfigWindow*> windows() const;
    ConfigWindow* create(const ConfigKind& kind);
    void show(const OpenedConfig& config);
    void askForKind(const OpenedConfig& config);

    const RunSet& m_runs;
    QWidget* m_window;
    std::optional<RunFile> m_lastLaunched;
};

} // namespace stepwatch

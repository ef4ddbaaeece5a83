#pragma once

#include "models/runs/run_set.h"
#include "models/workspace/preferences.h"
#include "models/workspace/workspace.h"
#include "widgets/common/announcement.h"

#include <QMainWindow>

class QMenu;
class QSplitter;
class QStackedWidget;

namespace stepwatch {

class Editors;
class EmptyState;
class FindingsController;
class LaunchKeeper;
class PreferencesKeeper;
class ProblemsPanel;
class ReportMaker;
class RunActions;
class RunPanel;
class TablesKeeper;
class TaskProgress;
class ViewTabs;
class WelcomePage;
class WorkspaceKeeper;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Goes by the name alone.
    static bool isWorkspaceFile(const QString& path);

    /// See PreferencesKeeper::start.
    void usePreferences(const Result<Preferences>& loaded, const QString& theme = {});
    /// Brings back the last workspace, and from then on remembers it. With `paths` or the demo, those take
    /// the place of its folders. Shows the window when that is done.
    void start(const QStringList& paths, bool withDemo);
    /// Logs are watched, a workspace is applied, and a config opens in its editor.
    void openPath(const QString& path);
    void launchDemo();
    /// See viewNames().
    void showView(const QString& name);

    Workspace workspace() const;
    void applyWorkspace(const Workspace& workspace);

    RunSet& runs() { return m_runs; }
    RunCatalog& catalog() { return m_catalog; }
    /// Whether loading is done and the current view shows all it will.
    bool isSettled() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void createViews();
    void layOut();
    void createStatusBar();
    void createMenus();
    void addViewMenu();
    void addHelpMenu();
    /// Lists the runs launched from this account. Those from before now start checked only if `checkEarlier`.
    void watchOwnRuns(bool checkEarlier);
    void showRecent();
    void showCommands();
    void editPreferences();
    void noteOpenedRoots();
    void showOpenedRoots();
    void showAwaitedRoot();
    void editPatterns();
    void editGpuColumns();
    void announce(const Announcement& message);
    void refreshStatus();
    void choosePage();
    void chooseFolder();
    void chooseRemoteFolder();
    void showLaunched(const QStringList& runFolders);
    void watchLogs(const QString& path);

    RunCatalog m_catalog;
    RunSet m_runs;
    LaunchKeeper* m_launches;
    RunPanel* m_runPanel;
    FindingsController* m_findings;
    Editors* m_editors;
    RunActions* m_runActions;
    QStackedWidget* m_pages;
    EmptyState* m_emptyState;
    WelcomePage* m_welcome;
    ProblemsPanel* m_problems;
    TaskProgress* m_progress;
    QSplitter* m_splitter;
    WorkspaceKeeper* m_keeper;
    PreferencesKeeper* m_preferences;
    TablesKeeper* m_tables;
    ReportMaker* m_reports;
    QAction* m_editPatterns;
    QAction* m_editGpuColumns;
    QAction* m_watchMachine;
    ViewTabs* m_views = nullptr;
    QMenu* m_recentMenu = nullptr;
    QMenu* m_closeMenu = nullptr;
    QStringList m_closableRoots;
    /// Opened just now, to be shown once it has loaded.
    QString m_awaitedRoot;
    /// Those that have been put among the recent items.
    QStringList m_notedRoots;
    QStringList m_newerFiles;
};

} // namespace stepwatch

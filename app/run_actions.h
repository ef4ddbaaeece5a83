#pragma once

#include <QObject>
#include <QSet>

class QAction;

namespace stepwatch {

class Editors;
class RunCatalog;
class RunPanel;

/// What can be done with the current run, and the ways to start one.
class RunActions : public QObject {
    Q_OBJECT

public:
    RunActions(RunCatalog& catalog, RunPanel& panel, Editors& editors, QWidget* window);

    QAction* newRun() const { return m_newRun; }
    QAction* launchAgain() const { return m_launchAgain; }
    QAction* stop() const { return m_stop; }
    QAction* showOnly() const { return m_showOnly; }
    QAction* details() const { return m_details; }
    QAction* closeFolder() const { return m_closeFolder; }

    void launchDemo();

signals:
    /// For the status bar.
    void announced(const QString& message);

private:
    QAction* createAction(const char* name, const QString& text, const QKeySequence& shortcut,
                          void (RunActions::*slot)());
    void updateActions();
    void openEditor();
    void editCurrent();
    void confirmStop();
    void stopRunAt(const QString& path, const QString& name);
    QString rootToClose() const;
    void closeRoot();
    void copyCurrentPath();
    void showFailure(const QString& title, const QString& message);

    RunCatalog& m_catalog;
    RunPanel& m_panel;
    Editors& m_editors;
    QWidget* m_window;
    QSet<QString> m_stopping;

    QAction* m_newRun;
    QAction* m_launchAgain;
    QAction* m_stop;
    QAction* m_closeFolder;
    QAction* m_copyPath;
    QAction* m_showOnly;
    QAction* m_details;
};

} // namespace stepwatch

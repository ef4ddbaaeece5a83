#pragma once

#include "models/base/location.h"
#include "models/base/result.h"
#include "widgets/common/run_view.h"

#include <QObject>
#include <QSet>

#include <stop_token>

class QAction;

namespace stepwatch {

class Backend;
class Editors;
class RunCatalog;
class RunFile;
class RunPanel;
struct LaunchedRun;
struct ResumeChoice;

/// What can be done with the selected runs, and the ways to start one.
class RunActions : public QObject {
    Q_OBJECT

public:
    RunActions(RunCatalog& catalog, RunPanel& panel, Editors& editors, QWidget* window);

    QAction* newRun() const { return m_newRun; }
    QList<QAction*> forLaunchedRuns() const {
        return {m_resume, m_runAgain, m_clone, m_cloneSweep, m_requeue, m_stop, m_kill, m_delete};
    }
    QList<QAction*> forToolBar() const { return {m_runAgain, m_clone, m_stop}; }
    QAction* actionFor(RunCommand command) const;
    QAction* showOnly() const { return m_showOnly; }
    /// Those that change what the user has noted about runs.
    QList<QAction*> forNotes() const { return {m_details, m_tags, m_archive}; }
    QAction* closeFolder() const { return m_closeFolder; }

    void launchDemo();
    /// Whether runs are being launched again, stopped, requeued or deleted.
    bool isBusy() const { return !m_busy.isEmpty(); }
    /// Runs whose turn has not come are left alone.
    void cancel();
    /// For while it is.
    void confirmQuit(const std::function<void()>& then);

signals:
    /// For the status bar.
    void announced(const stepwatch::Announcement& message);
    /// Of the runs being stopped, requeued or deleted. Both are 0 in the end.
    void progressed(qsizetype done, qsizetype total);
    void launched(const QStringList& runIds);

private:
    struct Chosen {
        QStringList ids;
        QList<Location> folders;
        QStringList names;
        /// That of the first run.
        const Backend* backend = nullptr;
    };

    /// Work on runs, and its words. In `doing` and `done`, %1 stands for the runs.
    struct Operation {
        std::function<Result<>(const Location& folder)> work;
        QString doing;
        QString done;
        QString failed;
        /// May be null. It gets all the runs first.
        void (*prepare)(const QList<Location>& folders) = nullptr;
    };

    QAction* createAction(const char* name, const QString& text, const QKeySequence& shortcut,
                          void (RunActions::*slot)());
    void updateActions();
    /// Says each thing once, so that launching again is not interrupted.
    void tellOfCopy(const QStringList& runIds);
    void openEditor();
    void editCurrent();
    void editSweep();
    void edit(Result<RunFile> (*load)(const Location& folder));
    void confirmRunAgain();
    void runAgain(const QString& id, const Location& folder, const QString& name);
    /// Those that are not being worked on already. Runs that wait come first, lest they start in the others'
    /// place.
    Chosen selected(bool (*qualifies)(const LaunchedRun&)) const;
    void chooseHowToResume();
    void resume(const Chosen& chosen, const ResumeChoice& choice);
    void confirmStop();
    void confirmKill();
    void confirmRequeue();
    void confirmDelete();
    void confirm(const QString& question, const QString& button, const Chosen& chosen,
                 const Operation& operation);
    void ask(const QString& question, const QString& button, const std::function<void()>& then);
    void perform(const Chosen& chosen, const Operation& operation);
    void proceed(const Chosen& chosen, const Operation& operation, qsizetype index, QStringList errors,
                 const std::stop_token& stop);
    QString rootToClose() const;
    void closeRoot();
    void copyCurrentPath();
    void showFailure(const QString& title, const QString& message);

    RunCatalog& m_catalog;
    RunPanel& m_panel;
    Editors& m_editors;
    QWidget* m_window;
    QSet<QString> m_busy;
    QStringList m_toldOfCopies;
    std::stop_source m_stopWork;
    qsizetype m_doneCount = 0;
    qsizetype m_totalCount = 0;

    QAction* m_newRun;
    QAction* m_resume;
    QAction* m_runAgain;
    QAction* m_clone;
    QAction* m_cloneSweep;
    QAction* m_requeue;
    QAction* m_stop;
    QAction* m_kill;
    QAction* m_delete;
    QAction* m_closeFolder;
    QAction* m_copyPath;
    QAction* m_showOnly;
    QAction* m_details;
    QAction* m_tags;
    QAction* m_archive;
};

} // namespace stepwatch

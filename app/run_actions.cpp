#include "app/run_actions.h"

#include "app/editors.h"
#include "models/base/background.h"
#include "models/base/home.h"
#include "models/launch/demo.h"
#include "models/launch/launcher.h"
#include "widgets/common/dialogs.h"
#include "widgets/runs/run_panel.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace stepwatch {

RunActions::RunActions(RunCatalog& catalog, RunPanel& panel, Editors& editors, QWidget* window)
    : QObject(window), m_catalog(catalog), m_panel(panel), m_editors(editors), m_window(window),
      m_newRun(createAction("newRun", tr("&New run…"), QKeySequence::New, &RunActions::openEditor)),
      m_launchAgain(createAction("launchAgain", tr("&Edit and launch again…"), QKeySequence(tr("Ctrl+E")),
                                 &RunActions::editCurrent)),
      m_stop(createAction("stopRun", tr("&Stop…"), QKeySequence(tr("Ctrl+.")), &RunActions::confirmStop)),
      m_closeFolder(
          createAction("closeFolder", tr("&Close folder"), QKeySequence::Close, &RunActions::closeRoot)),
      m_copyPath(createAction("copyPath", tr("Copy &path"), {}, &RunActions::copyCurrentPath)),
      m_showOnly(new QAction(tr("Show &only this"), this)),
      m_details(new QAction(tr("&Alias, note and colour…"), this)) {
    m_details->setObjectName("runDetails");
    m_details->setShortcut(Qt::Key_F2);
    connect(m_details, &QAction::triggered, &panel, &RunPanel::editCurrentDetails);
    connect(m_showOnly, &QAction::triggered, &panel, &RunPanel::showOnlySelected);
    panel.addRunActions({m_showOnly, m_details, m_launchAgain, m_stop, m_copyPath, m_closeFolder});
    connect(&panel, &RunPanel::currentRunChanged, this, &RunActions::updateActions);
    connect(&panel, &RunPanel::shownRunsChanged, this, &RunActions::updateActions);
    connect(&catalog, &RunCatalog::changed, this, &RunActions::updateActions);
    updateActions();
}

void RunActions::launchDemo() {
    emit announced(tr("Launching the demo…"));
    runInBackground(this, &stepwatch::launchDemo, [this](const Result<QStringList>& folders) {
        emit announced({});
        if (!folders) {
            showFailure(tr("The demo did not start"), folders.error());
        } else if (!folders->isEmpty()) {
            m_panel.reveal(folders->front());
        }
    });
}

QAction* RunActions::createAction(const char* name, const QString& text, const QKeySequence& shortcut,
                                  void (RunActions::*slot)()) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, slot);
    return action;
}

void RunActions::updateActions() {
    const ListedRun* current = m_panel.currentRun();
    const bool isLaunched = current != nullptr && current->run.launched;
    m_launchAgain->setEnabled(isLaunched);
    m_stop->setEnabled(isLaunched && current->run.launched->status.isActive() &&
                       !m_stopping.contains(current->run.path));
    m_copyPath->setEnabled(current != nullptr);
    m_details->setEnabled(current != nullptr);
    m_showOnly->setEnabled(!m_panel.currentRoot().isEmpty());
    m_closeFolder->setEnabled(!rootToClose().isEmpty());
}

void RunActions::openEditor() {
    m_editors.newRun();
}

void RunActions::editCurrent() {
    runInBackground(
        this, [path = m_panel.currentRun()->run.path] { return loadRunFileOf(path); },
        [this](const Result<RunFile>& file) {
            if (file) {
                m_editors.editRun(*file);
            } else {
                showFailure(tr("The run cannot be edited"), file.error());
            }
        });
}

void RunActions::confirmStop() {
    const ListedRun& current = *m_panel.currentRun();
    QMessageBox* box = createMessage(
        QMessageBox::Question, tr("Stop the run"),
        tr("Stop “%1” and every process it started? What it has logged is kept.").arg(current.name),
        m_window);
    const QPushButton* confirm = box->addButton(tr("&Stop"), QMessageBox::AcceptRole);
    box->addButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, this,
            [this, path = current.run.path, name = current.name] { stopRunAt(path, name); });
    box->open();
}

void RunActions::stopRunAt(const QString& path, const QString& name) {
    m_stopping.insert(path);
    updateActions();
    emit announced(tr("Stopping “%1”…").arg(name));
    runInBackground(
        this, [path] { return stopRun(path); },
        [this, path, name](const Result<>& stopped) {
            m_stopping.remove(path);
            updateActions();
            emit announced(stopped ? tr("Stopped “%1”.").arg(name) : QString());
            if (!stopped) {
                showFailure(tr("The run was not stopped"), stopped.error());
            }
        });
}

QString RunActions::rootToClose() const {
    QStringList opened = m_catalog.roots();
    opened.removeAll(home::runsFolder());
    // A folder with no runs, such as a mistyped one, has no row by which to choose it.
    for (const QString& root : std::as_const(opened)) {
        if (!m_catalog.hasRunsUnder(root)) {
            return root;
        }
    }
    return opened.contains(m_panel.currentRoot()) ? m_panel.currentRoot()
           : opened.size() == 1                   ? opened.front()
                                                  : QString();
}

void RunActions::closeRoot() {
    const QString root = rootToClose();
    m_catalog.removeRoot(root);
    emit announced(tr("Closed %1.").arg(root));
}

void RunActions::copyCurrentPath() {
    QGuiApplication::clipboard()->setText(m_panel.currentRun()->run.path);
}

void RunActions::showFailure(const QString& title, const QString& message) {
    createMessage(QMessageBox::Warning, title, message, m_window)->open();
}

} // namespace stepwatch

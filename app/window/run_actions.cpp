#include "app/window/run_actions.h"

#include "app/window/editors.h"
#include "models/base/background.h"
#include "models/launch/backend.h"
#include "models/launch/demo.h"
#include "models/launch/launcher.h"
#include "models/launch/run_control.h"
#include "models/sources/schemes.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/runs/resume_dialog.h"
#include "widgets/runs/run_panel.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace stepwatch {
namespace {

bool canBeStopped(const LaunchedRun& run) {
    return run.status.mayGoOn();
}

bool canBeResumed(const LaunchedRun& run) {
    return run.status.canResume();
}

bool isBeingStopped(const ListedRun* listed) {
    return listed->run.launched && listed->run.launched->status.isStopping;
}

bool canBeRequeued(const LaunchedRun& run) {
    return run.backend->canRequeue() && !run.jobId.isEmpty() && run.status.state != RunState::Queued;
}

bool canBeDeleted(const LaunchedRun& run) {
    return !run.status.mayGoOn();
}

bool isFreeAnd(bool (*qualifies)(const LaunchedRun&), const Run& run, const QSet<QString>& busy) {
    return run.launched && qualifies(*run.launched) && !busy.contains(run.id);
}

QString inWords(const QStringList& names) {
    return names.size() == 1 ? RunActions::tr("“%1”").arg(names.front())
                             : RunActions::tr("%n run(s)", nullptr, static_cast<int>(names.size()));
}

QString someLines(const QStringList& lines) {
    constexpr qsizetype kMost = 8;
    return lines.mid(0, kMost).join(u'\n') +
           (lines.size() > kMost ? u'\n' + RunActions::tr("and %1 more").arg(lines.size() - kMost)
                                 : QString());
}

} // namespace

RunActions::RunActions(RunCatalog& catalog, RunPanel& panel, Editors& editors, QWidget* window)
    : QObject(window), m_catalog(catalog), m_panel(panel), m_editors(editors), m_window(window),
      m_newRun(createAction("newRun", tr("&New run…"), QKeySequence::New, &RunActions::openEditor)),
      m_resume(
          createAction("resumeRun", tr("Resume from a c&heckpoint…"), {}, &RunActions::chooseHowToResume)),
      m_runAgain(createAction("runAgain", tr("&Run again"), QKeySequence(tr("Ctrl+Shift+R")),
                              &RunActions::confirmRunAgain)),
      m_clone(createAction("launchAgain", tr("Clone and &edit…"), QKeySequence(tr("Ctrl+E")),
                           &RunActions::editCurrent)),
      m_cloneSweep(createAction("cloneSweep", tr("Clone its s&weep…"), {}, &RunActions::editSweep)),
      m_requeue(createAction("requeueRun", tr("Re&queue…"), {}, &RunActions::confirmRequeue)),
      m_stop(createAction("stopRun", tr("&Stop…"), QKeySequence(tr("Ctrl+.")), &RunActions::confirmStop)),
      m_kill(createAction("killRun", tr("&Kill now…"), {}, &RunActions::confirmKill)),
      m_delete(createAction("deleteRun", tr("De&lete…"), {}, &RunActions::confirmDelete)),
      m_closeFolder(
          createAction("closeFolder", tr("&Close folder"), QKeySequence::Close, &RunActions::closeRoot)),
      m_copyPath(createAction("copyPath", tr("Copy &path"), {}, &RunActions::copyCurrentPath)),
      m_showOnly(new QAction(tr("Show &only this"), this)),
      m_details(new QAction(tr("&Alias, note and colour…"), this)),
      m_tags(new QAction(tr("&Tags and project…"), this)), m_archive(new QAction(this)) {
    for (const auto& [action, glyph] : {std::pair(m_newRun, Glyph::Add),
                                        {m_runAgain, Glyph::Again},
                                        {m_clone, Glyph::Copy},
                                        {m_stop, Glyph::Stop}}) {
        action->setIcon(glyphIcon(glyph));
    }
    m_details->setObjectName("runDetails");
    m_details->setShortcut(Qt::Key_F2);
    connect(m_details, &QAction::triggered, &panel, &RunPanel::editCurrentDetails);
    m_tags->setObjectName("runTags");
    m_tags->setShortcut(QKeySequence(tr("Ctrl+T")));
    m_archive->setObjectName("archiveRuns");
    connect(m_tags, &QAction::triggered, &panel, &RunPanel::editSelectedTags);
    connect(m_archive, &QAction::triggered, &panel, &RunPanel::archiveSelected);
    connect(m_showOnly, &QAction::triggered, &panel, &RunPanel::showOnlySelected);
    panel.addRunActions(QList{m_showOnly} + forNotes() + forLaunchedRuns() +
                        QList{m_copyPath, m_closeFolder});
    connect(&panel, &RunPanel::selectionChanged, this, &RunActions::updateActions);
    connect(&panel, &RunPanel::currentRunChanged, this, &RunActions::updateActions);
    connect(&catalog, &RunCatalog::changed, this, &RunActions::updateActions);
    connect(&editors, &Editors::launched, this, &RunActions::tellOfCopy);
    connect(this, &RunActions::launched, this, &RunActions::tellOfCopy);
    updateActions();
}

void RunActions::tellOfCopy(const QStringList& runIds) {
    runInBackground(
        this,
        [id = runIds.front()] {
            return readLaunchedRun(*sourceFor(Location::parse(id)), Location::parse(id));
        },
        [this](const Result<LaunchedRun>& run) {
            QStringList notes = describeCopy(run.value_or(LaunchedRun()).copyNotes);
            notes.removeIf([this](const QString& note) { return m_toldOfCopies.contains(note); });
            m_toldOfCopies += notes;
            if (!notes.isEmpty()) {
                notes.prepend(tr("“%1” was launched.").arg(run->name));
                createMessage(QMessageBox::Information, tr("The copy of the working folder"),
                              notes.join(u"\n\n"), m_window)
                    ->open();
            }
        });
}

void RunActions::launchDemo() {
    emit announced(Announcement::ongoing(tr("Launching the demo…")));
    runInBackground(this, &stepwatch::launchDemo, [this](const Result<QList<Location>>& folders) {
        emit announced({});
        if (!folders) {
            showFailure(tr("The demo did not start"), folders.error().message);
        } else if (!folders->isEmpty()) {
            m_panel.reveal(folders->front().toString());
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
    const std::vector<const ListedRun*> selection = m_panel.selectedRuns();
    const auto holdsOneThat = [&](bool (*qualifies)(const LaunchedRun&)) {
        return std::ranges::any_of(
            selection, [&](const ListedRun* listed) { return isFreeAnd(qualifies, listed->run, m_busy); });
    };
    m_runAgain->setEnabled(isLaunched && !m_busy.contains(current->run.id) && selection.size() <= 1);
    const ListedRun* edited =
        current != nullptr || selection.empty() ? current : selection.front(); // a sweep's own row
    m_cloneSweep->setVisible(edited != nullptr && edited->run.launched && edited->run.launched->isInSweep);
    m_clone->setEnabled(isLaunched);
    m_requeue->setEnabled(holdsOneThat(canBeRequeued));
    m_resume->setEnabled(selection.size() == 1 && holdsOneThat(canBeResumed));
    m_kill->setVisible(std::ranges::any_of(selection, isBeingStopped));
    m_stop->setEnabled(holdsOneThat(canBeStopped));
    m_delete->setEnabled(holdsOneThat(canBeDeleted));
    m_copyPath->setEnabled(current != nullptr);
    m_details->setEnabled(current != nullptr);
    m_tags->setEnabled(!selection.empty());
    m_archive->setEnabled(!selection.empty());
    m_archive->setText(!selection.empty() && std::ranges::all_of(selection, &ListedRun::isArchived)
                           ? tr("Take out of the archi&ve")
                           : tr("Archi&ve"));
    m_showOnly->setEnabled(!m_panel.currentRoot().isEmpty());
    m_closeFolder->setEnabled(!rootToClose().isEmpty());
}

QAction* RunActions::actionFor(RunCommand command) const {
    const std::map<RunCommand, QAction*> actions{
        {RunCommand::Resume, m_resume},     {RunCommand::Stop, m_stop},   {RunCommand::Kill, m_kill},
        {RunCommand::RunAgain, m_runAgain}, {RunCommand::Clone, m_clone}, {RunCommand::Details, m_details}};
    return actions.at(command);
}

void RunActions::openEditor() {
    m_editors.newRun();
}

void RunActions::editCurrent() {
    edit(loadRunFileOf);
}

void RunActions::editSweep() {
    edit(loadSweepOf);
}

void RunActions::edit(Result<RunFile> (*load)(const Location&)) {
    const ListedRun* edited =
        m_panel.currentRun() != nullptr ? m_panel.currentRun() : m_panel.selectedRuns().front();
    runInBackground(
        this, [load, folder = edited->run.location] { return load(folder); },
        [this](const Result<RunFile>& file) {
            if (file) {
                m_editors.editRun(*file);
            } else {
                showFailure(tr("The run cannot be edited"), file.error().message);
            }
        });
}

void RunActions::confirmRunAgain() {
    const ListedRun& current = *m_panel.currentRun();
    const auto launch = [this, id = current.run.id, folder = current.run.location, name = current.name] {
        runAgain(id, folder, name);
    };
    const bool mayCrowd =
        current.run.launched->isInSweep && !current.run.launched->backend->traits().hasQueue;
    if (!mayCrowd) {
        launch();
        return;
    }
    ask(tr("“%1” was part of a sweep. By itself it starts at once, whatever that sweep's limit, and may take "
           "a GPU that the sweep is using.")
            .arg(current.name),
        tr("&Run again"), launch);
}

void RunActions::runAgain(const QString& id, const Location& folder, const QString& name) {
    emit announced(Announcement::ongoing(tr("Launching “%1” again…").arg(name)));
    m_busy.insert(id);
    updateActions();
    runInBackground(
        this, [folder] { return loadRunFileOf(folder).and_then(launchRuns); },
        [this, id](const Result<QList<Location>>& folders) {
            m_busy.remove(id);
            updateActions();
            emit announced({});
            if (folders) {
                emit launched(textsOf(*folders));
            } else {
                showFailure(tr("The run was not launched"), folders.error().message);
            }
        });
}

RunActions::Chosen RunActions::selected(bool (*qualifies)(const LaunchedRun&)) const {
    Chosen chosen;
    for (const ListedRun* listed : m_panel.selectedRuns()) {
        if (isFreeAnd(qualifies, listed->run, m_busy)) {
            const qsizetype place =
                listed->run.launched->status.state == RunState::Queued ? 0 : chosen.ids.size();
            chosen.ids.insert(place, listed->run.id);
            chosen.folders.insert(place, listed->run.location);
            chosen.names.insert(place, listed->name);
            chosen.backend = place == 0 ? listed->run.launched->backend : chosen.backend;
        }
    }
    return chosen;
}

void RunActions::chooseHowToResume() {
    const Chosen chosen = selected(canBeResumed);
    emit announced(
        Announcement::ongoing(tr("Looking for the checkpoints of %1…").arg(inWords(chosen.names))));
    m_busy.insert(chosen.ids.front());
    runInBackground(
        this, [folder = chosen.folders.front()] { return offerToResume(folder); },
        [this, chosen](const Result<ResumeOffer>& offer) {
            m_busy.remove(chosen.ids.front());
            updateActions();
            emit announced({});
            if (!offer) {
                showFailure(tr("The run was not resumed"), offer.error().message);
                return;
            }
            auto* dialog = new ResumeDialog(chosen.names.front(), *offer, m_window);
            connect(dialog, &QDialog::accepted, this,
                    [this, chosen, dialog] { resume(chosen, dialog->choice()); });
            dialog->open();
        });
    updateActions();
}

void RunActions::resume(const Chosen& chosen, const ResumeChoice& choice) {
    perform(chosen, {[choice](const Location& folder) { return resumeRun(folder, choice); },
                     tr("Resuming %1…"), tr("Resumed %1."), tr("The run was not resumed")});
}

void RunActions::confirmKill() {
    Chosen chosen; // they are busy, with the stop that this cuts short
    for (const ListedRun* listed : m_panel.selectedRuns()) {
        if (isBeingStopped(listed)) {
            chosen.ids << listed->run.id;
            chosen.folders << listed->run.location;
            chosen.names << listed->name;
        }
    }
    confirm(
        tr("Kill %1 now? A checkpoint that is being written will not be whole.").arg(inWords(chosen.names)),
        tr("&Kill now"), chosen,
        {killRun, tr("Killing %1…"), tr("Stopped %1."), tr("The run was not stopped")});
}

void RunActions::confirmStop() {
    const Chosen chosen = selected(canBeStopped);
    confirm(
        tr("Stop %1, with every process started? What has been logged is kept.").arg(inWords(chosen.names)),
        tr("&Stop"), chosen,
        {stopRun, tr("Stopping %1…"), tr("Stopped %1."), tr("The run was not stopped"), askToStop});
}

void RunActions::confirmRequeue() {
    const Chosen chosen = selected(canBeRequeued);
    if (chosen.backend == nullptr) {
        return;
    }
    confirm(chosen.backend->requeueQuestion(inWords(chosen.names)), tr("Re&queue"), chosen,
            {requeueRun, tr("Requeuing %1…"), tr("Requeued %1."), tr("The run was not requeued")});
}

void RunActions::confirmDelete() {
    const Chosen chosen = selected(canBeDeleted);
    confirm(tr("Delete %1 for good? All logs, checkpoints and other files in here go too:\n\n%2")
                .arg(inWords(chosen.names), someLines(textsOf(chosen.folders))),
            tr("&Delete"), chosen,
            {deleteRun, tr("Deleting %1…"), tr("Deleted %1."), tr("The run was not deleted")});
}

void RunActions::confirm(const QString& question, const QString& button, const Chosen& chosen,
                         const Operation& operation) {
    ask(question, button, [this, chosen, operation] { perform(chosen, operation); });
}

void RunActions::ask(const QString& question, const QString& button, const std::function<void()>& then) {
    QMessageBox* box = createMessage(QMessageBox::Question, withoutMnemonic(button), question, m_window);
    const QPushButton* yes = box->addButton(button, QMessageBox::AcceptRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    connect(yes, &QPushButton::clicked, this, then);
    box->open();
}

void RunActions::confirmQuit(const std::function<void()>& then) {
    ask(tr("Stepwatch is still working on %n run(s). If you quit now, that may be left half done.", nullptr,
           static_cast<int>(m_busy.size())),
        tr("&Quit"), [this, then] {
            m_busy.clear();
            then();
        });
}

void RunActions::cancel() {
    std::exchange(m_stopWork, {}).request_stop();
}

void RunActions::perform(const Chosen& chosen, const Operation& operation) {
    m_busy += QSet<QString>(chosen.ids.begin(), chosen.ids.end());
    m_totalCount += chosen.ids.size();
    updateActions();
    emit announced(Announcement::ongoing(operation.doing.arg(inWords(chosen.names))));
    proceed(chosen, operation, 0, {}, m_stopWork.get_token());
}

void RunActions::proceed(const Chosen& chosen, const Operation& operation, qsizetype index,
                         QStringList errors, const std::stop_token& stop) {
    if (index < chosen.ids.size() && !stop.stop_requested()) {
        emit progressed(m_doneCount, m_totalCount);
        const auto work = [folders = chosen.folders, operation, index] {
            if (index == 0 && operation.prepare != nullptr && folders.size() > 1) {
                operation.prepare(folders);
            }
            return operation.work(folders[index]);
        };
        runInBackground(this, work, [=, this](const Result<>& done) {
            ++m_doneCount;
            proceed(chosen, operation, index + 1, done ? errors : errors + QStringList{done.error().message},
                    stop);
        });
        return;
    }
    m_busy -= QSet<QString>(chosen.ids.begin(), chosen.ids.end());
    m_doneCount -= index;
    m_totalCount -= chosen.ids.size();
    updateActions();
    emit progressed(m_doneCount, m_totalCount);
    emit announced(errors.isEmpty() ? operation.done.arg(inWords(chosen.names.first(index))) : QString());
    if (!errors.isEmpty()) {
        errors.removeDuplicates();
        showFailure(operation.failed, someLines(errors));
    }
}

QString RunActions::rootToClose() const {
    const QStringList opened = m_catalog.openedRoots();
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
    QGuiApplication::clipboard()->setText(m_panel.currentRun()->run.id);
}

void RunActions::showFailure(const QString& title, const QString& message) {
    createMessage(QMessageBox::Warning, title, message, m_window)->open();
}

} // namespace stepwatch

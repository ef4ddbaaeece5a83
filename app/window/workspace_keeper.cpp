#include "app/window/workspace_keeper.h"

#include "app/window/main_window.h"
#include "models/base/background.h"
#include "models/base/home.h"
#include "models/base/paths.h"
#include "widgets/common/dialogs.h"

using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr auto kSaveInterval = 2000ms;

/// Only what concerns the runs in the list, since the rest may be private.
Workspace forSharing(Workspace workspace, const std::vector<ListedRun>& runs) {
    workspace.runs.clear();
    if (std::ranges::none_of(
            runs, [&](const ListedRun& listed) { return listed.run.id == workspace.benchmarkBaseline; })) {
        workspace.benchmarkBaseline.clear();
    }
    for (const ListedRun& listed : runs) {
        const bool isOwn = listed.run.root == home::runsFolder();
        workspace.runs.insert(listed.run.id, isOwn && !listed.isChecked() ? RunChoice{false} : listed.choice);
        if (isOwn && listed.isChecked()) {
            workspace.roots << listed.run.location.toString();
        }
    }
    workspace.roots.removeDuplicates();
    workspace.collapsedFolders.removeIf([&workspace](const QString& folder) {
        return std::ranges::none_of(workspace.roots,
                                    [&folder](const QString& root) { return paths::isWithin(folder, root); });
    });
    return workspace;
}

} // namespace

WorkspaceKeeper::WorkspaceKeeper(MainWindow& window)
    : QObject(&window), m_window(window), m_state(std::make_shared<SavedState>()) {
    connect(&m_timer, &QTimer::timeout, this, &WorkspaceKeeper::synchronise);
}

void WorkspaceKeeper::restore(const std::function<void(Workspace&)>& adjust,
                              const std::function<void()>& then) {
    runInBackground(
        this, [state = m_state] { return state->load(); },
        [this, adjust, then](const SavedState::Loaded& loaded) {
            Workspace workspace = m_saved = loaded.workspace;
            adjust(workspace);
            m_window.applyWorkspace(workspace);
            m_isRestored = true;
            m_timer.start(kSaveInterval);
            then();
            for (const auto& [title, error] :
                 {std::pair(tr("The last workspace cannot be opened"), loaded.workspaceError),
                  {tr("The notes on your runs cannot be opened"), loaded.notesError}}) {
                if (!error.isEmpty()) {
                    createMessage(QMessageBox::Warning, title, error, &m_window)->open();
                }
            }
        });
}

void WorkspaceKeeper::saveInBackground() {
    save({});
}

void WorkspaceKeeper::save(const std::optional<RunChoices>& mergedNotes) {
    if (const Workspace now = m_window.workspace();
        m_isRestored && (std::exchange(m_saved, now) != now || !m_problem.isEmpty() || mergedNotes)) {
        ++m_tasksUnderWay;
        runInBackground(
            this,
            [state = m_state, now, serial = ++m_changes, mergedNotes] {
                return state->save(now, serial, mergedNotes);
            },
            [this](const Result<>& saved) {
                --m_tasksUnderWay;
                setProblem(saved);
            });
    }
}

void WorkspaceKeeper::synchronise() {
    if (m_tasksUnderWay > 0) {
        return;
    }
    ++m_tasksUnderWay;
    runInBackground(
        this, [state = m_state] { return state->notesChangedElsewhere(); },
        [this](const std::optional<RunNoteStore::Change>& change) {
            --m_tasksUnderWay;
            if (change) {
                RunChoices choices = m_window.runs().choices();
                mergeChoices(choices, change->now, change->before);
                m_window.runs().setChoices(choices);
            }
            save(change ? std::optional(change->now) : std::nullopt);
        });
}

void WorkspaceKeeper::setProblem(const Result<>& outcome) {
    const QString problem = errorMessage(outcome);
    if (std::exchange(m_problem, problem) != problem) {
        emit problemChanged();
    }
}

void WorkspaceKeeper::open(const QString& path) {
    runInBackground(
        this, [path] { return loadWorkspace(path); },
        [this, path](const Result<Workspace>& loaded) {
            if (!loaded) {
                createMessage(QMessageBox::Warning, tr("The workspace cannot be opened"),
                              loaded.error().message, &m_window)
                    ->open();
                return;
            }
            Workspace workspace = *loaded;
            workspace.keepWritingOf(m_window.workspace());
            workspace.windowWidth = workspace.windowHeight = 0; // it may come from another screen
            emit used(path);
            m_window.applyWorkspace(workspace);
        });
}

void WorkspaceKeeper::saveAs(const QString& path) {
    runInBackground(
        this,
        [path, workspace = forSharing(m_window.workspace(), m_window.runs().rows())] {
            return saveWorkspace(workspace, path);
        },
        [this, path](const Result<>& saved) {
            if (saved) {
                emit used(path);
                emit announced(tr("Saved %1.").arg(path));
            } else {
                createMessage(QMessageBox::Warning, tr("The workspace was not saved"), saved.error().message,
                              &m_window)
                    ->open();
            }
        });
}

void WorkspaceKeeper::chooseFileToOpen() {
    stepwatch::chooseFileToOpen(&m_window, tr("Open a workspace"), {},
                                [this](const QString& path) { open(path); });
}

void WorkspaceKeeper::chooseFileToSave() {
    const QStringList roots = m_window.workspace().roots;
    const QString name =
        (roots.isEmpty() || !Location::parse(roots.front()).isLocal() ? tr("workspace") : roots.front()) +
        kWorkspaceSuffix; // beside the logs, to travel with them
    stepwatch::chooseFileToSave(&m_window, tr("Save the workspace"), name,
                                [this](const QString& path) { saveAs(path); });
}

} // namespace stepwatch

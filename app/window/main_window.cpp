#include "app/window/main_window.h"

#include "app/window/editors.h"
#include "app/window/findings_controller.h"
#include "app/window/preferences_keeper.h"
#include "app/window/report_maker.h"
#include "app/window/run_actions.h"
#include "app/window/tables_keeper.h"
#include "app/window/workspace_keeper.h"
#include "models/base/background.h"
#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/runs/launch_keeper.h"
#include "models/sources/absolute_path.h"
#include "models/workspace/newer_files.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/problems_panel.h"
#include "widgets/common/tab_order.h"
#include "widgets/console/console_view.h"
#include "widgets/console/pattern_dialog.h"
#include "widgets/files/files_dialog.h"
#include "widgets/hosts/link_bar.h"
#include "widgets/hosts/remote_folder_dialog.h"
#include "widgets/hosts/request_counter.h"
#include "widgets/runs/offer_bar.h"
#include "widgets/runs/run_panel.h"
#include "widgets/shell/empty_reason.h"
#include "widgets/shell/task_progress.h"
#include "widgets/shell/view_tabs.h"
#include "widgets/shell/welcome_page.h"
#include "widgets/system/gpu_columns_dialog.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_runs(m_catalog), m_launches(new LaunchKeeper(m_catalog, m_runs, this)),
      m_runPanel(new RunPanel(m_runs)), m_findings(new FindingsController(m_catalog, m_runs, this)),
      m_editors(new Editors(m_runs, this)),
      m_runActions(new RunActions(m_catalog, *m_runPanel, *m_editors, this)), m_pages(new QStackedWidget),
      m_emptyState(new EmptyState), m_welcome(new WelcomePage), m_problems(new ProblemsPanel),
      m_progress(new TaskProgress(tr("Stop loading, and close the folder"))), m_splitter(new QSplitter),
      m_keeper(new WorkspaceKeeper(*this)), m_preferences(new PreferencesKeeper(this)),
      m_tables(new TablesKeeper(m_catalog, this)), m_reports(new ReportMaker(*this, m_findings->diagnoser())),
      m_editPatterns(new QAction(tr("&Metrics from printed lines…"), this)),
      m_editGpuColumns(new QAction(tr("&GPU log columns…"), this)),
      m_watchMachine(new QAction(tr("&Watch a machine…"), this)) {
    setWindowTitle(tr("Stepwatch"));
    setWindowIcon(QIcon(u":/icons/stepwatch.svg"_s));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1360, 820);
    m_catalog.loadInPortions();
    m_runs.useWorker();
    createViews();
    layOut();
    createMenus();
    createStatusBar();

    connect(&m_catalog, &RunCatalog::changed, this, &MainWindow::refreshStatus);
    connect(m_keeper, &WorkspaceKeeper::problemChanged, this, &MainWindow::refreshStatus);
    connect(m_tables, &TablesKeeper::problemChanged, this, &MainWindow::refreshStatus);
    connect(m_keeper, &WorkspaceKeeper::announced, this, &MainWindow::announce);
    connect(m_findings, &FindingsController::problemChanged, this, &MainWindow::refreshStatus);
    connect(m_findings, &FindingsController::announced, this, &MainWindow::announce);
    connect(m_reports, &ReportMaker::announced, this, &MainWindow::announce);
    connect(m_editors, &Editors::launched, this, &MainWindow::showLaunched);
    connect(m_runActions, &RunActions::launched, this, &MainWindow::showLaunched);
    connect(m_editors, &Editors::logsFound, this, &MainWindow::watchLogs);
    connect(m_runActions, &RunActions::announced, this, &MainWindow::announce);
    connect(m_preferences, &PreferencesKeeper::changed, this, &MainWindow::showRecent);
    connect(m_preferences, &PreferencesKeeper::changed, this, &MainWindow::refreshStatus);
    connect(&m_catalog, &RunCatalog::changed, this, &MainWindow::noteOpenedRoots);
    connect(&m_catalog, &RunCatalog::changed, this, &MainWindow::showAwaitedRoot);
    connect(&m_catalog, &RunCatalog::changed, this, &MainWindow::showOpenedRoots);
    connect(&m_runs, &RunSet::settled, this, &MainWindow::showAwaitedRoot);
    connect(&m_runs, &RunSet::settled, this, &MainWindow::choosePage);
    connect(m_keeper, &WorkspaceKeeper::used, m_preferences, &PreferencesKeeper::noteOpened);
    connect(m_editors, &Editors::opened, m_preferences, &PreferencesKeeper::noteOpened);
    connect(m_welcome, &WelcomePage::recentChosen, this, &MainWindow::openPath);
    refreshStatus();
    m_pages->currentWidget()->setFocus();
}

MainWindow::~MainWindow() {
    m_keeper->saveInBackground();
    // These refer to the models, which as members go before the children would.
    delete findChild<FilesDialog*>();
    delete findChild<RequestCounter*>();
    delete m_tables;
    delete m_launches;
    delete m_runActions;
    delete m_editors;
    delete takeCentralWidget();
    delete m_findings;
}

bool MainWindow::isWorkspaceFile(const QString& path) {
    return path.endsWith(kWorkspaceSuffix) && Location::parse(path).isLocal();
}

void MainWindow::createViews() {
    m_views = new ViewTabs(
        m_runs, {m_runs, m_findings->diagnoser(), m_editPatterns, m_editGpuColumns, m_watchMachine});
    connect(m_editPatterns, &QAction::triggered, this, &MainWindow::editPatterns);
    connect(m_editGpuColumns, &QAction::triggered, this, &MainWindow::editGpuColumns);
    connect(m_watchMachine, &QAction::triggered, m_editors, &Editors::watchMachine);
    connect(m_findings, &FindingsController::findingsChanged, m_views, &ViewTabs::setFindings);
    connect(m_findings->panel(), &FindingsPanel::evidenceChosen, m_views, &ViewTabs::showEvidence);
    connect(m_views, &ViewTabs::refreshing, this, &MainWindow::choosePage);
    connect(m_views, &ViewTabs::announced, this, &MainWindow::announce);
    connect(m_views, &ViewTabs::colorsChanged, m_runPanel, &RunPanel::setViewColors);
    connect(m_views, &ViewTabs::highlighted, m_runPanel, &RunPanel::highlight);
    connect(m_views, &ViewTabs::runsSelected, m_runPanel, &RunPanel::select);
    connect(m_views, &ViewTabs::commandRequested, this, [this](const QString& runId, RunCommand command) {
        m_runPanel->reveal(runId);
        m_runPanel->select({runId});
        m_runActions->actionFor(command)->trigger();
    });
    connect(m_runPanel, &RunPanel::currentRunChanged, this, [this] {
        if (const ListedRun* current = m_runPanel->currentRun()) {
            m_views->focusRun(current->run.id);
        }
    });
    connect(m_runPanel, &RunPanel::highlighted, this,
            [this](const QStringList& runIds) { m_views->currentView()->highlight(runIds); });
}

void MainWindow::layOut() {
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_emptyState);
    m_pages->addWidget(m_views);

    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new LinkBar(m_catalog));
    layout->addWidget(new OfferBar(m_runs));
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_findings->panel());
    m_findings->panel()->hide();
    layout->addWidget(m_problems);
    constexpr int kRunListWidth = 260;
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_runPanel);
    m_splitter->addWidget(middle);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({kRunListWidth, width() - kRunListWidth});
    setCentralWidget(m_splitter);
}

void MainWindow::createStatusBar() {
    statusBar()->addPermanentWidget(m_tables->button());
    m_tables->button()->hide();
    auto* requests = new RequestCounter(m_catalog);
    statusBar()->addPermanentWidget(requests);
    requests->hide();
    auto* work = new TaskProgress(tr("Leave the remaining runs alone"));
    for (TaskProgress* progress : {work, m_progress}) {
        statusBar()->addPermanentWidget(progress);
        progress->hide();
    }
    connect(m_runActions, &RunActions::progressed, work, [work](qsizetype done, qsizetype total) {
        if (total > 1) {
            work->showProgress(static_cast<double>(done) / static_cast<double>(total),
                               tr("%1 of %2").arg(done).arg(total));
        } else {
            work->hide();
        }
    });
    connect(work, &TaskProgress::cancelled, m_runActions, &RunActions::cancel);
    connect(m_progress, &TaskProgress::cancelled, this, [this] {
        for (const QString& root : m_catalog.openedRoots()) {
            if (m_catalog.isLoading(root)) {
                m_catalog.removeRoot(root);
                announce(tr("Closed %1.").arg(root));
            }
        }
    });
}

void MainWindow::usePreferences(const Result<Preferences>& loaded, const QString& theme) {
    m_preferences->start(loaded, theme);
}

void MainWindow::watchOwnRuns(bool checkEarlier) {
    if (!checkEarlier) {
        m_runs.setCheckRule(
            [launched = home::runsFolder(), now = QDateTime::currentDateTime()](const Run& run) {
                return run.root != launched || !run.launched || run.launched->created >= now;
            });
    }
    m_catalog.addRoot(home::runsFolder(), RunCatalog::IfMissing::Ignore);
    m_launches->start(checkEarlier);
}

void MainWindow::start(const QStringList& paths, bool withDemo) {
    QStringList roots;
    std::ranges::transform(paths, std::back_inserter(roots), absolutePath);
    const bool hasWorkspace =
        roots.removeIf([](const QString& path) { return path.endsWith(kWorkspaceSuffix); }) > 0;
    const bool isElsewhere = withDemo || hasWorkspace || !std::ranges::all_of(roots, Editors::mayBeConfig);
    roots.removeIf(Editors::mayBeConfig);
    const auto adjust = [roots, isElsewhere,
                         reopens = m_preferences->preferences().reopensFolders](Workspace& workspace) {
        if (isElsewhere || !reopens) {
            workspace.switchTo(roots);
        }
        for (auto [path, choice] : workspace.runs.asKeyValueRange()) {
            if ((isElsewhere || !reopens) && paths::isWithin(path, home::runsFolder())) {
                choice.isChecked = isElsewhere ? std::nullopt : std::optional(false);
            }
        }
    };
    m_tables->start();
    m_keeper->restore(adjust, [this, paths, withDemo, isElsewhere] {
        for (const QString& path : paths) {
            openPath(path);
        }
        watchOwnRuns(!isElsewhere);
        m_findings->startGuarding();
        m_editors->recoverDrafts();
        runInBackground(this, refusalsOfNewerFiles, [this](const QStringList& refusals) {
            m_newerFiles = refusals;
            refreshStatus();
        });
        if (withDemo) {
            launchDemo();
        }
        const QSize frame(fontMetrics().height(), 3 * fontMetrics().height()); // unknown until it is shown
        resize(size().boundedTo(screen()->availableSize() - frame));
        show();
    });
}

void MainWindow::openPath(const QString& path) {
    const QString absolute = absolutePath(path);
    if (isWorkspaceFile(absolute)) {
        m_keeper->open(absolute);
    } else {
        Editors::mayBeConfig(absolute) ? m_editors->open(absolute) : watchLogs(absolute);
    }
}

Workspace MainWindow::workspace() const {
    Workspace now{.roots = m_catalog.openedRoots(),
                  .patterns = m_catalog.hints().patterns,
                  .gpuColumns = m_catalog.hints().gpuColumns,
                  .corrections = m_catalog.hints().corrections,
                  .runs = m_runs.choices(),
                  .windowWidth = width(),
                  .windowHeight = height(),
                  .runListWidth = m_runPanel->width(),
                  .listsFindings = !m_findings->panel()->isFolded()};
    now.report = m_reports->settings();
    m_runPanel->saveTo(now);
    m_views->saveTo(now);
    return now;
}

void MainWindow::applyWorkspace(const Workspace& workspace) {
    for (const QString& root : m_catalog.openedRoots()) {
        if (!workspace.roots.contains(root)) {
            m_catalog.removeRoot(root);
        }
    }
    m_catalog.setHints(
        {workspace.patterns, workspace.gpuColumns, workspace.corrections, m_catalog.hints().tables});
    m_runs.setChoices(workspace.runs);
    m_runPanel->restoreFrom(workspace);
    m_findings->panel()->setFolded(!workspace.listsFindings);
    m_reports->setSettings(workspace.report);
    m_views->restoreFrom(workspace);
    for (const QString& root : workspace.roots) {
        m_catalog.addRoot(root);
    }
    if (workspace.windowWidth > 0 && workspace.windowHeight > 0) {
        resize(workspace.windowWidth, workspace.windowHeight);
    }
    if (workspace.runListWidth > 0) {
        m_splitter->setSizes({workspace.runListWidth, std::max(width() - workspace.runListWidth, 1)});
    }
}

void MainWindow::editPatterns() {
    auto* dialog = new PatternDialog(m_catalog.hints(), m_runs.shown(),
                                     m_views->findChild<ConsoleView*>()->lastLines(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_catalog.setHints(dialog->hints());
        showView(u"metrics"_s);
    });
    dialog->open();
}

void MainWindow::editGpuColumns() {
    auto* dialog = new GpuColumnsDialog(m_catalog.hints().gpuColumns, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        ReadingHints hints = m_catalog.hints();
        hints.gpuColumns = dialog->columns();
        m_catalog.setHints(hints);
        showView(u"system"_s);
    });
    dialog->open();
}

void MainWindow::announce(const Announcement& message) {
    constexpr int kUsualMs = 8000;
    statusBar()->showMessage(message.text, message.isOngoing ? 0 : kUsualMs);
}

void MainWindow::watchLogs(const QString& path) {
    m_catalog.addRoot(path);
    m_awaitedRoot = isVisible() ? path : QString();
    if (m_catalog.find(path) != nullptr) { // listed already, among the user's own
        m_runPanel->reveal(path);
    }
}

void MainWindow::launchDemo() {
    m_runActions->launchDemo();
}

void MainWindow::showView(const QString& name) {
    m_views->showView(name);
}

bool MainWindow::isSettled() const {
    return !m_catalog.isLoading() && m_runs.isSettled() && m_findings->isSettled() && m_views->isSettled();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_runActions->isBusy()) {
        event->ignore();
        m_runActions->confirmQuit([this] { close(); });
    } else if (m_editors->haveChanges()) {
        event->ignore();
        m_editors->closeAll([this] { close(); });
    } else {
        m_editors->closeAll([] {});
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            openPath(url.toLocalFile());
        }
    }
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusAlongLayouts(*this, next);
}

void MainWindow::refreshStatus() {
    const double progress = m_catalog.progress();
    const double share = progress < 1 ? progress : 0; // else more has yet to be found
    m_catalog.isLoading()
        ? m_progress->showProgress(share, share > 0 ? tr("Loading %p%") : tr("Looking for runs…"))
        : m_progress->hide();
    QStringList problems = QStringList{m_keeper->problem(), m_preferences->problem(), m_findings->problem(),
                                       m_tables->problem()} +
                           m_newerFiles + m_catalog.errors() + m_catalog.warnings();
    problems.removeAll(QString());
    m_problems->setProblems(problems);
    choosePage();
}

void MainWindow::choosePage() {
    if (m_views->showsRuns()) {
        m_pages->setCurrentWidget(m_views);
    } else if (const std::optional<EmptyReason> reason = whyNoRunIsShown(m_catalog, m_runs)) {
        m_emptyState->setMessage(reason->title, reason->advice);
        m_pages->setCurrentWidget(m_emptyState);
    } else {
        m_pages->setCurrentWidget(m_welcome);
    }
}

void MainWindow::showAwaitedRoot() {
    if (m_awaitedRoot.isEmpty() || m_catalog.isLoading(m_awaitedRoot) || !m_runs.isSettled()) {
        return;
    }
    const QString root = std::exchange(m_awaitedRoot, {});
    if (const QSet<QString> owners = m_catalog.ownersOfLogsUnder(root); !owners.isEmpty()) {
        m_runs.setChecked(owners, true);
        m_runPanel->select(owners);
    }
    const auto first =
        std::ranges::find(m_runs.rows(), root, [](const ListedRun& listed) { return listed.run.root; });
    if (first != m_runs.rows().end()) {
        const auto hasMetrics = [&root](const ListedRun& listed) {
            return listed.run.root == root && !listed.run.data->scalars.empty();
        };
        if (std::ranges::none_of(m_runs.rows(), hasMetrics)) {
            m_views->showViewFor(*first->run.data);
        }
        m_runPanel->select({first->run.id});
    } else if (m_views->showsRuns() && m_catalog.openedRoots().contains(root) &&
               !m_catalog.hasRunsUnder(root)) {
        announce(tr("No logs in %1 yet").arg(root));
    }
}

void MainWindow::noteOpenedRoots() {
    QStringList roots = m_catalog.openedRoots();
    roots.removeIf(
        [this](const QString& root) { return !m_catalog.hasRunsUnder(root); }); // it may be mistyped
    const QStringList noted = std::exchange(m_notedRoots, roots);
    for (const QString& root : std::as_const(roots)) {
        if (!noted.contains(root)) {
            m_preferences->noteOpened(root);
        }
    }
}

void MainWindow::chooseRemoteFolder() {
    auto* dialog = new RemoteFolderDialog({}, {}, this);
    connect(dialog, &RemoteFolderDialog::folderChosen, this, &MainWindow::watchLogs);
    dialog->open();
}

void MainWindow::showLaunched(const QStringList& runFolders) {
    m_launches->open(runFolders.front());
    m_runPanel->reveal(runFolders.front());
    showView(u"overview"_s);
}

void MainWindow::chooseFolder() {
    auto* dialog = new QFileDialog(this, tr("Open a folder of logs"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openPath);
    dialog->open();
}

} // namespace stepwatch

#include "app/main_window.h"

#include "app/editors.h"
#include "app/findings_desk.h"
#include "app/run_actions.h"
#include "app/workspace_keeper.h"
#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/watch/launch_keeper.h"
#include "widgets/benchmarks/benchmarks_view.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/problems_panel.h"
#include "widgets/common/theme.h"
#include "widgets/console/console_view.h"
#include "widgets/console/pattern_dialog.h"
#include "widgets/hosts/link_bar.h"
#include "widgets/hosts/remote_folder_dialog.h"
#include "widgets/media/media_view.h"
#include "widgets/metrics/metrics_view.h"
#include "widgets/profile/profile_view.h"
#include "widgets/runs/run_panel.h"
#include "widgets/system/gpu_columns_dialog.h"
#include "widgets/system/system_view.h"
#include "widgets/table/table_view.h"
#include "widgets/tensors/tensors_view.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kProgressSteps = 1000;

} // namespace

MainWindow::MainWindow(QWidget* parent)
    : QMainWindow(parent), m_runs(m_catalog), m_launches(new LaunchKeeper(m_catalog, m_runs, this)),
      m_runPanel(new RunPanel(m_runs)), m_findings(new FindingsDesk(m_catalog, m_runs, *m_runPanel, this)),
      m_editors(new Editors(m_runs, this)),
      m_runActions(new RunActions(m_catalog, *m_runPanel, *m_editors, this)), m_pages(new QStackedWidget),
      m_emptyState(new EmptyState), m_views(new QTabWidget), m_problems(new ProblemsPanel),
      m_progress(new QProgressBar), m_splitter(new QSplitter), m_keeper(new WorkspaceKeeper(*this)) {
    setWindowTitle(tr("Stepwatch"));
    setWindowIcon(QIcon(u":/icons/stepwatch.svg"_s));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1360, 820);
    createViews();
    createMenus();

    m_progress->setRange(0, kProgressSteps);
    m_progress->setFormat(tr("Loading %p%"));
    m_progress->setFixedSize(220, fontMetrics().height() + 2);
    statusBar()->addPermanentWidget(m_progress);

    connect(&m_catalog, &RunCatalog::changed, this, &MainWindow::refreshStatus);
    connect(m_runPanel, &RunPanel::shownRunsChanged, this, &MainWindow::refreshView);
    connect(m_views, &QTabWidget::currentChanged, this, &MainWindow::refreshView);
    connect(m_views, &QTabWidget::currentChanged, this, [this] {
        currentView()->highlight({});
        if (m_pointedStep) {
            currentView()->pointAtStep(*m_pointedStep);
        }
    });
    connect(m_runPanel, &RunPanel::currentRunChanged, this, [this] {
        if (const ListedRun* current = m_runPanel->currentRun()) {
            for (RunView* view : m_views->findChildren<RunView*>()) {
                view->focusRun(current->run.path);
            }
        }
    });
    connect(m_runPanel, &RunPanel::highlighted, this,
            [this](const QStringList& paths) { currentView()->highlight(paths); });
    connect(m_keeper, &WorkspaceKeeper::problemChanged, this, &MainWindow::refreshStatus);
    connect(m_keeper, &WorkspaceKeeper::announced, this, &MainWindow::announce);
    connect(m_findings, &FindingsDesk::problemChanged, this, &MainWindow::refreshStatus);
    connect(m_findings, &FindingsDesk::announced, this, &MainWindow::announce);
    connect(m_editors, &Editors::launched, this, &MainWindow::showLaunched);
    connect(m_runActions, &RunActions::launched, this, &MainWindow::showLaunched);
    connect(m_editors, &Editors::logsFound, this, &MainWindow::watchLogs);
    connect(m_runActions, &RunActions::announced, this, &MainWindow::announce);
    refreshStatus();
    m_views->setFocus();
}

MainWindow::~MainWindow() {
    m_keeper->saveInBackground();
    // These refer to the models, which as members go before the children would.
    delete m_launches;
    delete m_runActions;
    delete m_editors;
    delete takeCentralWidget();
    delete m_findings;
}

QStringList MainWindow::viewNames() {
    return {u"metrics"_s, u"tensors"_s,    u"system"_s, u"profile"_s,
            u"media"_s,   u"benchmarks"_s, u"table"_s,  u"console"_s};
}

void MainWindow::createViews() {
    m_views->setDocumentMode(true);
    auto* metrics = new MetricsView;
    auto* tensors = new TensorsView(m_findings->diagnoser());
    addView(metrics, tr("Metrics"));
    addView(tensors, tr("Tensors"));
    connect(m_findings, &FindingsDesk::findingsChanged, metrics, &MetricsView::setFindings);
    connect(m_findings->panel(), &FindingsPanel::evidenceChosen, this, &MainWindow::showEvidence);
    auto* system = new SystemView;
    addView(system, tr("System"));
    connect(system, &SystemView::watchRequested, m_editors, &Editors::watchMachine);
    connect(system, &SystemView::columnsRequested, this, &MainWindow::editGpuColumns);
    addView(new ProfileView, tr("Profile"));
    addView(new MediaView, tr("Media"));
    auto* benchmarks = new BenchmarksView;
    addView(benchmarks, tr("Benchmarks"));
    connect(benchmarks, &BenchmarksView::stopRequested, this, [this](const QString& runPath) {
        m_runPanel->reveal(runPath);
        m_runActions->stop()->trigger();
    });
    addView(new TableView, tr("Table"));
    auto* console = new ConsoleView;
    addView(console, tr("Console"));
    connect(console, &ConsoleView::patternsRequested, this, &MainWindow::editPatterns);
    m_pages->addWidget(m_emptyState);
    m_pages->addWidget(m_views);

    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new LinkBar(m_catalog));
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_findings->panel());
    m_findings->panel()->hide();
    layout->addWidget(m_problems);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_runPanel);
    m_splitter->addWidget(middle);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({250, width() - 250});
    setCentralWidget(m_splitter);
}

void MainWindow::addView(RunView* view, const QString& title) {
    m_views->addTab(view, title);
    connect(view, &RunView::highlighted, m_runPanel, &RunPanel::highlight);
    connect(view, &RunView::showOnlyRequested, &m_runs, &RunListModel::checkOnly);
    connect(view, &RunView::pointedAtStep, this, [this](double step) { m_pointedStep = step; });
    connect(view, &RunView::announced, this, &MainWindow::announce);
}

void MainWindow::createMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* open = file->addAction(tr("&Open folder…"), QKeySequence::Open, this, &MainWindow::chooseFolder);
    QAction* openRemote = file->addAction(tr("Open &remote…"), QKeySequence(tr("Ctrl+Alt+O")), this,
                                          &MainWindow::chooseRemoteFolder);
    openRemote->setObjectName("openRemote");
    file->addAction(m_runActions->closeFolder());
    file->addSeparator();
    file->addAction(tr("Open &workspace…"), m_keeper, &WorkspaceKeeper::chooseFileToOpen);
    file->addAction(tr("&Save workspace as…"), QKeySequence(tr("Ctrl+Shift+S")), m_keeper,
                    &WorkspaceKeeper::chooseFileToSave)
        ->setObjectName("saveWorkspace");
    file->addSeparator();
    QMenu* newConfig = file->addMenu(tr("&New config"));
    for (const QString& name :
         u"hook profiler benchmark machine checkpoint tensorboard resource"_s.split(u' ')) {
        const ConfigKind* kind = findKind(name);
        newConfig->addAction(kind->titleText(), m_editors, [this, kind] { m_editors->newConfig(*kind); });
    }
    QAction* openConfig = file->addAction(tr("Open confi&g…"), QKeySequence(tr("Ctrl+Shift+O")), m_editors,
                                          &Editors::chooseFile);
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), this, &QWidget::close)
        ->setShortcutContext(Qt::ApplicationShortcut);

    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addAction(m_runActions->newRun());
    run->addActions(m_runActions->forLaunchedRuns());
    run->addSeparator();
    run->addActions({m_runActions->showOnly(), m_runActions->details()});
    run->addAction(tr("&Metrics from printed lines…"), this, &MainWindow::editPatterns);
    run->addAction(tr("&GPU log columns…"), this, &MainWindow::editGpuColumns);
    run->addAction(tr("&Watch a machine…"), m_editors, &Editors::watchMachine);
    run->addAction(tr("R&ules…"), m_findings, &FindingsDesk::editRules);
    run->addSeparator();
    QAction* demo = run->addAction(tr("Launch the &demo"), this, &MainWindow::launchDemo);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int index = 0; index < m_views->count(); ++index) {
        view->addAction(m_views->tabText(index), QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + index)), this,
                        [this, index] { m_views->setCurrentIndex(index); });
    }
    view->addSeparator();
    view->addAction(tr("Fi&ndings"), QKeySequence(tr("Ctrl+J")), m_findings->panel(), &FindingsPanel::toggle);
    view->addAction(tr("&Filter"), QKeySequence::Find, this, [this] { currentView()->setFocus(); });

    QToolBar* toolBar = addToolBar(tr("Runs"));
    toolBar->setMovable(false);
    toolBar->addActions({m_runActions->newRun(), open, openRemote, openConfig});
    toolBar->addSeparator();
    toolBar->addActions(m_runActions->forToolBar());

    for (QAction* action : {open, openRemote, m_runActions->newRun(), demo}) {
        connect(m_emptyState->addButton(action->text().remove(u'&')), &QPushButton::clicked, action,
                &QAction::trigger);
    }
}

void MainWindow::watchOwnRuns(bool checkEarlier) {
    if (!checkEarlier) {
        m_runs.setCheckRule([now = QDateTime::currentDateTime()](const Run& run) {
            return run.root != home::runsFolder() || !run.launched || run.launched->created >= now;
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
    const auto adjust = [roots, isElsewhere](Workspace& workspace) {
        if (isElsewhere) {
            workspace.switchTo(roots);
        }
        for (auto [path, choice] : workspace.runs.asKeyValueRange()) {
            if (isElsewhere && paths::isWithin(path, home::runsFolder())) {
                choice.isChecked.reset();
            }
        }
    };
    m_keeper->restore(adjust, [this, paths, withDemo, isElsewhere] {
        for (const QString& path : paths) {
            openPath(path);
        }
        watchOwnRuns(!isElsewhere);
        m_findings->startGuarding();
        recoverDrafts();
        if (withDemo) {
            launchDemo();
        }
        resize(size().boundedTo(screen()->availableSize()));
        show();
    });
}

void MainWindow::openPath(const QString& path) {
    const QString absolute = absolutePath(path);
    if (absolute.endsWith(kWorkspaceSuffix) && paths::host(absolute).isEmpty()) {
        m_keeper->open(absolute);
    } else {
        Editors::mayBeConfig(absolute) ? m_editors->open(absolute) : watchLogs(absolute);
    }
}

Workspace MainWindow::workspace() const {
    Workspace now{.roots = m_catalog.openedRoots(),
                  .patterns = m_catalog.hints().patterns,
                  .gpuColumns = m_catalog.hints().gpuColumns,
                  .view = viewNames().value(m_views->currentIndex()),
                  .windowWidth = width(),
                  .windowHeight = height(),
                  .runListWidth = m_runPanel->width()};
    m_runPanel->saveTo(now);
    for (const RunView* view : m_views->findChildren<RunView*>()) {
        view->saveTo(now);
    }
    return now;
}

void MainWindow::applyWorkspace(const Workspace& workspace) {
    for (const QString& root : m_catalog.openedRoots()) {
        if (!workspace.roots.contains(root)) {
            m_catalog.removeRoot(root);
        }
    }
    m_catalog.setHints({workspace.patterns, workspace.gpuColumns});
    m_runPanel->restoreFrom(workspace);
    for (RunView* view : m_views->findChildren<RunView*>()) {
        view->restoreFrom(workspace);
    }
    for (const QString& root : workspace.roots) {
        m_catalog.addRoot(root);
    }
    showView(viewNames().contains(workspace.view) ? workspace.view : viewNames().front());
    if (workspace.windowWidth > 0 && workspace.windowHeight > 0) {
        resize(workspace.windowWidth, workspace.windowHeight);
    }
    if (workspace.runListWidth > 0) {
        m_splitter->setSizes({workspace.runListWidth, std::max(width() - workspace.runListWidth, 1)});
    }
}

void MainWindow::editPatterns() {
    auto* dialog =
        new PatternDialog(m_catalog.hints().patterns, m_views->findChild<ConsoleView*>()->lastLines(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_catalog.setHints({dialog->patterns(), m_catalog.hints().gpuColumns});
        showView(u"metrics"_s);
    });
    dialog->open();
}

void MainWindow::editGpuColumns() {
    auto* dialog = new GpuColumnsDialog(m_catalog.hints().gpuColumns, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_catalog.setHints({m_catalog.hints().patterns, dialog->columns()});
        showView(u"system"_s);
    });
    dialog->open();
}

void MainWindow::showEvidence(const QString& runPath, const Finding::Place& place) {
    const auto open = [this]<class View>(View* view) {
        m_views->setCurrentWidget(view);
        return view;
    };
    switch (place.kind) {
    case Finding::Place::Kind::Metric:
        open(findChild<MetricsView*>())->reveal(runPath, place.key.tag, place.step);
        break;
    case Finding::Place::Kind::Tensor:
        open(findChild<TensorsView*>())->reveal(runPath, place.key, place.step);
        break;
    case Finding::Place::Kind::Sample:
        open(findChild<SystemView*>())->reveal(runPath, place);
        break;
    case Finding::Place::Kind::Benchmark:
        open(findChild<BenchmarksView*>());
        break;
    case Finding::Place::Kind::Profile:
        open(findChild<ProfileView*>())->reveal(runPath, place.step);
        break;
    }
}

void MainWindow::announce(const QString& message) {
    statusBar()->showMessage(message,
                             message.endsWith(u'…') ? 0 : 8000); // work under way says when it is done
}

void MainWindow::watchLogs(const QString& path) {
    m_catalog.addRoot(path);
    if (m_catalog.find(path) != nullptr) { // listed already, among the user's own
        m_runPanel->reveal(path);
    }
}

void MainWindow::recoverDrafts() {
    m_editors->recoverDrafts();
}

void MainWindow::launchDemo() {
    m_runActions->launchDemo();
}

void MainWindow::showView(const QString& name) {
    m_views->setCurrentIndex(static_cast<int>(viewNames().indexOf(name)));
}

bool MainWindow::isSettled() const {
    return !m_catalog.isLoading() && m_findings->isSettled() &&
           (m_pages->currentWidget() != m_views || currentView()->isSettled());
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

RunView* MainWindow::currentView() const {
    return static_cast<RunView*>(m_views->currentWidget());
}

void MainWindow::refreshView() {
    const std::vector<ListedRun> runs = m_runPanel->shownRuns();
    m_pages->setCurrentWidget(runs.empty() ? static_cast<QWidget*>(m_emptyState) : m_views);
    currentView()->setRuns(runs);
    explainEmptiness();
}

void MainWindow::refreshStatus() {
    m_progress->setVisible(m_catalog.isLoading());
    m_progress->setValue(static_cast<int>(m_catalog.progress() * kProgressSteps));
    QStringList problems =
        QStringList{m_keeper->problem(), m_findings->problem()} + m_catalog.errors() + m_catalog.warnings();
    problems.removeAll(QString());
    m_problems->setProblems(problems);
    explainEmptiness();
}

void MainWindow::explainEmptiness() {
    const QStringList opened = m_catalog.openedRoots();
    const bool foundAny = opened.isEmpty() ? !m_catalog.runs().empty()
                                           : std::ranges::any_of(opened, [this](const QString& root) {
                                                 return m_catalog.hasRunsUnder(root);
                                             });
    if (foundAny) {
        m_emptyState->setMessage(tr("No run is shown"), tr("Check a run in the list, or clear its filter."));
    } else if (m_catalog.isLoading()) {
        m_emptyState->setMessage(tr("Looking for runs…"));
    } else if (const QStringList errors = m_catalog.errors(); !errors.isEmpty()) {
        m_emptyState->setMessage(errors.front(),
                                 std::ranges::any_of(m_catalog.links(), &Link::waitsForUser)
                                     ? tr("Press Reconnect to log in again.")
                                     : tr("Stepwatch keeps looking, and shows its runs as soon as it can."));
    } else if (!opened.isEmpty()) {
        m_emptyState->setMessage(tr("No logs in %1 yet").arg(opened.join(u", "_s)),
                                 tr("Runs appear here as soon as something writes them. For scripts that "
                                    "only print their numbers, use Run > Metrics from printed lines."));
    } else {
        m_emptyState->setMessage(
            tr("Watch a training run"),
            tr("Open a folder of TensorBoard, smdebug, CSV or JSON logs, or launch a script of your own."));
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
}

void MainWindow::chooseFolder() {
    auto* dialog = new QFileDialog(this, tr("Open a folder of logs"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::openPath);
    dialog->open();
}

} // namespace stepwatch

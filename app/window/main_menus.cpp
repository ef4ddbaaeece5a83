#include "app/window/editors.h"
#include "app/window/findings_controller.h"
#include "app/window/main_window.h"
#include "app/window/preferences_keeper.h"
#include "app/window/report_maker.h"
#include "app/window/run_actions.h"
#include "app/window/tables_keeper.h"
#include "app/window/workspace_keeper.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/resize_menu.h"
#include "widgets/runs/run_panel.h"
#include "widgets/shell/command_palette.h"
#include "widgets/shell/help_dialogs.h"
#include "widgets/shell/preferences_dialog.h"
#include "widgets/shell/view_tabs.h"
#include "widgets/shell/webhook_dialog.h"
#include "widgets/shell/welcome_page.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QToolBar>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

void listPaths(QMenu& menu, const QStringList& paths, const std::function<void(const QString&)>& chosen) {
    for (QAction* old : menu.actions()) {
        menu.removeAction(old);
        old->deleteLater(); // one of them may be what led here
    }
    const QFontMetrics metrics = menu.fontMetrics();
    for (const QString& path : paths) {
        QString text = metrics.elidedText(path.simplified(), Qt::ElideMiddle, 40 * metrics.height());
        menu.addAction(text.replace(u'&', u"&&"_s), &menu, [chosen, path] { chosen(path); });
    }
    menu.setEnabled(!paths.isEmpty());
}

} // namespace

void MainWindow::createMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* open = file->addAction(tr("&Open folder…"), QKeySequence::Open, this, &MainWindow::chooseFolder);
    QAction* openRemote = file->addAction(tr("Open &remote…"), QKeySequence(tr("Ctrl+Alt+O")), this,
                                          &MainWindow::chooseRemoteFolder);
    openRemote->setObjectName("openRemote");
    m_recentMenu = file->addMenu(tr("Open recen&t"));
    showRecent();
    file->addAction(m_runActions->closeFolder());
    m_closeMenu = file->addMenu(tr("Close &another folder"));
    m_closeMenu->setEnabled(false);
    file->addSeparator();
    file->addAction(tr("Open &workspace…"), m_keeper, &WorkspaceKeeper::chooseFileToOpen);
    file->addAction(tr("&Save workspace as…"), QKeySequence(tr("Ctrl+Shift+S")), m_keeper,
                    &WorkspaceKeeper::chooseFileToSave)
        ->setObjectName("saveWorkspace");
    QAction* report =
        file->addAction(tr("Re&port…"), QKeySequence(tr("Ctrl+Shift+E")), m_reports, &ReportMaker::open);
    report->setObjectName("report");
    report->setEnabled(false);
    QAction* exportPoints = file->addAction(tr("E&xport all points…"), m_reports, &ReportMaker::exportPoints);
    exportPoints->setObjectName("exportPoints");
    exportPoints->setEnabled(false);
    connect(&m_runs, &RunSet::shownRunsChanged, report, [this, report, exportPoints] {
        report->setEnabled(std::ranges::any_of(
            m_runs.rows(), [](const ListedRun& run) { return run.isChecked() && run.passesFilter; }));
        exportPoints->setEnabled(report->isEnabled());
    });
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

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* commands =
        edit->addAction(tr("Find a &command…"), QKeySequence(tr("Ctrl+K")), this, &MainWindow::showCommands);
    commands->setObjectName("commands");
    edit->addAction(tr("&Filter"), QKeySequence::Find, this, [this] {
        m_views->currentView()->setFocus();
        if (qobject_cast<QLineEdit*>(focusWidget()) == nullptr ||
            !focusWidget()->isVisible()) { // the view has none
            m_runPanel->focusFilter();
        }
    });
    edit->addSeparator();
    edit->addAction(tr("&Preferences…"), QKeySequence(tr("Ctrl+,")), this, &MainWindow::editPreferences)
        ->setObjectName("preferences");

    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addAction(m_runActions->newRun());
    run->addActions(m_runActions->forLaunchedRuns());
    run->addSeparator();
    run->addActions(QList{m_runActions->showOnly()} + m_runActions->forNotes());
    run->addSeparator();
    run->addActions({m_tables->action(), m_editPatterns, m_editGpuColumns, m_watchMachine});
    run->addAction(tr("R&ules…"), m_findings, &FindingsController::editRules);
    run->addAction(tr("We&bhook…"), this, [this] { (new WebhookDialog(this))->open(); })
        ->setObjectName("webhook");
    run->addSeparator();
    QAction* demo = run->addAction(tr("Launch the &demo"), this, &MainWindow::launchDemo);

    addViewMenu();
    addHelpMenu();

    for (const auto& [action, glyph] : {std::pair(open, Glyph::Folder),
                                        {openRemote, Glyph::Host},
                                        {openConfig, Glyph::Settings},
                                        {demo, Glyph::Play},
                                        {report, Glyph::File},
                                        {commands, Glyph::Search}}) {
        action->setIcon(glyphIcon(glyph));
    }
    QToolBar* toolBar = addToolBar(tr("Runs"));
    toolBar->setMovable(false);
    toolBar->setIconSize({16, 16});
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toolBar->addActions({m_runActions->newRun(), open, openRemote, openConfig});
    toolBar->addSeparator();
    toolBar->addActions(m_runActions->forToolBar());
    toolBar->addSeparator();
    toolBar->addAction(report);
    for (QAction* action : toolBar->actions()) { // Qt would leave the key in parentheses that Chinese has
        action->setIconText(withoutMnemonic(action->text()));
    }

    m_welcome->addWay(open, tr("TensorBoard, smdebug, CSV or JSON logs on this machine."));
    m_welcome->addWay(openRemote, tr("The same over SSH or from a bucket, with nothing to install there."));
    m_welcome->addWay(m_runActions->newRun(), tr("Launch your script here, over SSH or on Slurm."));
    m_welcome->addWay(demo, tr("Three small networks really train, and one goes wrong."));
    for (QAction* action : {open, openRemote, m_runActions->newRun()}) {
        connect(m_emptyState->addButton(withoutMnemonic(action->text())), &QPushButton::clicked, action,
                &QAction::trigger);
    }
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int index = 0; index < m_views->count(); ++index) {
        const auto key = index < 9 ? QKeySequence(Qt::CTRL | Qt::Key(Qt::Key_1 + index)) : QKeySequence();
        view->addAction(m_views->tabText(index), key, this,
                        [this, index] { m_views->setCurrentIndex(index); });
    }
    view->addSeparator();
    view->addAction(tr("Fi&ndings"), QKeySequence(tr("Ctrl+J")), m_findings->panel(), &FindingsPanel::toggle);
    view->addAction(tr("&Run list"), QKeySequence(tr("Ctrl+L")), m_runPanel, qOverload<>(&QWidget::setFocus));
    view->addSeparator();
    view->addMenu(new ResizeMenu(this));
    view->addAction(tr("F&ull screen"), QKeySequence(Qt::Key_F11), this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("Open &log"), this, [this] { showLog(this); })->setObjectName("openLog");
    help->addAction(tr("&About Stepwatch"), this, [this] { showAbout(this); })->setObjectName("about");
}

void MainWindow::showRecent() {
    const QStringList recent = m_preferences->preferences().recent;
    m_welcome->setRecent(recent);
    listPaths(*m_recentMenu, recent, [this](const QString& path) { openPath(path); });
    m_recentMenu->addSeparator();
    m_recentMenu->addAction(tr("&Clear the recent items"), this, [this] {
        m_preferences->change([](Preferences& preferences) { preferences.recent.clear(); });
    });
}

void MainWindow::showOpenedRoots() {
    if (const QStringList roots = m_catalog.openedRoots(); std::exchange(m_closableRoots, roots) != roots) {
        listPaths(*m_closeMenu, roots, [this](const QString& root) { m_catalog.removeRoot(root); });
    }
}

void MainWindow::showCommands() {
    std::vector<CommandPalette::Entry> entries = CommandPalette::entriesOf(menuBar()->actions());
    for (const ListedRun& listed : m_runs.rows()) {
        entries.push_back(
            {listed.name, tr("Go to run"), {}, [this, path = listed.run.id] { m_runPanel->reveal(path); }});
    }
    (new CommandPalette(std::move(entries), this))->show();
}

void MainWindow::editPreferences() {
    auto* dialog = new PreferencesDialog(m_preferences->preferences(), this);
    connect(dialog, &PreferencesDialog::edited, m_preferences, &PreferencesKeeper::change);
    connect(dialog, &PreferencesDialog::rulesRequested, m_findings, &FindingsController::editRules);
    dialog->open();
}

} // namespace stepwatch

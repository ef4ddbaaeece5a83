#include "widgets/editor/run/run_window.h"

#include "models/config/run/sweep.h"
#include "models/launch/attachments.h"
#include "models/launch/launcher.h"
#include "models/launch/run_folder.h"
#include "models/launch/run_kind.h"
#include "models/text/json_text.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/theme.h"
#include "widgets/editor/run/run_page.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QProgressDialog>
#include <QPushButton>

namespace stepwatch {
namespace {

/// Enter in a field must not spend a GPU.
constexpr QKeyCombination kLaunchKeys = Qt::CTRL | Qt::Key_Return;

} // namespace

RunWindow::RunWindow(const RunSet* runs, QWidget* parent) : RunWindow(new RunPage(runs), parent) {}

RunWindow::RunWindow(RunPage* page, QWidget* parent)
    : ConfigWindow(runKind(), page, parent), m_page(page), m_exactCommand(new QPlainTextEdit),
      m_launchButton(new QPushButton(tr("Launch"))) {
    m_exactCommand->setObjectName("exactCommand");
    m_exactCommand->setAccessibleName(tr("The exact command"));
    m_exactCommand->setPlaceholderText(
        tr("Enter the command that starts the training. What exactly will run appears here."));
    m_exactCommand->setReadOnly(true);
    m_exactCommand->viewport()->setBackgroundRole(QPalette::Window);
    m_exactCommand->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_exactCommand->setFixedHeight(m_exactCommand->fontMetrics().lineSpacing() * 2 + theme::kLargeGap);
    m_launchButton->setObjectName("launchButton");
    m_launchButton->setToolTip(QKeySequence(kLaunchKeys).toString(QKeySequence::NativeText));
    m_launchButton->setMinimumWidth(fontMetrics().averageCharWidth() * 18);
    m_launchButton->setFixedHeight(m_exactCommand->height());
    theme::makePrimary(m_launchButton);
    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins(theme::kLargeGap, theme::kGap, theme::kGap, 0);
    row->setSpacing(theme::kGap);
    row->addWidget(m_exactCommand, 1);
    row->addWidget(m_launchButton);
    addFooter(footer);
    hideText();
    const QPoint center = geometry().center();
    resize(size().boundedTo({fontMetrics().averageCharWidth() * 150, fontMetrics().lineSpacing() * 48}));
    move(center - rect().center());
    connect(m_launchButton, &QPushButton::clicked, this, &RunWindow::launch);
    QMenu* fileMenu = QMenu::menuInAction(menuBar()->actions().front());
    auto* launching = new QAction(tr("Launch") + u'\t' + m_launchButton->toolTip(), this);
    fileMenu->insertAction(fileMenu->insertSeparator(fileMenu->actions().front()), launching);
    connect(launching, &QAction::triggered, m_launchButton, &QPushButton::click);
    connect(fileMenu, &QMenu::aboutToShow, this,
            [this, launching] { launching->setEnabled(m_launchButton->isEnabled()); });
    connect(page, &RunPage::newConfigRequested, this, &RunWindow::newConfigRequested);
    page->reveal({run_fields::kCommand.key});
}

RunFile RunWindow::runFile() {
    return RunFile(document().value(), document().options().folder);
}

void RunWindow::setRunFile(const RunFile& file) {
    document().load({}, ConfigFile::ofText(formatJson(movedTo(file, {}).json()) + u'\n'));
}

void RunWindow::showProblems(Problems problems) {
    const RunFile file = runFile();
    m_page->setRunFile(file);
    m_launchButton->setText(m_isLaunching ? tr("Launching…")
                            : isSweep(file)
                                ? tr("Launch %n run(s)", nullptr, static_cast<int>(sweepSize(file)))
                                : tr("Launch"));
    m_launchButton->setShortcut(kLaunchKeys); // a new text takes it away
    m_launchButton->setEnabled(!m_isLaunching && !hasErrors(problems));
    // A command that has not been typed yet is the next step, not a mistake.
    const bool isAwaited = file.value(run_fields::kCommand) == Json::strings({});
    const Problems ofDocument = document().problems();
    problems.removeIf([&](const Problem& problem) {
        return isAwaited && problem.isWithin({run_fields::kCommand.key}) && ofDocument.contains(problem);
    });
    if (const QString line = isAwaited ? QString() : asShellLine(expandSweep(file, 1).front());
        line != m_exactCommand->toPlainText()) { // keeps a selection
        m_exactCommand->setPlainText(line);
    }
    ConfigWindow::showProblems(problems);
}

void RunWindow::launch() {
    m_isLaunching = true;
    showProblems(problems());
    announce(tr("Launching…"));
    const RunFile file = runFile();
    const std::stop_source stop;
    const QString host = file.target().host();
    QProgressDialog* progress =
        createWaitDialog(this, host.isEmpty() ? tr("Launching…") : tr("Launching on %1…").arg(host), stop);
    connect(progress, &QProgressDialog::canceled, this,
            [this] { announce(tr("Cancelling, as soon as the step under way has ended…")); });
    runInBackground(
        this, [file, token = stop.get_token()] { return launchUnlessStopped(file, token); },
        [this, file, progress](const Result<QList<Location>>& folders) {
            delete progress;
            m_isLaunching = false;
            showProblems(problems());
            announce(folders.map([](const QList<Location>&) {
                return tr("Launched. The changes to the file are not saved yet.");
            }));
            if (!folders) {
                return;
            }
            emit launched(textsOf(*folders), file);
            if (document().path().isEmpty() && runFile() == file) { // the run's folder has it now
                document().markSaved();
            }
            if (!hasChanges()) {
                close();
            }
        });
}

} // namespace stepwatch

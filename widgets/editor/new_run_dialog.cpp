#include "widgets/editor/new_run_dialog.h"

#include "models/base/background.h"
#include "models/config/shell_words.h"
#include "models/launch/launch_plan.h"
#include "models/launch/launcher.h"
#include "widgets/common/theme.h"
#include "widgets/editor/form.h"
#include "widgets/editor/hook_page.h"
#include "widgets/editor/problem_label.h"
#include "widgets/editor/scrolling_page.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

using namespace run_fields;

/// Long enough that a half-typed program name is not reported as missing.
constexpr int kDiskCheckDelayMs = 600;

/// What a shell would need to do the same.
QString asShellLine(const RunFile& file) {
    QString line = u"cd %1 && "_s.arg(shellQuote(file.workdir()));
    const Json& environment = file.value(kEnvironment);
    for (const QString& name : environment.keys()) {
        line += u"%1=%2 "_s.arg(name, shellQuote(environment[name].text()));
    }
    return line + joinWords(file.command());
}

} // namespace

NewRunDialog::NewRunDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("New run"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, theme::kGap, 0, 0);
    column->setSpacing(0);
    column->addWidget(createPages(), 1);
    auto* rule = new QFrame(this);
    rule->setFrameStyle(QFrame::HLine | QFrame::Plain);
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedHeight(1);
    column->addWidget(rule);
    column->addLayout(createFooter());
    setMinimumSize(640, 440);
    const QSize roomy(fontMetrics().averageCharWidth() * 150, fontMetrics().lineSpacing() * 44);
    resize(roomy.boundedTo(screen()->availableSize()));

    m_diskTimer.setSingleShot(true);
    m_diskTimer.setInterval(kDiskCheckDelayMs);
    connect(&m_diskTimer, &QTimer::timeout, this, &NewRunDialog::checkDisk);

    RunFile blank;
    blank.set(kHook, Json::object());
    setRunFile(blank);
}

QTabWidget* NewRunDialog::createPages() {
    auto* pages = new QTabWidget(this);
    pages->setDocumentMode(true);

    m_commandPage = new Form(pages);
    m_commandPage->addField(kName, u"runName"_s);
    ValueEditor* command = m_commandPage->addField(kCommand, u"runCommand"_s);
    ValueEditor* folder = m_commandPage->addField(kWorkdir, u"runFolder"_s);
    ValueEditor* environment = m_commandPage->addField(kEnvironment, u"runEnvironment"_s);
    pages->addTab(scrollingPage({m_commandPage}, pages), tr("&Command"));
    command->setFocus();

    m_hookPage = new HookPage(pages);
    pages->addTab(m_hookPage, tr("&Hook"));

    for (ValueEditor* editor : {command, folder, environment}) {
        connect(editor, &ValueEditor::edited, this, [this] {
            m_diskProblems.clear();
            m_diskTimer.start();
            refresh();
        });
    }
    connect(m_commandPage, &ValueEditor::edited, this, &NewRunDialog::onEdited);
    connect(m_hookPage, &ValueEditor::edited, this, &NewRunDialog::onEdited);
    return pages;
}

QLayout* NewRunDialog::createFooter() {
    m_summary = new ProblemLabel(this);
    m_summary->setObjectName(u"runProblems"_s);

    m_exactCommand = new QPlainTextEdit(this);
    m_exactCommand->setObjectName(u"exactCommand"_s);
    m_exactCommand->setAccessibleName(tr("The exact command"));
    m_exactCommand->setPlaceholderText(tr("The exact command appears here."));
    m_exactCommand->setReadOnly(true);
    m_exactCommand->setBackgroundRole(QPalette::Window);
    m_exactCommand->viewport()->setBackgroundRole(QPalette::Window);
    m_exactCommand->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_exactCommand->setFixedHeight(m_exactCommand->fontMetrics().lineSpacing() * 2 + theme::kLargeGap);

    auto* buttons = new QHBoxLayout;
    const auto addButton = [this, buttons](const QString& text, auto action) {
        auto* button = new QPushButton(text, this);
        button->setAutoDefault(false); // Enter in a field must not spend a GPU
        buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    addButton(tr("&Open…"), [this] { chooseFile(false); });
    m_saveButton = addButton(tr("&Save as…"), [this] { chooseFile(true); });
    buttons->addStretch();
    addButton(tr("Close"), &QDialog::reject);
    m_launchButton = addButton(tr("Launch"), &NewRunDialog::launch);
    m_launchButton->setObjectName(u"launchButton"_s);
    m_launchButton->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_launchButton->setToolTip(m_launchButton->shortcut().toString(QKeySequence::NativeText));
    theme::makePrimary(m_launchButton);

    auto* footer = new QVBoxLayout;
    footer->setContentsMargins(theme::kLargeGap, theme::kGap, theme::kLargeGap, theme::kLargeGap);
    footer->setSpacing(theme::kGap);
    footer->addWidget(m_summary);
    footer->addWidget(m_exactCommand);
    footer->addLayout(buttons);
    return footer;
}

RunFile NewRunDialog::runFile() const {
    RunFile file(m_commandPage->value(), m_baseFolder);
    file.set(kHook, m_hookPage->value());
    return file;
}

void NewRunDialog::setRunFile(const RunFile& file) {
    m_baseFolder = file.baseFolder();
    m_commandPage->setValue(file.json());
    m_hookPage->setValue(file.value(kHook));
    m_hookPage->setFramework(file.framework());
    m_diskProblems.clear();
    m_diskTimer.start();
    onEdited();
}

void NewRunDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    m_diskTimer.start();
}

void NewRunDialog::chooseFile(bool isForSaving) {
    auto* dialog = new QFileDialog(this, isForSaving ? tr("Save the run file") : tr("Open a run file"),
                                   m_filePath.isEmpty() ? runFile().workdir() : m_filePath,
                                   tr("Run files (*.json);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(isForSaving ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog->setFileMode(isForSaving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    dialog->setDefaultSuffix(isForSaving ? u"run.json"_s : QString());
    connect(dialog, &QFileDialog::fileSelected, this,
            isForSaving ? &NewRunDialog::saveFile : &NewRunDialog::openFile);
    dialog->open();
}

void NewRunDialog::openFile(const QString& path) {
    runInBackground(
        this, [path] { return loadRunFile(path); },
        [this, path](const Result<RunFile>& file) {
            if (file) {
                m_filePath = path;
                setRunFile(*file);
            }
            m_outcome = file.map([&path](const RunFile&) { return tr("Opened %1").arg(path); });
            refresh();
        });
}

void NewRunDialog::saveFile(const QString& path) {
    runInBackground(
        this, [file = runFile(), path] { return saveRunFile(file, path); },
        [this, path](const Result<>& saved) {
            m_filePath = path;
            m_outcome = saved.map([&path] { return tr("Saved %1").arg(path); });
            refresh();
        });
}

void NewRunDialog::launch() {
    m_launchButton->setFocus(); // a table cell that is being edited hands over its text
    if (!m_launchButton->isEnabled()) {
        return;
    }
    m_isLaunching = true;
    m_outcome = tr("Launching…");
    refresh();
    runInBackground(
        this, [file = runFile()] { return launchRun(file); },
        [this](const Result<QString>& folder) {
            m_isLaunching = false;
            m_outcome = folder.map([](const QString&) { return QString(); });
            refresh();
            if (folder) {
                emit launched(*folder);
                accept();
            }
        });
}

void NewRunDialog::onEdited() {
    m_outcome = QString();
    refresh();
}

void NewRunDialog::checkDisk() {
    if (std::exchange(m_isCheckingDisk, true)) { // a hung mount must not use up the thread pool
        m_diskTimer.start();
        return;
    }
    runInBackground(
        this, [file = runFile()] { return checkOnDisk(file); },
        [this](const Problems& problems) {
            m_isCheckingDisk = false;
            if (m_diskTimer.isActive()) { // edited meanwhile
                return;
            }
            m_diskProblems = problems;
            if (!m_outcome && m_outcome.error() == errorLines(problems)) { // a quick launch found the same
                m_outcome = QString();
            }
            refresh();
            if (!problems.isEmpty() && isVisible()) { // the user may be creating what is missing
                m_diskTimer.start();
            }
        });
}

void NewRunDialog::refresh() {
    const RunFile file = runFile();
    const Problems mistyped = m_commandPage->inputProblems();
    Problems problems = checkRunFile(file) + m_diskProblems;
    for (const Problem& problem : mistyped) {
        takeWithin(problem.path, problems); // they concern a value that is no longer on screen
    }
    m_launchButton->setEnabled(!m_isLaunching && mistyped.isEmpty() && !hasErrors(problems));
    m_saveButton->setEnabled(mistyped.isEmpty());

    // A command that has not been typed yet is the next step, not a mistake.
    const Problems awaited = file.command().isEmpty() ? takeWithin({kCommand.key}, problems) : Problems();
    const QString news = m_outcome.value_or(QString());
    m_summary->setNote(news.isEmpty() && !awaited.isEmpty() ? awaited.first().message : news);
    showProblems(mistyped + problems);

    const QString line = mistyped.isEmpty() && awaited.isEmpty() ? asShellLine(file) : QString();
    if (line != m_exactCommand->toPlainText()) { // keeps a selection
        m_exactCommand->setPlainText(line);
    }
}

void NewRunDialog::showProblems(Problems problems) {
    Problems summary;
    if (!m_outcome) {
        summary << Problem::error({}, m_outcome.error());
    }
    const auto showOn = [&summary](ValueEditor* page, const Problems& own) {
        page->showProblems(own);
        for (Problem problem : own) {
            problem.message = tr("%1: %2").arg(page->nameOf(problem.path), problem.message);
            summary << problem;
        }
    };
    const Problems ofHook = takeWithin({kHook.key}, problems);
    showOn(m_commandPage, problems);
    showOn(m_hookPage, ofHook);
    m_summary->setProblems(summary);
}

} // namespace stepwatch

#include "widgets/editor/window/config_window.h"

#include "models/base/paths.h"
#include "models/config/hook/hook_kind.h"
#include "models/config/profiler/profiler_kind.h"
#include "models/config/run/run_file.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/labels.h"
#include "widgets/common/notice_bar.h"
#include "widgets/common/resize_menu.h"
#include "widgets/common/theme.h"
#include "widgets/editor/pages/config_panel.h"
#include "widgets/editor/window/page_factory.h"
#include "widgets/editor/window/problem_summary.h"
#include "widgets/editor/window/sagemaker_menu.h"
#include "widgets/editor/window/text_pane.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScreen>
#include <QSplitter>
#include <QStatusBar>
#include <QToolBar>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr int kAnnouncementMs = 8000;

/// A file of its own does not say which framework it is for. Null for a kind that does not depend on that.
QWidget* createFrameworkChoice(const ConfigKind& kind) {
    if (&kind != &hookKind() && &kind != &profilerKind()) {
        return nullptr;
    }
    auto* box = new QComboBox;
    box->setObjectName(run_fields::kFramework.key);
    box->addItems(Framework::names());
    QLabel* label = plainLabel(ConfigWindow::tr("Check for"));
    label->setBuddy(box);
    auto* choice = new QWidget;
    auto* row = new QHBoxLayout(choice);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(box);
    return choice;
}

} // namespace

ConfigWindow::ConfigWindow(const ConfigKind& kind, const RunSet* runs, QWidget* parent)
    : ConfigWindow(kind, new ConfigPanel(createConfigPage(kind, runs), {}, createFrameworkChoice(kind)),
                   parent) {
    if (const auto* box = findChild<QComboBox*>(run_fields::kFramework.key)) {
        connect(box, &QComboBox::currentTextChanged, &m_document, &ConfigDocument::setFramework);
    }
}

ConfigWindow::ConfigWindow(const ConfigKind& kind, ValueEditor* form, QWidget* parent)
    : QMainWindow(parent), m_document(kind), m_drafts(m_document), m_form(form), m_text(new TextPane),
      m_notice(new NoticeBar), m_diskNotice(new NoticeBar), m_summary(new ProblemSummary),
      m_column(new QVBoxLayout) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_notice->setObjectName("notice");
    m_diskNotice->setObjectName("diskNotice");
    auto* splitter = new QSplitter;
    splitter->addWidget(form);
    splitter->addWidget(m_text);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 2);
    splitter->setStretchFactor(1, 1);
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::HLine | QFrame::Plain);
    theme::recolor(
        rule, [](QPalette& palette) { palette.setColor(QPalette::WindowText, theme::hairline(palette)); });
    rule->setFixedHeight(1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(m_column);
    m_column->setContentsMargins({});
    m_column->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_diskNotice, m_notice, splitter, rule, m_summary}) {
        m_column->addWidget(part, part == splitter ? 1 : 0);
    }
    resize(QSize(fontMetrics().averageCharWidth() * 215, fontMetrics().lineSpacing() * 58)
               .boundedTo(screen()->availableSize() -
                          3 * QSize(fontMetrics().height(), fontMetrics().height())));
    move(screen()->availableGeometry().center() - rect().center() -
         QPoint(0, fontMetrics().height())); // for its title
    createActions();
    const int formWidth =
        std::max(width() * 2 / 3, std::min(fontMetrics().averageCharWidth() * 110, width() * 4 / 5));
    splitter->setSizes({formWidth, width() - formWidth});

    connect(form, &ValueEditor::edited, this, &ConfigWindow::takeFormEdit);
    connect(form, &ValueEditor::fixChosen, &m_document, &ConfigDocument::applyFix);
    connect(m_summary->view(), &ProblemView::fixChosen, &m_document, &ConfigDocument::applyFix);
    connect(m_summary->view(), &ProblemView::problemChosen, this, &ConfigWindow::reveal);
    connect(m_text, &TextPane::edited, this, [this](const QString& text) {
        m_document.setText(text, reinterpret_cast<ConfigDocument::MergeKey>(m_text));
    });
    connect(&m_document, &ConfigDocument::changed, this, &ConfigWindow::showDocument);
    connect(&m_document, &ConfigDocument::checked, this, &ConfigWindow::showChecks);
    for (const ConfigPage* page : findChildren<ConfigPage*>()) {
        connect(page, &ConfigPage::announced, this, &ConfigWindow::announce);
    }
    showDocument();
}

ConfigWindow::~ConfigWindow() {
    // These refer to the document, which as a member goes before the children would.
    m_document.undoStack().disconnect(this);
    delete takeCentralWidget();
}

void ConfigWindow::createActions() {
    const auto named = [](QAction* action, const char* name) {
        action->setObjectName(name);
        return action;
    };
    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* open = file->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        chooseFileToOpen(this, tr("Open a config or a run file"), m_document.options().folder,
                         [this](const QString& path) { emit openRequested(path); });
    });
    QAction* save =
        named(file->addAction(tr("&Save"), QKeySequence::Save, this, [this] { this->save(); }), "save");
    file->addAction(tr("Save &as…"), QKeySequence(tr("Ctrl+Shift+S")), this,
                    [this] { saveAs(m_document.path()); });
    m_saveAsJson = file->addAction(tr("Save as &JSON…"), this, [this] { saveAs({}); });
    file->addSeparator();
    file->addAction(tr("&Close"), QKeySequence::Close, this, &QWidget::close);

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_undo = named(new QAction(tr("&Undo"), this), "undo");
    connect(undo, &QAction::triggered, this, &ConfigWindow::undo);
    connect(&m_document.undoStack(), &QUndoStack::canUndoChanged, this, &ConfigWindow::enableUndo);
    QAction* redo = named(m_document.undoStack().createRedoAction(this), "redo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    edit->addActions({undo, redo});
    edit->addSeparator();
    named(edit->addAction(tr("Reset everything to the &defaults"), this,
                          [this] { m_document.setValue(m_document.kind().blankValue()); }),
          "reset");

    QMenu* view = menuBar()->addMenu(tr("&View"));
    m_showText = view->addAction(tr("&Text"), QKeySequence(tr("Ctrl+T")), m_text, &QWidget::setVisible);
    m_showText->setObjectName("showText");
    m_showText->setCheckable(true);
    m_showText->setChecked(true);
    m_showText->setToolTip(tr("Show the text of the file"));
    named(view->addAction(tr("&Next problem"), QKeySequence(Qt::Key_F8), this,
                          [this] {
                              if (const std::optional<Problem> problem = m_summary->next()) {
                                  reveal(*problem);
                              }
                          }),
          "nextProblem");
    view->addMenu(new ResizeMenu(this));
    if (SageMakerMenu::suits(m_document)) {
        auto* menu = new SageMakerMenu(m_document, this);
        file->insertMenu(file->actions().at(file->actions().size() - 2), menu);
        connect(menu, &SageMakerMenu::announced, this, &ConfigWindow::announce);
    }

    QToolBar* toolBar = addToolBar(tr("File"));
    toolBar->setMovable(false);
    toolBar->addActions({open, save});
    toolBar->addSeparator();
    toolBar->addActions({undo, redo});
    toolBar->addSeparator();
    toolBar->addAction(m_showText);
    if (width() < fontMetrics().averageCharWidth() * 140) {
        hideText();
    }
    statusBar()->setSizeGripEnabled(false);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* focused) {
        if (focused != nullptr && focused->window() == this) {
            focused->installEventFilter(this);
        }
    });
}

void ConfigWindow::hideText() {
    m_showText->setChecked(false);
    m_text->hide();
}

void ConfigWindow::addFooter(QWidget* footer) {
    m_column->addWidget(footer);
}

void ConfigWindow::restore(const Draft& draft) {
    m_drafts.restore(draft);
    m_notice->showNotice(
        tr("These changes were not saved when Stepwatch last ended. Undo shows what there was before them."),
        {{tr("OK"), {}}});
}

void ConfigWindow::takeFormEdit() {
    const QScopedValueRollback taking(m_isTakingFormEdit, true);
    // Typing in one place is one step for Undo, but every click is a step of its own.
    m_document.setValue(m_form->value(),
                        reinterpret_cast<ConfigDocument::MergeKey>(qobject_cast<QLineEdit*>(focusWidget())));
    showChecks();
}

void ConfigWindow::discardInput() {
    std::ranges::for_each(m_form->findChildren<ValueEditor*>(), &ValueEditor::discardInput);
    showChecks();
}

void ConfigWindow::undo() {
    m_form->inputProblems().isEmpty() ? m_document.undoStack().undo() : discardInput();
}

void ConfigWindow::enableUndo() {
    m_undo->setEnabled(m_document.undoStack().canUndo() || !m_form->inputProblems().isEmpty());
}

void ConfigWindow::showDocument() {
    const QString& text = m_document.file().text();
    const ConfigSyntax::Language language = m_document.kind().syntaxFor(text).language;
    const std::optional<SyntaxError>& error = m_document.syntaxError();
    m_text->showText(text, language);
    m_text->markError(error ? std::optional(error->offset) : std::nullopt);
    m_form->setEnabled(!error);
    if (error) { // it can be mended only there
        m_showText->setChecked(true);
        m_text->show();
    }
    if (const auto* panel = dynamic_cast<ConfigPanel*>(m_form)) {
        panel->page()->setOptions(m_document.options());
    }
    if (!m_isTakingFormEdit) {
        m_form->setValue(m_document.value());
    }
    m_saveAsJson->setVisible(language == ConfigSyntax::Language::Shell);
    setWindowTitle(
        tr("%1[*] – %2").arg(fileName().replace("[*]"_L1, "[*][*]"_L1), m_document.kind().titleText()));
    setWindowModified(m_document.isModified());
}

Problems ConfigWindow::problems() const {
    const Problems mistyped = m_form->inputProblems();
    Problems problems = m_document.problems();
    for (const Problem& problem : mistyped) {
        takeWithin(problem.path, problems); // they concern a value that is no longer on screen
    }
    return mistyped + problems;
}

void ConfigWindow::showChecks() {
    using OnDisk = ConfigDocument::OnDisk;
    showProblems(problems());
    enableUndo();
    const OnDisk onDisk = m_document.onDisk();
    if (std::exchange(m_noticedOnDisk, onDisk) == onDisk) {
        return;
    }
    const NoticeBar::Answer keep{tr("&Keep this version"), [this] { m_document.keepOwn(); }};
    if (onDisk == OnDisk::Changed) {
        m_diskNotice->showNotice(tr("%1 has changed on disk.").arg(m_document.path()),
                                 {{tr("&Reload"), [this] { m_document.reload(); }}, keep});
    } else if (onDisk == OnDisk::Gone) {
        m_diskNotice->showNotice(tr("%1 was deleted, or can no longer be read.").arg(m_document.path()),
                                 {keep});
    } else {
        m_diskNotice->hide();
    }
}

void ConfigWindow::showProblems(Problems problems) {
    constexpr qsizetype kMostShown = 1000;
    std::ranges::stable_partition(problems, &Problem::isError);
    problems = problems.mid(0, kMostShown);
    m_form->showProblems(m_document.syntaxError() ? Problems() : problems);
    for (Problem& problem : problems) {
        const QString name = m_form->nameOf(problem.path);
        problem.message = name.isEmpty() ? problem.message : tr("%1: %2").arg(name, problem.message);
    }
    m_summary->setProblems(problems);
}

void ConfigWindow::reveal(const Problem& problem) {
    if (const std::optional<SyntaxError>& error = m_document.syntaxError()) {
        m_text->moveTo(error->offset);
        return;
    }
    m_text->moveTo(problem.path);
    if (m_form->nameOf(problem.path).isEmpty()) {
        return;
    }
    m_form->reveal(problem.path);
    for (QWidget* outer = focusWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            area->ensureWidgetVisible(focusWidget(), 0, area->height() / 3);
        }
    }
}

void ConfigWindow::announce(const Result<QString>& outcome) {
    statusBar()->showMessage(outcome.value_or(QString()), kAnnouncementMs);
    outcome ? m_notice->hide() : m_notice->showNotice(outcome.error().message, {{tr("Dismiss"), {}}});
}

QString ConfigWindow::fileName() const {
    return m_document.path().isEmpty() ? tr("Untitled") : paths::name(m_document.path());
}

void ConfigWindow::save(const std::function<void()>& then) {
    m_document.path().isEmpty() ? saveAs({}, then) : saveTo(m_document.path(), then);
}

void ConfigWindow::saveAs(const QString& suggestion, const std::function<void()>& then) {
    const QString folder = m_document.options().folder;
    const QString& usualName = m_document.kind().fileName;
    chooseFileToSave(this, tr("Save as"),
                     !suggestion.isEmpty() ? suggestion
                     : folder.isEmpty()    ? usualName
                                           : paths::join(folder, usualName),
                     [this, then](const QString& path) { saveTo(path, then); });
}

void ConfigWindow::saveTo(const QString& path, const std::function<void()>& then) {
    if (const Problems mistyped = m_form->inputProblems(); !mistyped.isEmpty()) {
        announce(failure(tr("Nothing was saved, because what is typed under %1 cannot be written yet.")
                             .arg(m_form->nameOf(mistyped.first().path))));
        return;
    }
    m_document.save(path, [this, path, then](const Result<>& saved) {
        announce(saved.map([&path] { return tr("Saved %1").arg(path); }));
        if (saved && then) {
            then();
        }
    });
}

bool ConfigWindow::hasChanges() const {
    return m_document.isModified() || !m_form->inputProblems().isEmpty();
}

void ConfigWindow::settleChanges(const std::function<void()>& then) {
    if (!hasChanges()) {
        then();
        return;
    }
    raise();
    QMessageBox* box = createMessage(QMessageBox::Warning, tr("Unsaved changes"),
                                     tr("Save the changes to “%1”?").arg(fileName()), this);
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    // Queued, so that the box is gone before what follows opens another or closes the window.
    connect(
        box, &QDialog::finished, this,
        [this, then](int answer) {
            if (answer == QMessageBox::Save) {
                save(then);
            } else if (answer == QMessageBox::Discard) {
                m_document.load(m_document.path(), m_document.savedFile());
                discardInput();
                then();
            }
        },
        Qt::QueuedConnection);
    box->open();
}

bool ConfigWindow::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        m_document.setWatched(event->type() == QEvent::Show);
        showChecks();
    }
    return QMainWindow::event(event);
}

// An input would undo its own text, and leave the rest of the document behind.
bool ConfigWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                              key->keyCombination() == (Qt::CTRL | Qt::Key_Y));
}

void ConfigWindow::closeEvent(QCloseEvent* event) {
    if (hasChanges()) {
        event->ignore();
        settleChanges([this] { close(); });
    }
}

void ConfigWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void ConfigWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            emit openRequested(url.toLocalFile());
        }
    }
}

} // namespace stepwatch

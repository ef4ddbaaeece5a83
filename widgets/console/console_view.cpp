#include "widgets/console/console_view.h"

#include "widgets/common/labels.h"
#include "widgets/common/run_picker.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

ConsoleView::ConsoleView(QWidget* parent)
    : RunView(parent), m_picker(new RunPicker), m_state(mutedLabel()), m_text(new QPlainTextEdit) {
    m_state->setWordWrap(true);
    m_text->setObjectName("consoleText");
    m_text->setAccessibleName(tr("Console output"));
    m_text->setReadOnly(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setMaximumBlockCount(4 * ConsoleTail::kShownLines);
    m_text->setPlaceholderText(tr("Nothing has been printed."));
    m_text->document()->setDocumentMargin(theme::kGap);
    controls()->addWidget(m_picker);
    controls()->addWidget(m_state, 1);
    auto* patterns = new QToolButton;
    patterns->setObjectName("editPatterns");
    patterns->setText(tr("&Metrics from these lines…"));
    controls()->addWidget(patterns);
    setContent(m_text);
    connect(patterns, &QToolButton::clicked, this, &ConsoleView::patternsRequested);
    connect(m_picker, &QComboBox::currentIndexChanged, this, &ConsoleView::followCurrentRun);
    connect(&m_tail, &ConsoleTail::textArrived, this, &ConsoleView::append);
}

void ConsoleView::setRuns(const std::vector<ListedRun>& runs) {
    std::vector<ListedRun> launched;
    std::ranges::copy_if(runs, std::back_inserter(launched),
                         [](const ListedRun& listed) { return listed.run.launched.has_value(); });
    m_picker->setRuns(std::move(launched));
    followCurrentRun();
}

void ConsoleView::focusRun(const QString& path) {
    m_picker->prefer(path);
}

bool ConsoleView::isSettled() const {
    return !m_tail.isOpening();
}

QString ConsoleView::lastLines() const {
    constexpr int kLines = 200;
    return m_text->toPlainText().section(u'\n', -kLines);
}

void ConsoleView::showEvent(QShowEvent* /*event*/) {
    m_tail.setPaused(false);
}

void ConsoleView::hideEvent(QHideEvent* /*event*/) {
    m_tail.setPaused(true);
}

void ConsoleView::followCurrentRun() {
    const ListedRun* listed = m_picker->currentRun();
    if (listed == nullptr) {
        m_tail.follow(nullptr, {});
        m_state->clear();
        showMessage(tr("No console to show"),
                    tr("What a run prints is kept when Stepwatch launches it. Start one with New run."));
        return;
    }
    const LaunchedRun& launched = *listed->run.launched;
    m_tail.follow(listed->run.source, launched.consolePath);
    m_state->setText(launched.status.detail.isEmpty()
                         ? describe(launched.status)
                         : u"%1 · %2"_s.arg(describe(launched.status), launched.status.detail));
    showContent();
}

void ConsoleView::append(const ConsoleText& text) {
    QScrollBar* bar = m_text->verticalScrollBar();
    const bool followsEnd = text.startsAfresh || bar->value() == bar->maximum();
    QStringList lines =
        text.finishedLines + (text.error.isEmpty() ? text.openLines : QStringList{text.error});
    if (text.isCut) {
        lines.prepend(tr("[Earlier output is in %1]").arg(m_picker->currentRun()->run.launched->consolePath));
    }
    if (text.startsAfresh) {
        m_text->setPlainText(lines.join(u'\n'));
    } else {
        QTextCursor cursor(m_text->document()->findBlockByNumber(m_text->blockCount() - m_openLineCount));
        cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
        cursor.insertText(lines.join(u'\n'));
    }
    m_openLineCount = static_cast<int>(text.openLines.size());
    if (followsEnd) {
        bar->setValue(bar->maximum());
    }
}

} // namespace stepwatch

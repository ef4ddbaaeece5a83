#include "widgets/console/console_view.h"

#include "widgets/common/labels.h"
#include "widgets/common/run_picker.h"
#include "widgets/console/console_pane.h"

#include <QBoxLayout>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace stepwatch {

ConsoleView::ConsoleView(QWidget* parent)
    : RunView(parent), m_picker(new RunPicker), m_state(mutedLabel()), m_pane(new ConsolePane) {
    m_state->setWordWrap(true);
    controls()->addWidget(m_picker);
    controls()->addWidget(m_state, 1);
    auto* patterns = new QToolButton;
    patterns->setObjectName("editPatterns");
    patterns->setText(tr("&Metrics from these lines…"));
    controls()->addWidget(patterns);
    setContent(m_pane);
    setFocusProxy(m_pane);
    connect(patterns, &QToolButton::clicked, this, &ConsoleView::patternsRequested);
    connect(m_picker, &QComboBox::currentIndexChanged, this, &ConsoleView::followCurrentRun);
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
    return m_pane->isSettled();
}

QString ConsoleView::lastLines() const {
    constexpr int kLines = 200;
    return m_pane->lastLines(kLines);
}

void ConsoleView::followCurrentRun() {
    const ListedRun* listed = m_picker->currentRun();
    if (listed == nullptr) {
        m_pane->follow(nullptr, {});
        m_state->clear();
        showMessage(tr("No console to show"),
                    tr("What a run prints is kept when Stepwatch launches it. Start one with New run."));
        return;
    }
    const LaunchedRun& launched = *listed->run.launched;
    followLogOf(*listed);
    m_state->setText(launched.status.detail.isEmpty()
                         ? describe(launched.status)
                         : u"%1 · %2"_s.arg(describe(launched.status), launched.status.detail));
    showContent();
}

void ConsoleView::followLogOf(const ListedRun& listed) {
    m_pane->follow(listed.run.source, listed.run.launched->consolePath);
}

} // namespace stepwatch

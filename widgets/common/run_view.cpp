#include "widgets/common/run_view.h"

#include "models/runs/run_hues.h"
#include "widgets/common/empty_state.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStackedLayout>

namespace stepwatch {

RunView::RunView(QWidget* parent)
    : QWidget(parent), m_controls(new QHBoxLayout), m_pages(new QStackedLayout), m_message(new EmptyState) {
    m_controls->setContentsMargins(theme::kGap, theme::kGap, theme::kGap, theme::kGap);
    m_controls->setSpacing(theme::kGap);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_controls);
    layout->addLayout(m_pages, 1);
    m_pages->addWidget(m_message);
}

void RunView::addNotes(QWidget* notes) {
    notes->setContentsMargins(theme::kGap, 0, theme::kGap, theme::kSmallGap);
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, notes);
    notes->hide();
}

void RunView::setContent(QWidget* content) {
    m_pages->addWidget(content);
}

void RunView::showContent() {
    m_pages->setCurrentIndex(1);
}

void RunView::showMessage(const QString& title, const QString& advice) {
    m_message->setMessage(title, advice);
    m_pages->setCurrentWidget(m_message);
}

QColor colorOfChoice(const RunChoice& choice, const QPalette& palette) {
    return choice.color.isEmpty() ? theme::runColor(choice.colorIndex.value_or(0), palette)
                                  : QColor(hueOf(choice));
}

QColor colorOfRun(const ListedRun& listed, const QPalette& palette) {
    return colorOfChoice(listed.choice, palette);
}

QColor colorOfState(RunState state, const QPalette& palette) {
    switch (state) {
    case RunState::Running:
        return theme::successColor(palette);
    case RunState::Failed:
        return theme::errorColor(palette);
    case RunState::Unknown:
        return theme::warningColor(palette);
    default:
        return theme::mutedText(palette);
    }
}

QLineEdit* createFilterBox(const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setToolTip(RunView::tr("Part of a name, or a regular expression"));
    box->setClearButtonEnabled(true);
    box->setMinimumWidth(box->fontMetrics().averageCharWidth() * 14);
    return box;
}

} // namespace stepwatch

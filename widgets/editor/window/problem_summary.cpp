#include "widgets/editor/window/problem_summary.h"

#include "widgets/common/theme.h"

namespace stepwatch {

ProblemSummary::ProblemSummary(QWidget* parent)
    : QScrollArea(parent), m_view(new ProblemView(ProblemView::Style::Summary)) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(m_view);
    setViewportMargins(theme::kLargeGap, theme::kSmallGap, theme::kGap, 0);
    m_view->setObjectName("problems");
    hide();
}

void ProblemSummary::setProblems(const Problems& problems) {
    const qsizetype mostRows = window()->height() < 30 * m_view->summaryRowHeight() ? 2 : 4;
    m_view->setProblems(problems);
    setFixedHeight(static_cast<int>(std::min(problems.size(), mostRows)) * m_view->summaryRowHeight() +
                   theme::kSmallGap);
    setVisible(!problems.isEmpty());
}

std::optional<Problem> ProblemSummary::next() {
    const Problems& problems = m_view->problems();
    return problems.isEmpty() ? std::nullopt : std::optional(problems[m_next++ % problems.size()]);
}

} // namespace stepwatch

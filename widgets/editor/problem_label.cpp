#include "widgets/editor/problem_label.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QPainter>
#include <QStyle>

using namespace Qt::StringLiterals;

namespace stepwatch {

ProblemLabel::ProblemLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1); // a long path is clipped rather than widening the window
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    hide();
}

void ProblemLabel::setNote(const QString& note) {
    m_note = note;
    refresh();
}

void ProblemLabel::setProblems(Problems problems) {
    m_problems = std::move(problems);
    std::ranges::stable_partition(m_problems, &Problem::isError);
    refresh();
}

void ProblemLabel::refresh() {
    constexpr qsizetype kMostLines = 3;

    QStringList lines;
    for (const Problem& problem : std::as_const(m_problems)) {
        lines << (problem.isError() ? u"✕ "_s : u"⚠ "_s) + problem.message; // not by colour alone
    }
    setToolTip(plainToolTip(lines.join(u'\n')));
    if (const qsizetype count = lines.size(); count > kMostLines) {
        lines.resize(kMostLines - 1);
        lines << tr("and %1 more").arg(count - lines.size());
    }
    m_lines = lines.isEmpty() ? QStringList{m_note} : lines;
    setText(m_lines.join(u'\n'));
    setVisible(!text().isEmpty());
}

// Colours are chosen here, not stored, so that they follow a change of theme.
void ProblemLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const int flags =
        static_cast<int>(QStyle::visualAlignment(layoutDirection(), alignment())) | Qt::TextWordWrap;
    QRect remaining = contentsRect();
    for (qsizetype i = 0; i < m_lines.size(); ++i) {
        QRect used;
        painter.setPen(colorOfLine(i));
        painter.drawText(remaining, flags, m_lines[i], &used);
        remaining.setTop(used.bottom() + 1);
    }
}

QColor ProblemLabel::colorOfLine(qsizetype index) const {
    if (!isEnabled()) {
        return palette().color(QPalette::Disabled, QPalette::WindowText);
    }
    if (m_problems.isEmpty()) {
        return theme::mutedText(palette());
    }
    return m_problems[index].isError() ? theme::errorColor(palette()) : theme::warningColor(palette());
}

} // namespace stepwatch

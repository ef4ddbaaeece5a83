#include "widgets/common/problems_panel.h"

#include "widgets/common/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QToolButton>

namespace stepwatch {
namespace {

constexpr qsizetype kMostListed = 500;

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent)
    : QWidget(parent), m_toggle(new QToolButton), m_text(new QPlainTextEdit) {
    theme::recolor(this, [](QPalette& colors) {
        colors.setColor(QPalette::ButtonText, theme::warningColor(colors));
        colors.setColor(QPalette::Window, theme::blend(colors.color(QPalette::Base), 0xf0b020, 0.14F));
        colors.setColor(QPalette::Base, colors.color(QPalette::Window));
    });
    setAutoFillBackground(true);

    m_toggle->setAutoRaise(true);
    m_toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toggle->setArrowType(Qt::DownArrow);
    m_toggle->setIconSize({10, 10});
    m_text->setReadOnly(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setAccessibleName(tr("Problems"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::kGap, theme::kSmallGap, theme::kGap, theme::kSmallGap);
    layout->setSpacing(0);
    layout->addWidget(m_toggle, 0, Qt::AlignLeft);
    layout->addWidget(m_text);
    hide();

    connect(m_toggle, &QToolButton::clicked, this, [this] {
        m_text->setVisible(m_text->isHidden());
        m_toggle->setArrowType(m_text->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });
    connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &ProblemsPanel::fitText);
}

void ProblemsPanel::setProblems(const QStringList& problems) {
    if (std::exchange(m_problems, problems) == problems) {
        return;
    }
    QStringList lines = problems.mid(0, kMostListed);
    if (problems.size() > kMostListed) {
        lines << tr("“stepwatch inspect” lists the rest.");
    }
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setPlainText(lines.join(u'\n'));
    m_text->verticalScrollBar()->setValue(scrolled);
    m_toggle->setText(tr("%n problem(s)", nullptr, static_cast<int>(problems.size())));
    fitText();
    setVisible(!problems.isEmpty());
}

void ProblemsPanel::fitText() {
    const int mostLines = std::max(window()->height() / (12 * m_text->fontMetrics().lineSpacing()), 2);
    // A plain-text document measures its height in lines.
    const int lines = std::clamp(static_cast<int>(m_text->document()->size().height()), 1, mostLines);
    m_text->setFixedHeight(lines * (m_text->fontMetrics().lineSpacing() + 1) + theme::kLargeGap);
}

} // namespace stepwatch

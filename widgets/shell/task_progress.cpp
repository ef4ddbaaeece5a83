#include "widgets/shell/task_progress.h"

#include "widgets/common/glyphs.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace stepwatch {

namespace {

constexpr int kSteps = 1000;

} // namespace

TaskProgress::TaskProgress(const QString& cancelText, QWidget* parent)
    : QWidget(parent), m_bar(new QProgressBar) {
    const int line = fontMetrics().height();
    m_bar->setRange(0, kSteps);
    m_bar->setFixedSize(14 * line, line + 2);
    m_bar->setAccessibleName(tr("Progress"));
    auto* cancel = new QToolButton;
    cancel->setAutoRaise(true);
    cancel->setFixedSize(line + 2, line + 2);
    cancel->setIcon(glyphIcon(Glyph::Close));
    cancel->setText(cancelText);
    cancel->setToolTip(cancelText);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(cancel);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();
    connect(cancel, &QToolButton::clicked, this, &TaskProgress::cancelled);
}

void TaskProgress::showProgress(double share, const QString& text) {
    m_bar->setFormat(text);
    m_bar->setValue(static_cast<int>(share * kSteps));
    show();
}

} // namespace stepwatch

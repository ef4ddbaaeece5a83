#include "widgets/common/empty_state.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace stepwatch {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent), m_title(headingLabel()), m_advice(mutedLabel()), m_buttons(new QHBoxLayout) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_advice->setForegroundRole(QPalette::WindowText);
    for (QLabel* label : {m_title, m_advice}) {
        label->setAlignment(Qt::AlignHCenter);
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    m_buttons->addStretch();
    m_buttons->addStretch();

    auto* column = new QVBoxLayout;
    column->setSpacing(theme::kGap);
    column->addStretch(2);
    column->addWidget(m_title);
    column->addWidget(m_advice);
    column->addSpacing(theme::kGap);
    column->addLayout(m_buttons);
    column->addStretch(3);
    auto* layout = new QHBoxLayout(this);
    layout->addStretch(1);
    layout->addLayout(column, 3);
    layout->addStretch(1);
}

void EmptyState::setMessage(const QString& title, const QString& advice) {
    m_title->setText(title);
    m_advice->setText(advice);
}

QString EmptyState::title() const {
    return m_title->text();
}

QPushButton* EmptyState::addButton(const QString& text) {
    auto* button = new QPushButton(text);
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

} // namespace stepwatch

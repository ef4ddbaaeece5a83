#include "widgets/common/notice_bar.h"

#include "widgets/common/labels.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QPushButton>

namespace stepwatch {

NoticeBar::NoticeBar(QWidget* parent)
    : QWidget(parent), m_message(wrappingLabel()), m_buttons(new QHBoxLayout) {
    theme::recolor(this, [](QPalette& tinted) {
        tinted.setColor(QPalette::Window, theme::blend(tinted.color(QPalette::Base), QColor(0xf0b849),
                                                       theme::isDark(tinted) ? 0.18F : 0.3F));
    });
    setAutoFillBackground(true);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(theme::kLargeGap, theme::kSmallGap, theme::kGap, theme::kSmallGap);
    row->setSpacing(theme::kGap);
    row->addWidget(m_message, 1);
    row->addLayout(m_buttons);
    hide();
}

void NoticeBar::showNotice(const QString& message, const std::vector<Answer>& answers) {
    constexpr qsizetype kLongest = 1000;
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.label, this);
        m_buttons->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, action = answer.action] {
            hide();
            if (action) {
                action();
            }
        });
    }
    m_message->setText(message.left(kLongest));
    show();
}

QString NoticeBar::message() const {
    return isHidden() ? QString() : m_message->text();
}

} // namespace stepwatch

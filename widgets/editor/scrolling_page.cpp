#include "widgets/editor/scrolling_page.h"

#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace stepwatch {

QWidget* scrollingPage(const QWidgetList& parts, QWidget* parent, QPalette::ColorRole background) {
    auto* area = new QScrollArea(parent);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    auto* content = new QWidget;
    area->setWidget(content);
    content->setBackgroundRole(background);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(QMargins() + theme::kLargeGap);
    column->setSpacing(theme::kGap);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch();
    return area;
}

} // namespace stepwatch

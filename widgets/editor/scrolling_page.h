#pragma once

#include <QWidget>

namespace stepwatch {

/// Stacks `parts` from the top, with the margins of a page, and scrolls when they do not fit.
QWidget* scrollingPage(const QWidgetList& parts, QWidget* parent,
                       QPalette::ColorRole background = QPalette::Window);

} // namespace stepwatch

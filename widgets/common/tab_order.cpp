#include "widgets/common/tab_order.h"

#include <QLayout>
#include <QWidget>

#include <algorithm>

namespace stepwatch {

namespace {

void addManaged(const QLayout* layout, QWidgetList& widgets) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        if (QWidget* widget = layout->itemAt(index)->widget()) {
            widgets << widget;
        } else {
            addManaged(layout->itemAt(index)->layout(), widgets);
        }
    }
}

/// Those of its layout, and then those that it places itself, row by row.
QWidgetList childrenInOrder(const QWidget& parent) {
    QWidgetList managed;
    addManaged(parent.layout(), managed);
    QWidgetList placed = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    placed.removeIf(
        [&managed](const QWidget* child) { return child->isWindow() || managed.contains(child); });
    std::ranges::stable_sort(placed, {},
                             [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return managed + placed;
}

bool isStop(const QWidget& widget) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr &&
           widget.isEnabled() && widget.isVisible();
}

/// `focused` is listed in any case, since Qt also moves on from a widget that has just been hidden.
void addStops(const QWidget& parent, const QWidget* focused, QWidgetList& stops) {
    for (QWidget* child : childrenInOrder(parent)) {
        if (child == focused || isStop(*child)) {
            stops << child;
        }
        if (child->isVisible() || child->isAncestorOf(focused)) {
            addStops(*child, focused, stops);
        }
    }
}

} // namespace

bool focusAlongLayouts(QWidget& window, bool forward) {
    const QWidget* focused = window.focusWidget();
    QWidgetList stops;
    addStops(window, focused, stops);
    if (!forward) {
        std::ranges::reverse(stops);
    }
    QWidget* next = stops.value(stops.indexOf(focused) + 1, stops.value(0));
    if (next == nullptr || !isStop(*next)) {
        return false;
    }
    next->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace stepwatch

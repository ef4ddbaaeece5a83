#include "widgets/common/resize_menu.h"

#include <QHeaderView>
#include <QSplitter>
#include <QTableView>
#include <QTreeView>

namespace stepwatch {

namespace {

/// The innermost splitter of that orientation around `focused`, and the index of the pane after its divider.
std::pair<QSplitter*, int> dividerBeside(QWidget* focused, Qt::Orientation orientation) {
    for (QWidget* pane = focused; pane != nullptr && !pane->isWindow(); pane = pane->parentWidget()) {
        auto* splitter = qobject_cast<QSplitter*>(pane->parentWidget());
        if (splitter == nullptr || splitter->orientation() != orientation) {
            continue;
        }
        const int after = std::min(splitter->indexOf(pane) + 1, splitter->count() - 1);
        if (after > 0 && !splitter->widget(after - 1)->isHidden() && !splitter->widget(after)->isHidden()) {
            return {splitter, after};
        }
    }
    return {nullptr, -1};
}

QHeaderView* headerOf(const QAbstractItemView* view) {
    if (const auto* table = qobject_cast<const QTableView*>(view)) {
        return table->horizontalHeader();
    }
    const auto* tree = qobject_cast<const QTreeView*>(view);
    return tree != nullptr ? tree->header() : nullptr;
}

} // namespace

ResizeMenu::ResizeMenu(QWidget* window) : QMenu(tr("Resi&ze"), window), m_window(window) {
    // Window managers take the arrows with Alt and another modifier, and Alt+Down opens a combo box.
    addAction(tr("Move the divider &left"), QKeySequence(tr("Alt+Left")), this,
              [this] { moveDivider(Qt::Horizontal, -1); });
    addAction(tr("Move the divider &right"), QKeySequence(tr("Alt+Right")), this,
              [this] { moveDivider(Qt::Horizontal, 1); });
    addAction(tr("Move the divider &up"), QKeySequence(tr("Alt+PgUp")), this,
              [this] { moveDivider(Qt::Vertical, -1); });
    addAction(tr("Move the divider &down"), QKeySequence(tr("Alt+PgDown")), this,
              [this] { moveDivider(Qt::Vertical, 1); });
    addSeparator();
    addAction(tr("&Widen the column"), QKeySequence(tr("Alt++")), this, [this] { resizeColumn(1); });
    addAction(tr("&Narrow the column"), QKeySequence(tr("Alt+-")), this, [this] { resizeColumn(-1); });
}

void ResizeMenu::moveDivider(Qt::Orientation orientation, int direction) const {
    const auto [splitter, after] = dividerBeside(m_window->focusWidget(), orientation);
    if (splitter == nullptr) {
        return;
    }
    QList<int> sizes = splitter->sizes();
    const int shrinking = direction > 0 ? after : after - 1;
    // A size of 0 would collapse the pane, and the focus with it. Any other is raised to the pane's least.
    const int moved = std::clamp(sizes[shrinking] - stride(), 0, stride());
    sizes[after - 1] += direction * moved;
    sizes[after] -= direction * moved;
    splitter->setSizes(sizes);
}

void ResizeMenu::resizeColumn(int direction) const {
    const auto* view = qobject_cast<const QAbstractItemView*>(m_window->focusWidget());
    QHeaderView* header = headerOf(view);
    if (header == nullptr || header->isHidden()) {
        return;
    }
    // In a tree the keyboard stays in the first column, which mostly takes what the others leave.
    for (int column = std::max(view->currentIndex().column(), 0); column < header->count(); ++column) {
        if (header->sectionResizeMode(column) == QHeaderView::Interactive) {
            header->resizeSection(column,
                                  std::max(header->sectionSize(column) + direction * stride(), stride()));
            return;
        }
    }
}

int ResizeMenu::stride() const {
    return 2 * fontMetrics().height();
}

} // namespace stepwatch

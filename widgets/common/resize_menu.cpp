#include "widgets/common/resize_menu.h"

#include <QApplication>
#include <QHeaderView>
#include <QMenuBar>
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

/// The header of `focused`, and the first column from the current one on that can be sized. In a tree the
/// keyboard stays in the first column, which mostly takes what the others leave.
std::pair<QHeaderView*, int> sizableColumnOf(const QWidget* focused) {
    const auto* view = qobject_cast<const QAbstractItemView*>(focused);
    QHeaderView* header = view != nullptr ? headerOf(view) : nullptr;
    if (header == nullptr || header->isHidden()) {
        return {nullptr, -1};
    }
    for (int column = std::max(view->currentIndex().column(), 0); column < header->count(); ++column) {
        if (header->sectionResizeMode(column) == QHeaderView::Interactive) {
            return {header, column};
        }
    }
    return {nullptr, -1};
}

} // namespace

ResizeMenu::ResizeMenu(QWidget* window) : QMenu(tr("Resi&ze"), window) {
    connect(qApp, &QApplication::focusChanged, this, [this, window](const QWidget* /*old*/, QWidget* now) {
        if (now != nullptr && now->window() == window && qobject_cast<QMenuBar*>(now) == nullptr) {
            m_focused = now;
        }
    });
    // Window managers take the arrows with Alt and another modifier, and Alt+Down opens a combo box.
    addMove(tr("Move the divider &left"), tr("Alt+Left"), Qt::Horizontal, -1);
    addMove(tr("Move the divider &right"), tr("Alt+Right"), Qt::Horizontal, 1);
    addMove(tr("Move the divider &up"), tr("Alt+PgUp"), Qt::Vertical, -1);
    addMove(tr("Move the divider &down"), tr("Alt+PgDown"), Qt::Vertical, 1);
    addSeparator();
    addSizing(tr("&Widen the column"), tr("Alt++"), 1);
    addSizing(tr("&Narrow the column"), tr("Alt+-"), -1);
}

void ResizeMenu::addMove(const QString& text, const QString& keys, Qt::Orientation orientation,
                         int direction) {
    offerIf(addAction(text, QKeySequence(keys), this, [=, this] { moveDivider(orientation, direction); }),
            [=, this] { return dividerBeside(m_focused, orientation).first != nullptr; });
}

void ResizeMenu::addSizing(const QString& text, const QString& keys, int direction) {
    offerIf(addAction(text, QKeySequence(keys), this, [=, this] { resizeColumn(direction); }),
            [this] { return sizableColumnOf(m_focused).first != nullptr; });
}

void ResizeMenu::offerIf(QAction* action, const std::function<bool()>& applies) {
    connect(this, &QMenu::aboutToShow, action, [=] { action->setEnabled(applies()); });
    // Its keys must work wherever the focus goes next.
    connect(this, &QMenu::aboutToHide, action, [action] { action->setEnabled(true); });
}

void ResizeMenu::moveDivider(Qt::Orientation orientation, int direction) const {
    const auto [splitter, after] = dividerBeside(m_focused, orientation);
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
    if (const auto [header, column] = sizableColumnOf(m_focused); header != nullptr) {
        header->resizeSection(column, std::max(header->sectionSize(column) + direction * stride(), stride()));
    }
}

int ResizeMenu::stride() const {
    return 2 * fontMetrics().height();
}

} // namespace stepwatch

#pragma once

#include <QMenu>
#include <QPointer>

namespace stepwatch {

/// Lets the keyboard do what Qt leaves to the mouse: move the divider, or size the column, that has the focus
/// of `window` beside or in it.
class ResizeMenu : public QMenu {
    Q_OBJECT

public:
    explicit ResizeMenu(QWidget* window);

private:
    void addMove(const QString& text, const QString& keys, Qt::Orientation orientation, int direction);
    void addSizing(const QString& text, const QString& keys, int direction);
    void offerIf(QAction* action, const std::function<bool()>& applies);
    void moveDivider(Qt::Orientation orientation, int direction) const;
    void resizeColumn(int direction) const;
    int stride() const;

    /// The last in the window to have the focus, but for the menu bar, which takes it on the way here.
    QPointer<QWidget> m_focused;
};

} // namespace stepwatch

#pragma once

#include <QMenu>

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
    QWidget* focused() const;
    void moveDivider(Qt::Orientation orientation, int direction) const;
    void resizeColumn(int direction) const;
    int stride() const;

    QWidget* m_window;
};

} // namespace stepwatch

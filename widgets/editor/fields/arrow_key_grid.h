#pragma once

#include <QWidget>

class QGridLayout;

namespace stepwatch {

/// Makes the inputs of a grid one stop for Tab, as a table is. The arrows move among them, in a text from its
/// ends.
class ArrowKeyGrid : public QObject {
public:
    /// Once the grid is filled. It belongs to the grid.
    static void install(QGridLayout& grid) { new ArrowKeyGrid(grid); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Input {
        QWidget* widget;
        /// Its column and row.
        QPoint cell;
    };

    explicit ArrowKeyGrid(QGridLayout& grid);

    void makeTabStop(const QObject* stop);
    void move(const Input& from, QPoint step);

    std::vector<Input> m_inputs;
};

} // namespace stepwatch

#pragma once

#include "widgets/charts/color_scale.h"

#include <QImage>
#include <QWidget>

#include <functional>

namespace stepwatch {

/// A grid of coloured cells with a colour bar. It says what lies under the mouse or the keyboard's cursor. A
/// click or Enter chooses a cell; dragging zooms, and a right click or 0 shows all again.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    using Cell = CellGrid::Cell;

    struct Content {
        CellGrid grid;
        ColorScale scale;
        /// These take places in the table, not in the grid.
        std::function<QString(qint64 row)> rowLabel;
        std::function<QString(qint64 column)> columnLabel;
        std::function<QString(const Cell&)> describe;
        /// Above the cells while none is pointed at, or in their place.
        QString note;
        /// Follows the numbers of the colour bar, which are then a hundred times as large.
        bool isShare = false;
        bool canZoom = false;
        /// Rows with names need more room beside them, and look wrong when tall.
        bool hasNamedRows = false;
    };

    explicit HeatMap(QWidget* parent = nullptr);

    void setContent(Content content);
    void setMarks(std::optional<qint64> row, std::optional<qint64> column);
    const Content& content() const { return m_content; }
    /// How many cells it can show clearly.
    QSize capacity(bool hasNamedRows) const;
    /// Of the cell that holds this entry of the table.
    QRectF rectOf(qint64 row, qint64 column) const;

signals:
    void chosen(qint64 row, qint64 column);
    /// The owner answers with new content.
    void zoomed(const stepwatch::CellWindow& window);
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    int mostLabelWidth(bool hasNamedRows) const;
    /// In the grid, and clamped to it.
    QPoint cellAt(const QPointF& position) const;
    QRectF rectOfCell(const QPoint& cell) const;
    CellWindow windowOf(const QRect& cells) const;
    std::optional<Cell> cursorCell() const;
    void paintLabels(QPainter& painter) const;
    void paintColorBar(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    Content m_content;
    QImage m_image;
    QRect m_area;
    /// Every so many rows of the grid have a label.
    qint64 m_labelStride = 1;
    QStringList m_labels;
    std::optional<qint64> m_markedRow;
    std::optional<qint64> m_markedColumn;
    std::optional<QPoint> m_cursor;
    std::optional<QPointF> m_dragStart;
};

} // namespace stepwatch

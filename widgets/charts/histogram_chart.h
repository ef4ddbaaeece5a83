#pragma once

#include "models/formats/tensors/histogram.h"

#include <QWidget>

#include <variant>

namespace stepwatch {

class Plot;

/// Bars, with the range and count of the one under the cursor, which the arrow keys move too.
class HistogramChart : public QWidget {
    Q_OBJECT

public:
    explicit HistogramChart(QWidget* parent = nullptr);

    /// `note` is written across a chart that has no buckets.
    void setBuckets(std::vector<Bucket> buckets, const QColor& color, const QString& note);
    const std::vector<Bucket>& buckets() const { return m_buckets; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void redraw();
    QRectF barOf(const Bucket& bucket) const;
    /// The end, if the cursor is on none.
    std::vector<Bucket>::const_iterator pointed() const;
    void paintBars(QPainter& painter) const;
    void paintOverlay(QPainter& painter) const;

    std::vector<Bucket> m_buckets;
    QColor m_color;
    QString m_note;
    /// A pixel of the mouse, or the index of a bucket that the keyboard chose.
    std::variant<std::monostate, double, qsizetype> m_cursor;
    Plot* m_plot;
};

} // namespace stepwatch

#pragma once

#include "models/formats/histogram.h"

#include <QWidget>

namespace stepwatch {

class Plot;

/// Bars, with the range and count of the one under the cursor.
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
    void leaveEvent(QEvent* event) override;

private:
    void redraw();
    QRectF barOf(const Bucket& bucket) const;
    void paintBars(QPainter& painter) const;
    void paintOverlay(QPainter& painter) const;

    std::vector<Bucket> m_buckets;
    QColor m_color;
    QString m_note;
    std::optional<double> m_cursorX;
    Plot* m_plot;
};

} // namespace stepwatch

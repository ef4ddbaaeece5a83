#pragma once

#include <QColor>
#include <QPolygonF>
#include <QTransform>

#include <vector>

class QPainter;

namespace stepwatch {

/// Lines that run from left to right, and up and down so often that each is a band. They are written straight
/// into pixels, as one stroke for each column, since Qt's pens would visit each pixel several times.
///
/// In each column the longer strokes lie behind the shorter ones, so no band hides another.
class DenseLines {
public:
    /// The painter must be on pixels, and neither turn nor shear.
    DenseLines(QPainter& painter, const QRectF& area);

    void add(const QPolygonF& points, const QColor& color);
    /// Those added since the last call.
    void paint();

private:
    struct Stroke {
        int top = 0;
        int bottom = 0;
        QRgb color = 0;
    };

    /// `origin` is the image's place on the device.
    void writeInto(QImage& image, QPoint origin);

    QPainter& m_painter;
    QTransform m_toDevice;
    /// In the device's pixels, as the strokes are.
    QRect m_clip;
    /// From the clip's left edge. Empty while there is nothing to paint.
    std::vector<std::vector<Stroke>> m_columns;
};

} // namespace stepwatch

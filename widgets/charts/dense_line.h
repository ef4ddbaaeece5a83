#pragma once

#include <QPolygonF>

class QColor;
class QPainter;

namespace stepwatch {

/// Paints a line that runs from left to right, and up and down so often that it is a band, as one stroke for
/// each pixel column. Qt's pens would visit each pixel several times. False, having done nothing, unless the
/// painter is on a CurveLayer's kind of image.
bool fillDenseLine(QPainter& painter, const QPolygonF& points, const QColor& color, const QRectF& area);

} // namespace stepwatch

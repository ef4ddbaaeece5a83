#include "widgets/common/glyphs.h"

#include <QPainter>

namespace stepwatch {

QIcon glyphIcon(Glyph glyph, const QColor& color) {
    constexpr int kScale = 4; // shapes are in a square of 16
    QPixmap pixmap(16 * kScale, 16 * kScale);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(kScale, kScale);
    painter.setPen(QPen(color, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(glyph == Glyph::Pin ? QBrush() : QBrush(color));
    switch (glyph) {
    case Glyph::Pin:
    case Glyph::Pinned:
        painter.drawPolygon(QPolygonF({{5.5, 2}, {10.5, 2}, {10, 7}, {12.5, 10}, {3.5, 10}, {6, 7}}));
        painter.drawLine(QLineF(8, 10, 8, 14.5));
        break;
    case Glyph::Enlarge:
        painter.drawLines(QList<QLineF>{{9.5, 3, 13, 3},
                                        {13, 3, 13, 6.5},
                                        {13, 3, 9.5, 6.5},
                                        {3, 9.5, 3, 13},
                                        {3, 13, 6.5, 13},
                                        {3, 13, 6.5, 9.5}});
        break;
    case Glyph::Shrink:
        painter.drawLines(QList<QLineF>{{9.5, 3, 9.5, 6.5},
                                        {9.5, 6.5, 13, 6.5},
                                        {13, 3, 9.5, 6.5},
                                        {3, 9.5, 6.5, 9.5},
                                        {6.5, 9.5, 6.5, 13},
                                        {3, 13, 6.5, 9.5}});
        break;
    case Glyph::Menu:
        for (const double x : {3.5, 8.0, 12.5}) {
            painter.drawEllipse(QPointF(x, 8), 0.7, 0.7);
        }
        break;
    case Glyph::Play:
        painter.drawPolygon(QPolygonF({{5, 3.5}, {12, 8}, {5, 12.5}}));
        break;
    case Glyph::Pause:
        painter.drawRects(QList<QRectF>{{4.5, 4, 1.8, 8}, {9.7, 4, 1.8, 8}});
        break;
    case Glyph::Healthy:
        painter.drawPolyline(QPolygonF({{4.5, 8.5}, {7, 11}, {11.5, 5.5}}));
        break;
    case Glyph::Warning:
        painter.drawPolygon(QPolygonF({{8, 2.5}, {14, 13}, {2, 13}}));
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.drawLines(QList<QLineF>{{8, 6, 8, 9}, {8, 11.3, 8, 11.4}});
        break;
    case Glyph::Error:
        painter.drawEllipse(QPointF(8, 8), 5.6, 5.6);
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.drawLines(QList<QLineF>{{5.7, 5.7, 10.3, 10.3}, {10.3, 5.7, 5.7, 10.3}});
        break;
    case Glyph::Dot:
        painter.drawEllipse(QPointF(8, 8), 4.4, 4.4);
        break;
    }
    painter.end();
    return pixmap;
}

} // namespace stepwatch

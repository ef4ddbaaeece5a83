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
    case Glyph::Dot:
        painter.drawEllipse(QPointF(8, 8), 4.4, 4.4);
        break;
    }
    painter.end();
    return pixmap;
}

} // namespace stepwatch

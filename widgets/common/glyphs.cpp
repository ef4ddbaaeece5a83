#include "widgets/common/glyphs.h"

#include "widgets/common/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>

namespace stepwatch {

namespace {

/// Shapes are in a square of this side.
constexpr int kSide = 16;

void cutOut(QPainter& painter, const QList<QLineF>& lines) {
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.drawLines(lines);
}

void paintGlyph(QPainter& painter, Glyph glyph, const QColor& color) {
    painter.setPen(QPen(color, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(glyph == Glyph::Pin || glyph >= Glyph::Close ? QBrush() : QBrush(color));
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
        cutOut(painter, {{8, 6, 8, 9}, {8, 11.3, 8, 11.4}});
        break;
    case Glyph::Error:
        painter.drawEllipse(QPointF(8, 8), 5.6, 5.6);
        cutOut(painter, {{5.7, 5.7, 10.3, 10.3}, {10.3, 5.7, 5.7, 10.3}});
        break;
    case Glyph::Dot:
        painter.drawEllipse(QPointF(8, 8), 4.4, 4.4);
        break;
    case Glyph::Information:
        painter.drawEllipse(QPointF(8, 8), 5.6, 5.6);
        cutOut(painter, {{8, 4.9, 8, 5}, {8, 7.4, 8, 11.2}});
        break;
    case Glyph::Question:
        painter.drawEllipse(QPointF(8, 8), 5.6, 5.6);
        cutOut(painter, {{8, 8.3, 8, 9.2}, {8, 11.3, 8, 11.4}});
        painter.drawArc(QRectF(6.1, 4.5, 3.8, 3.8), -90 * 16, 260 * 16);
        break;
    case Glyph::Close:
        painter.drawLines(QList<QLineF>{{4.5, 4.5, 11.5, 11.5}, {11.5, 4.5, 4.5, 11.5}});
        break;
    case Glyph::Add:
        painter.drawEllipse(QPointF(8, 8), 6.2, 6.2);
        painter.drawLines(QList<QLineF>{{8, 5, 8, 11}, {5, 8, 11, 8}});
        break;
    case Glyph::Folder:
        painter.drawPolygon(
            QPolygonF({{1.5, 3.5}, {6, 3.5}, {7.5, 5.5}, {14.5, 5.5}, {14.5, 13.5}, {1.5, 13.5}}));
        break;
    case Glyph::File:
        painter.drawPolygon(QPolygonF({{3.5, 1.5}, {9, 1.5}, {12.5, 5}, {12.5, 14.5}, {3.5, 14.5}}));
        painter.drawLines(QList<QLineF>{{6, 8.5, 10, 8.5}, {6, 11.5, 10, 11.5}});
        break;
    case Glyph::Host:
        for (const double top : {2.5, 9.5}) {
            painter.drawRoundedRect(QRectF(1.5, top, 13, 4), 1, 1);
            painter.drawLine(QLineF(4, top + 2, 4.5, top + 2));
        }
        break;
    case Glyph::Settings:
        painter.drawLines(QList<QLineF>{
            {2, 4.5, 3.5, 4.5}, {7.5, 4.5, 14, 4.5}, {2, 11.5, 8.5, 11.5}, {12.5, 11.5, 14, 11.5}});
        painter.drawEllipse(QPointF(5.5, 4.5), 2, 2);
        painter.drawEllipse(QPointF(10.5, 11.5), 2, 2);
        break;
    case Glyph::Again:
        painter.drawArc(QRectF(2.5, 2.5, 11, 11), 30 * 16, 310 * 16);
        painter.drawPolyline(QPolygonF({{13.5, 2}, {13.5, 5.5}, {10, 5.5}}));
        break;
    case Glyph::Copy:
        painter.drawRoundedRect(QRectF(5.5, 5.5, 8, 8), 1, 1);
        painter.drawPolyline(QPolygonF({{2.5, 10.5}, {2.5, 2.5}, {10.5, 2.5}}));
        break;
    case Glyph::Stop:
        painter.drawRoundedRect(QRectF(3.5, 3.5, 9, 9), 1, 1);
        break;
    case Glyph::Search:
        painter.drawEllipse(QPointF(6.8, 6.8), 4.3, 4.3);
        painter.drawLine(QLineF(10, 10, 13.8, 13.8));
        break;
    }
}

class GlyphEngine : public QIconEngine {
public:
    GlyphEngine(Glyph glyph, const QColor& color) : m_glyph(glyph), m_color(color) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph, m_color); }

    // Through a pixmap, so that what is cut out of a shape is not cut out of its background.
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        QPixmap drawn(size);
        if (!drawn.isNull()) {
            const double side = std::min(size.width(), size.height());
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate((size.width() - side) / 2, (size.height() - side) / 2);
            painter.scale(side / kSide, side / kSide);
            paintGlyph(painter, m_glyph, colorIn(mode));
        }
        return drawn;
    }

private:
    QColor colorIn(QIcon::Mode mode) const {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled && m_color != Qt::transparent) {
            return palette.color(QPalette::Disabled, QPalette::Text);
        }
        return m_color.isValid()
                   ? m_color
                   : theme::blend(theme::mutedText(palette), palette.color(QPalette::Text), 0.4F);
    }

    Glyph m_glyph;
    QColor m_color;
};

} // namespace

QIcon glyphIcon(Glyph glyph, const QColor& color) {
    return QIcon(new GlyphEngine(glyph, color));
}

} // namespace stepwatch

#include "widgets/charts/dense_line.h"

#include <QImage>
#include <QPainter>

#include <cmath>

namespace stepwatch {

bool fillDenseLine(QPainter& painter, const QPolygonF& points, const QColor& color, const QRectF& area) {
    auto* image = dynamic_cast<QImage*>(painter.device());
    if (image == nullptr || image->format() != QImage::Format_ARGB32_Premultiplied || color.alpha() < 255) {
        return false;
    }
    const QTransform toDevice = painter.deviceTransform();
    const QRect clip = toDevice.mapRect(area).toRect() & image->rect();
    const auto pixelOf = [](double position, int lowest, int highest) {
        return static_cast<int>(std::clamp(position + 1, double(lowest), highest + 2.0)) - 1;
    };
    // For each column, and one beyond either edge.
    std::vector<std::pair<int, int>> reach(clip.width() + 2, {clip.bottom() + 1, clip.top() - 1});
    const auto extend = [&](int x, double y) {
        auto& [top, bottom] = reach[x - clip.left() + 1];
        const int row = pixelOf(y, clip.top(), clip.bottom());
        top = std::min(top, row);
        bottom = std::max(bottom, row);
    };
    QPointF from = toDevice.map(points.front());
    int column = pixelOf(from.x(), clip.left(), clip.right());
    for (const QPointF& point : points) {
        const QPointF to(point.x() * toDevice.m11() + toDevice.dx(),
                         point.y() * toDevice.m22() + toDevice.dy());
        for (const int last = pixelOf(to.x(), clip.left(), clip.right()); column < last; ++column) {
            const double crossing =
                from.y() + (to.y() - from.y()) * (column + 1 - from.x()) / (to.x() - from.x());
            extend(column, crossing);
            extend(column + 1, crossing);
        }
        extend(column, to.y());
        from = to;
    }

    const QRgb rgb = color.rgb();
    auto* pixels = reinterpret_cast<QRgb*>(image->bits());
    const qsizetype stride = image->bytesPerLine() / qsizetype{sizeof(QRgb)};
    const int thickness = image->devicePixelRatio() < 1.5 ? 1 : 2;
    for (int x = clip.left(); x <= clip.right(); ++x) {
        const auto [top, bottom] = reach[x - clip.left() + 1];
        const int beside = std::min(x + thickness - 1, clip.right());
        for (int y = std::max(top, clip.top()); y <= std::min(bottom, clip.bottom()); ++y) {
            pixels[y * stride + x] = pixels[y * stride + beside] = rgb;
        }
    }
    return true;
}

} // namespace stepwatch

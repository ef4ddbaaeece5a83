#include "widgets/charts/dense_line.h"

#include <QImage>
#include <QPainter>

#include <algorithm>

namespace stepwatch {
namespace {

constexpr auto kFormat = QImage::Format_ARGB32_Premultiplied;

int pixelOf(double position, int lowest, int highest) {
    return static_cast<int>(std::clamp(position + 1, double(lowest), highest + 2.0)) - 1;
}

} // namespace

DenseLines::DenseLines(QPainter& painter, const QRectF& area)
    : m_painter(painter), m_toDevice(painter.deviceTransform()), m_clip(m_toDevice.mapRect(area).toRect()) {}

void DenseLines::add(const QPolygonF& points, const QColor& color) {
    if (m_clip.isEmpty()) {
        return;
    }
    // For each column, and one beyond either edge.
    std::vector strokes(m_clip.width() + 2, Stroke{m_clip.bottom() + 1, m_clip.top() - 1, color.rgb()});
    const auto extend = [&](int x, double y) {
        Stroke& stroke = strokes[x - m_clip.left() + 1];
        const int row = pixelOf(y, m_clip.top(), m_clip.bottom());
        stroke.top = std::min(stroke.top, row);
        stroke.bottom = std::max(stroke.bottom, row);
    };
    QPointF from = m_toDevice.map(points.front());
    int column = pixelOf(from.x(), m_clip.left(), m_clip.right());
    for (const QPointF& point : points) {
        const QPointF to(point.x() * m_toDevice.m11() + m_toDevice.dx(),
                         point.y() * m_toDevice.m22() + m_toDevice.dy());
        for (const int last = pixelOf(to.x(), m_clip.left(), m_clip.right()); column < last; ++column) {
            const double crossing =
                from.y() + (to.y() - from.y()) * (column + 1 - from.x()) / (to.x() - from.x());
            extend(column, crossing);
            extend(column + 1, crossing);
        }
        extend(column, to.y());
        from = to;
    }
    m_columns.resize(m_clip.width());
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        if (const Stroke& stroke = strokes[index + 1]; stroke.top <= stroke.bottom) {
            m_columns[index].push_back(stroke);
        }
    }
}

void DenseLines::paint() {
    if (m_columns.empty()) {
        return;
    }
    if (auto* image = dynamic_cast<QImage*>(m_painter.device());
        image != nullptr && image->format() == kFormat) {
        writeInto(*image, {});
    } else {
        QImage layer(m_clip.size(), kFormat);
        layer.fill(Qt::transparent);
        writeInto(layer, m_clip.topLeft());
        m_painter.drawImage(m_toDevice.inverted().mapRect(QRectF(m_clip)), layer);
    }
    m_columns.clear();
}

void DenseLines::writeInto(QImage& image, QPoint origin) {
    const QRect clip = m_clip & image.rect().translated(origin);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const qsizetype stride = image.bytesPerLine() / qsizetype{sizeof(QRgb)};
    const int thickness = m_toDevice.m11() < 1.5 ? 1 : 2;
    // A column is put together here and copied once, since its pixels lie far apart in the image.
    std::vector<QRgb> column(clip.height());
    for (int x = clip.left(); x <= clip.right(); ++x) {
        std::vector<Stroke>& strokes = m_columns[x - m_clip.left()];
        if (strokes.size() > 1) {
            // Strokes of one length take turns in front.
            std::ranges::rotate(strokes, strokes.begin() + x % std::ssize(strokes));
            std::ranges::stable_sort(strokes, {},
                                     [](const Stroke& stroke) { return stroke.top - stroke.bottom; });
        }
        int first = clip.height();
        int end = 0;
        for (const Stroke& stroke : strokes) {
            const int from = std::clamp(stroke.top - clip.top(), 0, clip.height());
            const int to = std::clamp(stroke.bottom + 1 - clip.top(), from, clip.height());
            std::fill(column.begin() + from, column.begin() + to, stroke.color);
            first = std::min(first, from);
            end = std::max(end, to);
        }
        const int beside = std::min(thickness - 1, clip.right() - x);
        for (int row = first; row < end; ++row) {
            if (const QRgb color = std::exchange(column[row], 0); color != 0) {
                QRgb* pixel = pixels + (clip.top() + row - origin.y()) * stride + (x - origin.x());
                pixel[0] = pixel[beside] = color;
            }
        }
    }
}

} // namespace stepwatch

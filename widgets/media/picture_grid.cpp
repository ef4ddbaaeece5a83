#include "widgets/media/picture_grid.h"

#include "widgets/common/theme.h"

#include <QPainter>

#include <cmath>

namespace stepwatch {

void PictureGrid::setImages(QList<QImage> images) {
    m_images = std::move(images);
    update();
}

qsizetype PictureGrid::indexAt(const QPoint& position) const {
    for (qsizetype index = 0; index < m_images.size(); ++index) {
        if (placeOf(index).contains(position)) {
            return index;
        }
    }
    return -1;
}

QSize PictureGrid::shape() const {
    const auto count = static_cast<int>(m_images.size());
    const int columns = qCeil(std::sqrt(count));
    return {columns, (count + columns - 1) / columns};
}

double PictureGrid::heightPerWidth() const {
    return 1.0 * shape().height() * m_images.front().height() / shape().width() / m_images.front().width();
}

QRect PictureGrid::placeOf(qsizetype index) const {
    const int columns = shape().width();
    const QSize cell(width() / columns, height() / shape().height());
    const int gap = m_images.size() > 1 ? theme::kSmallGap : 0;
    return {QPoint(static_cast<int>(index % columns) * cell.width(),
                   static_cast<int>(index / columns) * cell.height()),
            m_images[index].size().scaled(cell - QSize(gap, gap), Qt::KeepAspectRatio)};
}

void PictureGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (qsizetype index = 0; index < m_images.size(); ++index) {
        const QRect place = placeOf(index);
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              place.width() * devicePixelRatioF() < 2 * m_images[index].width());
        painter.drawImage(place, m_images[index]);
    }
}

} // namespace stepwatch

#include "widgets/media/picture_grid.h"

#include "models/formats/payloads/image_kind.h"
#include "models/formats/payloads/picture.h"
#include "widgets/common/saving.h"
#include "widgets/common/theme.h"

#include <QMenu>
#include <QMimeDatabase>
#include <QPainter>

#include <cmath>

namespace stepwatch {
namespace {

const MediaPaneRegistration<PictureGrid> kPictureGridRegistration(kImageKind);

} // namespace

Result<PictureGrid::Pictures> PictureGrid::decode(const Media& media, int longestSide) {
    if (media.items.isEmpty()) {
        return failure(tr("No image was logged at this step."));
    }
    Pictures pictures{.encoded = media.items};
    for (const QByteArray& bytes : media.items) {
        const Result<QImage> image = decodePicture(bytes, longestSide);
        if (!image) {
            return failure(image.error());
        }
        pictures.images << *image;
    }
    return pictures;
}

void PictureGrid::setContent(const Pictures& pictures) {
    m_images = pictures.images;
    m_encoded = pictures.encoded;
    update();
}

void PictureGrid::addItemActions(QMenu& menu, qsizetype index, const QString& name) {
    const ByteWriter write = writerOf(m_encoded[index]);
    const QMimeType type = QMimeDatabase().mimeTypeForData(m_encoded[index]);
    const auto announce = [this](const Announcement& message) { emit announced(message); };
    menu.addAction(tr("&Copy the image"), this,
                   [=, this] { copyToClipboard(this, type.name(), write, announce); });
    menu.addAction(tr("&Save the image…"), this,
                   [=, this] { saveAs(this, name, type.preferredSuffix(), write, announce); });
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

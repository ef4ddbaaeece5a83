#include "widgets/media/picture_grid.h"

#include "models/formats/payloads/image_kind.h"
#include "widgets/common/glyphs.h"
#include "widgets/common/labels.h"
#include "widgets/common/theme.h"
#include "widgets/media/picture.h"

#include <QMenu>
#include <QMimeDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace stepwatch {
namespace {

const MediaPaneRegistration<PictureGrid> kPictureGridRegistration(kImageKind);

} // namespace

Result<PictureGrid::Pictures> PictureGrid::decode(const Media& media, int longestSide) {
    if (media.items.isEmpty()) {
        return failure(tr("No image was logged at this step."));
    }
    constexpr qsizetype kMostAnimations = 64;
    Pictures pictures{.encoded = media.items, .longestSide = longestSide};
    for (const QByteArray& bytes : media.items) {
        const Result<QImage> image = decodePicture(bytes, longestSide);
        if (!image) {
            return failure(image.error());
        }
        if (pictures.animated.size() < kMostAnimations && AnimationFrames::isAnimation(bytes)) {
            pictures.animated << pictures.images.size();
        }
        pictures.captions << shownCaptionOf(media, pictures.images.size());
        pictures.images << *image;
    }
    return pictures;
}

void PictureGrid::setContent(const Pictures& pictures) {
    m_images = pictures.images;
    m_encoded = pictures.encoded;
    m_captions = pictures.captions;
    m_animations.clear();
    for (const qsizetype index : pictures.animated) {
        m_animations.push_back(std::make_unique<Animation>(m_encoded[index], pictures.longestSide,
                                                           [this, index](const QImage& frame) {
                                                               m_images[index] = frame;
                                                               update(placeOf(index));
                                                           }));
    }
    setPaused(m_isPaused);
}

void PictureGrid::setPaused(bool isPaused) {
    m_isPaused = isPaused;
    for (const auto& animation : m_animations) {
        animation->setPlaying(!isPaused && isVisible());
    }
    update();
}

void PictureGrid::addItemActions(QMenu& menu, qsizetype index, const QString& name) {
    const QByteArray bytes = m_encoded[index];
    if (!m_animations.empty()) {
        menu.addAction(m_isPaused ? tr("&Play") : tr("&Pause"), this, [this] { setPaused(!m_isPaused); });
    }
    menu.addAction(tr("&Copy the image"), this, [=, this] {
        copyToClipboard(this, QMimeDatabase().mimeTypeForData(bytes).name(), writerOf(bytes), announcer());
    });
    menu.addAction(tr("&Save the image…"), this, [=, this] { saveItem(name, bytes); });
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
    if (m_isPaused && !m_animations.empty()) {
        const QRect badge(QPoint(theme::kSmallGap, theme::kSmallGap), QSize(1, 1) * fontMetrics().height());
        painter.fillRect(badge, palette().base());
        glyphIcon(Glyph::Pause).paint(&painter, badge);
    }
}

bool PictureGrid::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        setPaused(m_isPaused);
    } else if (event->type() == QEvent::MouseButtonPress &&
               static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton && !m_animations.empty()) {
        setPaused(!m_isPaused);
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString caption = m_captions.value(indexAt(help->pos()));
        QToolTip::showText(help->globalPos(), caption.isEmpty() ? QString() : plainToolTip(caption), this);
        return true;
    }
    return MediaPane::event(event);
}

} // namespace stepwatch

#include "widgets/media/animation.h"

#include "widgets/charts/drawing_pool.h"

namespace stepwatch {

Animation::Animation(const QByteArray& bytes, int longestSide, std::function<void(const QImage&)> showFrame)
    : m_frames(std::make_shared<AnimationFrames>(bytes, longestSide)), m_showFrame(std::move(showFrame)),
      m_task(
          [this](const AnimationFrames::Frame& frame) {
              m_next = frame;
              advance();
          },
          {.pool = &drawingPool()}) {
    m_stay.setSingleShot(true);
    m_stay.setTimerType(Qt::PreciseTimer);
    QObject::connect(&m_stay, &QTimer::timeout, &m_stay, [this] { advance(); });
    decodeNext();
}

void Animation::setPlaying(bool isPlaying) {
    m_isPlaying = isPlaying;
    advance();
}

void Animation::decodeNext() {
    m_task.update([frames = m_frames] { return frames->next(); });
}

void Animation::advance() {
    if (m_isPlaying && !m_stay.isActive() && m_next && !m_next->image.isNull()) {
        m_showFrame(m_next->image);
        m_stay.start(m_next->shownFor);
        m_next.reset();
        decodeNext();
    }
}

} // namespace stepwatch

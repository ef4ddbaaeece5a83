#include "widgets/media/animation_frames.h"

#include "widgets/media/picture.h"

namespace stepwatch {

bool AnimationFrames::isAnimation(const QByteArray& bytes) {
    if (!bytes.startsWith("GIF8")) {
        return false;
    }
    AnimationFrames frames(bytes, 1);
    frames.rewind();
    return frames.m_reader->imageCount() > 1;
}

AnimationFrames::AnimationFrames(const QByteArray& bytes, int longestSide)
    : m_bytes(bytes), m_longestSide(longestSide) {}

void AnimationFrames::rewind() {
    m_reader.reset();
    m_buffer = std::make_unique<QBuffer>();
    m_buffer->moveToThread(nullptr); // each frame may be read on another thread of a pool
    m_buffer->setData(m_bytes);
    m_buffer->open(QIODevice::ReadOnly);
    m_reader = std::make_unique<QImageReader>(m_buffer.get(), "gif");
    m_reader->setAutoDetectImageFormat(false);
}

AnimationFrames::Frame AnimationFrames::next() {
    using namespace std::chrono_literals;
    QImage image = m_reader ? m_reader->read() : QImage();
    if (image.isNull()) {
        rewind();
        image = m_reader->read();
    }
    // As in a browser, for which the files are made.
    const std::chrono::milliseconds delay(m_reader->nextImageDelay());
    return {fittedInto(image, m_longestSide), delay < 20ms ? 100ms : delay};
}

} // namespace stepwatch

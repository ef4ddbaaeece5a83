#pragma once

#include <QBuffer>
#include <QImage>
#include <QImageReader>

#include <chrono>

namespace stepwatch {

/// The frames of an animated GIF, over and over. Only one is in memory at a time.
class AnimationFrames {
public:
    struct Frame {
        /// Null if it cannot be decoded.
        QImage image;
        std::chrono::milliseconds shownFor{0};
    };

    static bool isAnimation(const QByteArray& bytes);

    /// A frame with a side over `longestSide` is scaled down.
    AnimationFrames(const QByteArray& bytes, int longestSide);

    Frame next();

private:
    void rewind();

    QByteArray m_bytes;
    int m_longestSide;
    // Made by the first call of next(), which may be on another thread than the constructor.
    std::unique_ptr<QBuffer> m_buffer;
    std::unique_ptr<QImageReader> m_reader;
};

} // namespace stepwatch

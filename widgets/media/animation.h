#pragma once

#include "models/base/background_task.h"
#include "widgets/media/animation_frames.h"

namespace stepwatch {

/// Plays an animated GIF. Unlike QMovie, it decodes and scales on a worker, since many may be in sight.
class Animation {
public:
    /// It starts paused.
    Animation(const QByteArray& bytes, int longestSide, std::function<void(const QImage&)> showFrame);

    void setPlaying(bool isPlaying);

private:
    void decodeNext();
    void advance();

    /// One task at a time uses it.
    std::shared_ptr<AnimationFrames> m_frames;
    std::function<void(const QImage&)> m_showFrame;
    BackgroundTask<AnimationFrames::Frame> m_task;
    /// It waits for its turn.
    std::optional<AnimationFrames::Frame> m_next;
    /// Runs for as long as the current frame is to stay.
    QTimer m_stay;
    bool m_isPlaying = false;
};

} // namespace stepwatch

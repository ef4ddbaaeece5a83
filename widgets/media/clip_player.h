#pragma once

#include "models/base/background_task.h"
#include "models/base/result.h"

#include <atomic>

namespace stepwatch {

/// Plays one clip on a worker. Starting any stops the one that is playing.
class ClipPlayer : public QObject {
    Q_OBJECT

public:
    explicit ClipPlayer(QByteArray bytes, QObject* parent = nullptr);

    /// From `position`.
    void play();
    /// Keeps the position.
    void pause();
    void seek(double seconds);

    bool isPlaying() const { return m_task.isBusy(); }
    /// In seconds. 0 again once the clip has ended.
    double position() const { return *m_position; }

signals:
    /// The position, or whether it is playing.
    void changed();
    void failed(const QString& message);

private:
    QByteArray m_bytes;
    /// The worker writes to it. Each start has its own, since the last one may not have noticed its stop.
    std::shared_ptr<std::atomic<double>> m_position = std::make_shared<std::atomic<double>>(0);
    BackgroundTask<Result<>> m_task;
    QTimer m_ticks;
};

} // namespace stepwatch

#include "widgets/media/clip_player.h"

#include "models/formats/payloads/clip.h"
#include "widgets/media/speaker.h"

#include <QPointer>

namespace stepwatch {
namespace {

Result<> playClip(Clip& clip, std::atomic<double>& position, const std::stop_token& stop) {
    Result<Speaker> speaker = Speaker::open(clip.sampleRate(), clip.channels());
    if (!speaker) {
        return failure(speaker.error());
    }
    const double start = position;
    double given = start;
    clip.seek(start);
    for (auto samples = clip.next(); !samples.empty() && !stop.stop_requested(); samples = clip.next()) {
        if (Result<> played = speaker->play(samples); !played) {
            return played;
        }
        given += static_cast<double>(samples.size()) / clip.channels() / clip.sampleRate();
        position = std::max(start, given - speaker->secondsQueued());
    }
    return stop.stop_requested() ? Result<>() : speaker->finish();
}

} // namespace

ClipPlayer::ClipPlayer(QByteArray bytes, QObject* parent)
    : QObject(parent), m_bytes(std::move(bytes)), m_task([this](const Result<>& played) {
          m_ticks.stop();
          if (played) {
              *m_position = 0;
          } else {
              emit failed(played.error().message);
          }
          emit changed();
      }) {
    m_ticks.setInterval(40);
    connect(&m_ticks, &QTimer::timeout, this, &ClipPlayer::changed);
}

void ClipPlayer::play() {
    static QPointer<ClipPlayer> latest;
    if (const QPointer<ClipPlayer> other = std::exchange(latest, this)) {
        other->pause();
    }
    m_task.restart([bytes = m_bytes, position = m_position](const std::stop_token& stop) {
        return Clip::open(bytes).and_then([&](Clip clip) { return playClip(clip, *position, stop); });
    });
    m_ticks.start();
    emit changed();
}

void ClipPlayer::pause() {
    m_task.cancel();
    m_ticks.stop();
    m_position = std::make_shared<std::atomic<double>>(position());
    emit changed();
}

void ClipPlayer::seek(double seconds) {
    const bool wasPlaying = isPlaying();
    pause();
    *m_position = seconds;
    if (wasPlaying) {
        play();
    } else {
        emit changed();
    }
}

} // namespace stepwatch

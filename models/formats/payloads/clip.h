#pragma once

#include "models/base/result.h"
#include "models/store/value_range.h"

#include <QByteArray>

#include <memory>
#include <span>
#include <vector>

namespace stepwatch {

/// Logged sound, which is decoded a piece at a time.
class Clip {
public:
    /// Of all channels together: more than an hour of stereo at 48 kHz.
    static constexpr qint64 kMostSamples = 400'000'000;

    /// Takes WAV, FLAC, Ogg and MP3. An error is a cause without a place.
    static Result<Clip> open(const QByteArray& bytes);

    int sampleRate() const { return m_sampleRate; }
    int channels() const { return m_channels; }
    double seconds() const { return static_cast<double>(m_frames) / m_sampleRate; }

    void seek(double seconds);
    /// The next samples from -1 to 1, with the channels taking turns. Empty at the end. They last until the
    /// next call.
    std::span<const float> next();
    /// The lowest and the highest sample of each of at most so many equal parts. It reads the whole clip.
    std::vector<ValueRange> waveform(int parts);

private:
    struct File;

    Clip() = default;

    std::shared_ptr<File> m_file;
    int m_sampleRate = 1;
    int m_channels = 1;
    qint64 m_frames = 0;
    std::vector<float> m_samples;
};

} // namespace stepwatch

#pragma once

#include "models/base/result.h"

#include <memory>
#include <span>

struct pa_simple;

namespace stepwatch {

/// The desktop's sound output, through PulseAudio or PipeWire. Every call blocks. What has not been heard
/// when it is destroyed is dropped.
class Speaker {
public:
    static Result<Speaker> open(int sampleRate, int channels);

    /// Samples from -1 to 1, with the channels taking turns. It returns once they fit into a short queue.
    Result<> play(std::span<const float> samples);
    /// Until all that was given has been heard.
    double secondsQueued() const;
    /// Waits for that.
    Result<> finish();

private:
    explicit Speaker(pa_simple* stream);

    std::unique_ptr<pa_simple, void (*)(pa_simple*)> m_stream;
};

} // namespace stepwatch

#include "widgets/media/speaker.h"

#include "models/base/tr.h"

#include <limits>
#include <pulse/error.h>
#include <pulse/simple.h>

namespace stepwatch {
namespace {

Failure soundFailure(int code) {
    return failure(
        Tr::tr("PulseAudio or PipeWire cannot play it: %1.").arg(QString::fromUtf8(pa_strerror(code))));
}

} // namespace

Speaker::Speaker(pa_simple* stream) : m_stream(stream, pa_simple_free) {}

Result<Speaker> Speaker::open(int sampleRate, int channels) {
    constexpr pa_usec_t kQueuedMicroseconds = 200'000;
    constexpr auto kUsual = std::numeric_limits<uint32_t>::max();
    const pa_sample_spec format{PA_SAMPLE_FLOAT32NE, static_cast<uint32_t>(sampleRate),
                                static_cast<uint8_t>(channels)};
    pa_channel_map layout{};
    if (channels != format.channels || pa_sample_spec_valid(&format) == 0 ||
        pa_channel_map_init_extend(&layout, format.channels, PA_CHANNEL_MAP_WAVEEX) == nullptr) {
        return soundFailure(PA_ERR_NOTSUPPORTED);
    }
    const pa_buffer_attr queue{kUsual, static_cast<uint32_t>(pa_usec_to_bytes(kQueuedMicroseconds, &format)),
                               kUsual, kUsual, kUsual};
    int code = 0;
    pa_simple* stream =
        pa_simple_new(nullptr, "Stepwatch", PA_STREAM_PLAYBACK, nullptr,
                      qUtf8Printable(Tr::tr("Logged audio")), &format, &layout, &queue, &code);
    return stream != nullptr ? Result<Speaker>(Speaker(stream)) : soundFailure(code);
}

Result<> Speaker::play(std::span<const float> samples) {
    int code = 0;
    return pa_simple_write(m_stream.get(), samples.data(), samples.size_bytes(), &code) < 0
               ? soundFailure(code)
               : Result<>();
}

double Speaker::secondsQueued() const {
    int code = 0;
    const pa_usec_t microseconds = pa_simple_get_latency(m_stream.get(), &code);
    return code == 0 ? static_cast<double>(microseconds) / 1e6 : 0;
}

Result<> Speaker::finish() {
    int code = 0;
    return pa_simple_drain(m_stream.get(), &code) < 0 ? soundFailure(code) : Result<>();
}

} // namespace stepwatch

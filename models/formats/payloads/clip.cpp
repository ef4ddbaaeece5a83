#include "models/formats/payloads/clip.h"

#include "models/base/tr.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <sndfile.h>

namespace stepwatch {

struct Clip::File {
    QByteArray bytes;
    qint64 position = 0;
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> handle{nullptr, sf_close};

    static File& of(void* data) { return *static_cast<File*>(data); }
    static sf_count_t length(void* data) { return of(data).bytes.size(); }
    static sf_count_t tell(void* data) { return of(data).position; }

    static sf_count_t seek(sf_count_t offset, int whence, void* data) {
        const qint64 origin = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? tell(data) : length(data);
        return of(data).position = origin + std::clamp<qint64>(offset, -origin, length(data) - origin);
    }

    static sf_count_t read(void* target, sf_count_t wanted, void* data) {
        File& file = of(data);
        const qint64 count = std::clamp<qint64>(wanted, 0, file.bytes.size() - file.position);
        std::copy_n(file.bytes.constData() + file.position, count, static_cast<char*>(target));
        file.position += count;
        return count;
    }
};

Result<Clip> Clip::open(const QByteArray& bytes) {
    // libsndfile knows many more formats, and for some it looks for a second file in the working folder.
    const bool isKnown = std::ranges::any_of(std::array{"RIFF", "RF64", "fLaC", "OggS", "ID3", "\xFF"},
                                             [&bytes](const char* start) { return bytes.startsWith(start); });
    Clip clip;
    clip.m_file = std::make_shared<File>(File{bytes});
    SF_VIRTUAL_IO access{File::length, File::seek, File::read, nullptr, File::tell};
    SF_INFO info{};
    clip.m_file->handle.reset(isKnown ? sf_open_virtual(&access, SFM_READ, &info, clip.m_file.get())
                                      : nullptr);
    if (!clip.m_file->handle) {
        return failure(Tr::tr("it is not a valid WAV, FLAC, Ogg or MP3 file"));
    }
    if (info.frames > kMostSamples / info.channels) {
        return failure(Tr::tr("it has more than %1 million samples").arg(kMostSamples / 1'000'000));
    }
    clip.m_sampleRate = info.samplerate;
    clip.m_channels = info.channels;
    clip.m_frames = info.frames;
    return clip;
}

void Clip::seek(double seconds) {
    sf_seek(m_file->handle.get(), std::clamp<qint64>(qRound64(seconds * m_sampleRate), 0, m_frames),
            SEEK_SET);
}

std::span<const float> Clip::next() {
    constexpr qint64 kFramesAtOnce = 1024;
    m_samples.resize(kFramesAtOnce * m_channels);
    m_samples.resize(sf_readf_float(m_file->handle.get(), m_samples.data(), kFramesAtOnce) * m_channels);
    for (float& sample : m_samples) { // a model that has diverged writes anything into a file of floats
        sample = std::isnan(sample) ? 0 : std::clamp(sample, -1.0F, 1.0F);
    }
    return m_samples;
}

std::vector<ValueRange> Clip::waveform(int parts) {
    const qint64 count = std::min<qint64>(parts, m_frames);
    std::vector<ValueRange> ranges;
    seek(0);
    std::span<const float> rest;
    for (qint64 part = 0; part < count; ++part) {
        auto wanted =
            static_cast<std::size_t>((m_frames * (part + 1) / count - m_frames * part / count) * m_channels);
        ValueRange& range = ranges.emplace_back(ValueRange{1, -1});
        while (wanted > 0) {
            rest = rest.empty() ? next() : rest;
            if (rest.empty()) { // the file is shorter than its header says
                ranges.back() = {0, 0};
                ranges.resize(count, {0, 0});
                return ranges;
            }
            const std::size_t taken = std::min(wanted, rest.size());
            const auto [lowest, highest] = std::ranges::minmax(rest.first(taken));
            range = {std::min<double>(range.lowest, lowest), std::max<double>(range.highest, highest)};
            rest = rest.subspan(taken);
            wanted -= taken;
        }
    }
    return ranges;
}

} // namespace stepwatch

#include "models/performance/tracker_readings.h"

#include "models/curves/track.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

struct TrackerReading {
    Reading reading;
    /// Turns the tracker's unit into that of the reading.
    double factor = 1;
};

std::optional<TrackerReading> trackerReadingOf(QString metric) {
    constexpr double kMiBPerMB = 1e6 / (1 << 20);
    constexpr double kMiBPerGiB = 1024;
    static const QHash<QString, TrackerReading> kByName{
        // W&B. A GPU's `memory` is how busy that is, and not how full.
        {u"cpu"_s, {Reading::Load}},
        {u"memory"_s, {Reading::MemoryShare}},
        {u"memory_percent"_s, {Reading::MemoryShare}},
        {u"proc.memory.rssMB"_s, {Reading::ProcessMemory}},
        {u"gpu.#.gpu"_s, {Reading::Load}},
        {u"gpu.#.memoryAllocated"_s, {Reading::MemoryShare}},
        {u"gpu.#.temp"_s, {Reading::Temperature}},
        {u"gpu.#.powerWatts"_s, {Reading::Power}},
        {u"gpu.#.enforcedPowerLimitWatts"_s, {Reading::PowerLimit}},
        {u"gpu.#.smClock"_s, {Reading::Clock}},
        {u"gpu.#.memoryClock"_s, {Reading::MemoryClock}},
        // It repeats the readings of the cards that the run uses.
        {u"gpu.process.#.memoryAllocated"_s, {Reading::OwnProcesses}},
        // MLflow
        {u"cpu_utilization_percentage"_s, {Reading::Load}},
        {u"system_memory_usage_megabytes"_s, {Reading::Memory, kMiBPerMB}},
        {u"system_memory_usage_percentage"_s, {Reading::MemoryShare}},
        {u"gpu_#_utilization_percentage"_s, {Reading::Load}},
        {u"gpu_#_memory_usage_megabytes"_s, {Reading::Memory, kMiBPerMB}},
        {u"gpu_#_memory_usage_gigabytes"_s, {Reading::Memory, 1000 * kMiBPerMB}},
        {u"gpu_#_memory_usage_percentage"_s, {Reading::MemoryShare}},
        {u"gpu_#_power_usage_watts"_s, {Reading::Power}},
        // Trackio
        {u"cpu/utilization"_s, {Reading::Load}},
        {u"memory/used"_s, {Reading::Memory, kMiBPerGiB}},
        {u"memory/total"_s, {Reading::MemoryTotal, kMiBPerGiB}},
        {u"memory/percent"_s, {Reading::MemoryShare}},
        {u"disk/read_mb_per_sec"_s, {Reading::DiskRead, 1 / kMiBPerMB}},
        {u"disk/write_mb_per_sec"_s, {Reading::DiskWritten, 1 / kMiBPerMB}},
        {u"network/recv_mb_per_sec"_s, {Reading::Received, 1 / kMiBPerMB}},
        {u"network/sent_mb_per_sec"_s, {Reading::Sent, 1 / kMiBPerMB}},
        {u"gpu/#/utilization"_s, {Reading::Load}},
        {u"gpu/#/allocated_memory"_s, {Reading::Memory, kMiBPerGiB}},
        {u"gpu/#/total_memory"_s, {Reading::MemoryTotal, kMiBPerGiB}},
        {u"gpu/#/power"_s, {Reading::Power}},
        {u"gpu/#/power_limit"_s, {Reading::PowerLimit}},
        {u"gpu/#/temp"_s, {Reading::Temperature}},
        {u"gpu/#/sm_clock"_s, {Reading::Clock}},
        {u"gpu/#/memory_clock"_s, {Reading::MemoryClock}},
        {u"gpu/#/throttle_power"_s, {Reading::ThrottledByPower}},
        {u"gpu/#/throttle_thermal"_s, {Reading::ThrottledByHeat}},
        {u"gpu/#/throttle_hw_slowdown"_s, {Reading::ThrottledByCard}},
        // DVCLive
        {u"cpu/usage (%)"_s, {Reading::Load}},
        {u"ram/usage (GB)"_s, {Reading::Memory, kMiBPerGiB}},
        {u"ram/usage (%)"_s, {Reading::MemoryShare}},
        {u"gpu/usage (%)/#"_s, {Reading::Load}},
        {u"vram/usage (GB)/#"_s, {Reading::Memory, kMiBPerGiB}},
        {u"vram/usage (%)/#"_s, {Reading::MemoryShare}},
    };
    static const QRegularExpression number(uR"(\d+)"_s);
    const auto found = kByName.constFind(metric.replace(number, u"#"_s));
    return found == kByName.cend() ? std::nullopt : std::optional(*found);
}

SeriesPtr multiplied(const SeriesPtr& series, double factor) {
    if (factor == 1) {
        return series;
    }
    std::vector<Point> points(series->size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        points[index] = (*series)[index];
        points[index].value *= factor;
    }
    return Track::of(points).series;
}

} // namespace

bool isWandbReading(const SampleKey& key) {
    return key.device == u"machine" || key.metric.startsWith(u"gpu.");
}

void addTrackerReadings(const RunData& data, std::map<std::pair<QString, QString>, Device>& devices) {
    const auto isGpu = [](const auto& known) { return known.second.isGpu(); };
    const bool hasGpus = std::ranges::any_of(devices, isGpu);
    const bool hasRest = !std::ranges::all_of(devices, isGpu);
    for (const auto& [key, series] : data.samples) {
        const Device device{key.host, key.device == u"machine" ? u"cpu"_s : key.device,
                            data.deviceNames.value({key.host, key.device})};
        if (device.isGpu() ? hasGpus : hasRest) {
            continue;
        }
        if (const std::optional<TrackerReading> known = trackerReadingOf(key.metric)) {
            devices.try_emplace({key.host, device.name}, device)
                .first->second.readings.try_emplace(known->reading,
                                                    SampleEntry{key, multiplied(series, known->factor)});
        }
    }
}

} // namespace stepwatch

#include "models/performance/wandb_readings.h"

#include <QHash>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

std::optional<Reading> wandbReadingOf(const SampleKey& key) {
    // Without the GPU's number. A GPU's `memory` is how busy that is, and not how full.
    static const QHash<QString, Reading> kByName{
        {u"cpu"_s, Reading::Load},
        {u"memory"_s, Reading::MemoryShare},
        {u"memory_percent"_s, Reading::MemoryShare},
        {u"proc.memory.rssMB"_s, Reading::ProcessMemory},
        {u"gpu.gpu"_s, Reading::Load},
        {u"gpu.memoryAllocated"_s, Reading::MemoryShare},
        {u"gpu.temp"_s, Reading::Temperature},
        {u"gpu.powerWatts"_s, Reading::Power},
        {u"gpu.enforcedPowerLimitWatts"_s, Reading::PowerLimit},
        {u"gpu.smClock"_s, Reading::Clock},
        {u"gpu.memoryClock"_s, Reading::MemoryClock},
        // It repeats the readings of the cards that the run uses.
        {u"gpu.process.memoryAllocated"_s, Reading::OwnProcesses},
    };
    if (!isWandbReading(key)) {
        return std::nullopt;
    }
    const bool isGpu = key.device.startsWith(u"gpu");
    const auto found =
        kByName.constFind(isGpu ? QString(key.metric).remove(u'.' + key.device.sliced(3)) : key.metric);
    return found == kByName.cend() ? std::nullopt : std::optional(*found);
}

} // namespace

bool isWandbReading(const SampleKey& key) {
    return key.device == u"machine" || key.metric.startsWith(u"gpu.");
}

void addWandbReadings(const RunData& data, std::map<std::pair<QString, QString>, Device>& devices) {
    const auto isGpu = [](const auto& known) { return known.second.isGpu(); };
    const bool hasGpus = std::ranges::any_of(devices, isGpu);
    const bool hasRest = !std::ranges::all_of(devices, isGpu);
    for (const SampleEntry& entry : data.samples) {
        const bool isOfGpu = entry.key.device.startsWith(u"gpu");
        if (const std::optional<Reading> reading = wandbReadingOf(entry.key);
            reading && !(isOfGpu ? hasGpus : hasRest)) {
            const std::pair key(entry.key.host, isOfGpu ? entry.key.device : u"cpu"_s);
            devices.try_emplace(key, Device{key.first, key.second, data.deviceNames.value(key)})
                .first->second.readings.try_emplace(*reading, entry);
        }
    }
}

} // namespace stepwatch

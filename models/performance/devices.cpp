#include "models/performance/devices.h"

#include "models/base/natural_order.h"
#include "models/curves/track.h"
#include "models/performance/tracker_readings.h"

#include <QDateTime>
#include <QSet>

#include <cmath>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

/// The names of our sampler and nvidia-smi, then of amd-smi's releases, then of SageMaker.
std::optional<Reading> readingNamed(const QString& metric) {
    static const QHash<QString, Reading> kByName = [] {
        QHash<QString, Reading> byName;
        for (const auto& [reading, names] : std::initializer_list<std::pair<Reading, const char*>>{
                 {Reading::Load,
                  "utilization.gpu utilization.cpu gfx_activity gfx_usage gfx GPUUtilization CPUUtilization"},
                 {Reading::Memory, "memory.used used_vram vram_used"},
                 {Reading::MemoryTotal, "memory.total total_vram vram_total"},
                 {Reading::MemoryShare, "GPUMemoryUtilization MemoryUsedPercent"},
                 {Reading::ProcessMemory, "memory.job"},
                 {Reading::Power, "power.draw power.draw.average socket_power power_usage"},
                 {Reading::PowerLimit, "power.limit"},
                 {Reading::Temperature, "temperature.gpu edge hotspot hotspot_temperature"},
                 {Reading::Clock, "clocks.current.sm clocks.sm gfx_0_clk gfx_clk"},
                 {Reading::MemoryClock, "clocks.current.memory clocks.mem mem_0_clk mem_clock"},
                 {Reading::ThrottledByPower, "throttled.power"},
                 {Reading::ThrottledByHeat, "throttled.heat"},
                 {Reading::ThrottledByCard, "throttled.hardware"},
                 {Reading::IoWait, "utilization.iowait I/OWaitPercentage"},
                 {Reading::DiskRead, "disk.read"},
                 {Reading::DiskWritten, "disk.written"},
                 {Reading::Received, "network.received"},
                 {Reading::Sent, "network.sent"},
                 {Reading::OwnProcesses, "processes.own"},
                 {Reading::OtherProcesses, "processes.others"}}) {
            for (const QString& name : QString::fromLatin1(names).split(u' ')) {
                byName.insert(name, reading);
            }
        }
        return byName;
    }();
    const auto found = kByName.constFind(metric);
    return found == kByName.cend() ? std::nullopt : std::optional(*found);
}

bool wasEverAboveZero(const SeriesPtr& series) {
    for (std::size_t block = 0; series && block * PointBlock::kCapacity < series->size(); ++block) {
        if (std::ranges::any_of(series->block(block).notableValues(),
                                [](double value) { return value > 0; })) {
            return true;
        }
    }
    return false;
}

Device::Use useOf(const Device& device) {
    if (!device[Reading::OwnProcesses]) {
        return Device::Use::Unknown;
    }
    const bool hasOthers = wasEverAboveZero(device[Reading::OtherProcesses]);
    return wasEverAboveZero(device[Reading::OwnProcesses])
               ? (hasOthers ? Device::Use::Shared : Device::Use::Own)
               : (hasOthers ? Device::Use::Others : Device::Use::Idle);
}

/// In fifths, so that noise decides nothing.
double busyness(const std::vector<const Device*>& gpus, const ValueRange& seconds, qint64 zoneMs) {
    constexpr int kMoments = 20;
    double sum = 0;
    for (const Device* gpu : gpus) {
        for (int moment = 0; moment < kMoments; ++moment) {
            const double time = std::lerp(seconds.lowest, seconds.highest, (moment + 0.5) / kMoments);
            sum += gpu->at(Reading::Load, std::llround(1000 * time) + zoneMs) > 0 ? 1 : 0;
        }
    }
    return std::round(5 * sum / kMoments / double(gpus.size()));
}

/// The zone in which a host's samples best cover the training. Of several, that in which its GPUs were at
/// work the most, and then none, this machine's, whole hours and the nearest.
qint64 zoneOf(const std::vector<const Device*>& gpus, const ValueRange& trainedSeconds) {
    constexpr qint64 kQuarterHourMs = qint64{15} * 60 * 1000;
    const ValueRange sampledMs = gpus.front()->timeSpan();
    const qint64 here =
        qint64{1000} * QDateTime::fromSecsSinceEpoch(std::llround(trainedSeconds.lowest)).offsetFromUtc();
    const auto coverageIn = [&](qint64 zone) {
        const double overlap = std::min((sampledMs.highest - double(zone)) / 1000, trainedSeconds.highest) -
                               std::max((sampledMs.lowest - double(zone)) / 1000, trainedSeconds.lowest);
        return std::round(50 * std::max(overlap, 0.0) /
                          std::max(std::min(trainedSeconds.size(), sampledMs.size() / 1000), 1.0));
    };
    std::vector<qint64> zones;
    for (qint64 zone = -48 * kQuarterHourMs; zone <= 56 * kQuarterHourMs; zone += kQuarterHourMs) {
        zones.push_back(zone);
    }
    const double most = coverageIn(std::ranges::max(zones, {}, coverageIn));
    std::erase_if(zones, [&](qint64 zone) { return coverageIn(zone) < most; });
    return most == 0 ? 0 : std::ranges::max(zones, {}, [&](qint64 zone) {
        return std::tuple(busyness(gpus, trainedSeconds, zone), zone == 0, zone == here,
                          zone % (4 * kQuarterHourMs) == 0, -std::abs(zone));
    });
}

} // namespace

double Device::at(Reading reading, qint64 timeMs) const {
    const SeriesPtr series = (*this)[reading];
    if (!series) {
        return std::nan("");
    }
    const Point point = (*series)[series->indexNearest(timeMs + zoneMs)];
    const double period = double(series->highestStep() - series->lowestStep()) / double(series->size());
    return double(std::abs(point.step - timeMs - zoneMs)) <= std::max(3 * period, 1000.0) ? point.value
                                                                                          : std::nan("");
}

ValueRange Device::timeSpan() const {
    ValueRange span{std::numeric_limits<double>::infinity(), 0};
    for (const auto& [reading, entry] : readings) {
        span = {std::min(span.lowest, double(entry.series->lowestStep() - zoneMs)),
                std::max(span.highest, double(entry.series->highestStep() - zoneMs))};
    }
    return span;
}

std::vector<Device> devicesOf(const RunData& data) {
    std::map<std::pair<QString, QString>, Device> byName;
    for (const SampleEntry& entry : data.samples) {
        if (const std::optional<Reading> reading = readingNamed(entry.key.metric);
            reading && !isWandbReading(entry.key)) {
            const std::pair key(entry.key.host, entry.key.device);
            byName.try_emplace(key, Device{key.first, key.second, data.deviceNames.value(key)})
                .first->second.readings.try_emplace(*reading, entry);
        }
    }
    addTrackerReadings(data, byName);
    const std::optional<ValueRange> trained =
        data.hostsWithoutZone.isEmpty() ? std::nullopt : data.timeSpan();
    std::vector<Device> devices;
    for (auto& [key, device] : byName) {
        device.use = useOf(device);
        devices.push_back(std::move(device));
    }
    for (const QString& host : trained ? data.hostsWithoutZone : QStringList()) {
        std::vector<const Device*> own;
        for (Device& device : devices) {
            if (device.host == host) {
                device.zoneMs = 0;
                own.push_back(&device);
            }
        }
        const qint64 zone = own.empty() ? 0 : zoneOf(own, *trained);
        for (Device& device : devices) {
            device.zoneMs = device.host == host ? zone : device.zoneMs;
        }
    }
    std::ranges::sort(devices, [](const Device& one, const Device& other) {
        return one.host != other.host         ? naturallyBefore(one.host, other.host)
               : one.isGpu() != other.isGpu() ? one.isGpu()
                                              : naturallyBefore(one.name, other.name);
    });
    // In a container no process is known for one's own, since the driver gives the host's ids.
    if (std::ranges::none_of(devices, [](const Device& each) {
            return each.use == Device::Use::Own || each.use == Device::Use::Shared;
        })) {
        for (Device& device : devices) {
            device.use = device.use == Device::Use::Idle && wasEverAboveZero(device[Reading::Load])
                             ? Device::Use::Unknown
                             : device.use;
        }
    }
    return devices;
}

std::vector<const Device*> gpusOfRun(const std::vector<Device>& devices) {
    const auto isOwn = [](const Device& device) {
        return device.use == Device::Use::Own || device.use == Device::Use::Shared;
    };
    // W&B names the run's cards, and does not say whose the others are.
    QSet<QString> hostsWithOwn;
    for (const Device& device : devices) {
        if (isOwn(device)) {
            hostsWithOwn.insert(device.host);
        }
    }
    std::vector<const Device*> gpus;
    for (const Device& device : devices) {
        const bool isInDoubt = device.use == Device::Use::Unknown && !hostsWithOwn.contains(device.host);
        if (device.isGpu() && (isOwn(device) || (isInDoubt && wasEverAboveZero(device[Reading::Load])))) {
            gpus.push_back(&device);
        }
    }
    return gpus;
}

SeriesPtr stepClockOf(const RunData& data, qint64 shiftMs) {
    constexpr std::size_t kMostPoints = 2000;
    const auto busiest = std::ranges::max_element(data.scalars, {}, [](const ScalarEntry& entry) {
        return isKnownTime(entry.series->latestTime()) ? entry.series->size() : 0;
    });
    if (busiest == data.scalars.end()) {
        return nullptr;
    }
    const ScalarSeries& series = *busiest->series;
    std::vector<Point> points;
    const std::size_t count = std::min(series.size(), kMostPoints);
    for (std::size_t taken = 0; taken < count; ++taken) {
        if (const Point point = series[taken * (series.size() - 1) / std::max<std::size_t>(count - 1, 1)];
            isKnownTime(point.wallTime)) {
            points.push_back(
                {std::llround(point.wallTime * 1000) + shiftMs, point.wallTime, double(point.step)});
        }
    }
    std::ranges::stable_sort(points, {}, &Point::step);
    return points.empty() ? nullptr : Track::of(points).series;
}

} // namespace stepwatch

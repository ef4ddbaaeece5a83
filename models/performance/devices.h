#pragma once

#include "models/store/run_data.h"

#include <map>

namespace stepwatch {

/// What a sample means, whichever tool named it.
enum class Reading {
    Load,
    Memory,
    MemoryTotal,
    MemoryShare,
    ProcessMemory,
    Power,
    PowerLimit,
    Temperature,
    Clock,
    MemoryClock,
    ThrottledByPower,
    ThrottledByHeat,
    ThrottledByCard,
    IoWait,
    DiskRead,
    DiskWritten,
    Received,
    Sent,
    OwnProcesses,
    OtherProcesses,
};

/// A GPU, a CPU core or the rest of a machine, as one run sampled it.
struct Device {
    enum class Use { Unknown, Own, Shared, Others, Idle };

    QString host;
    QString name;
    QString product;
    Use use = Use::Unknown;
    /// What to take from its samples' times to get Unix milliseconds.
    qint64 zoneMs = 0;
    std::map<Reading, SampleEntry> readings;

    bool isGpu() const { return name.startsWith(u"gpu"); }
    /// Null if it has no such reading.
    SeriesPtr operator[](Reading reading) const {
        return readings.contains(reading) ? readings.at(reading).series : nullptr;
    }
    /// At that Unix time. NaN in a gap, and outside what was sampled.
    double at(Reading reading, qint64 timeMs) const;
    /// In Unix milliseconds.
    ValueRange timeSpan() const;
};

/// By host, each with its GPUs first.
std::vector<Device> devicesOf(const RunData& data);
/// Those that the run is known to use. Where that was not recorded, all that were ever busy.
std::vector<const Device*> gpusOfRun(const std::vector<Device>& devices);

/// The steps of a run by Unix milliseconds, plus `shiftMs`, from the metric that it logs most often. Null if
/// it has none with times.
SeriesPtr stepClockOf(const RunData& data, qint64 shiftMs = 0);

} // namespace stepwatch

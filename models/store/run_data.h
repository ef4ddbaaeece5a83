#pragma once

#include "models/store/scalar_series.h"
#include "models/store/shared_list.h"

#include <QMap>
#include <QStringList>

namespace stepwatch {

/// smdebug's modes, with its numbering.
enum class Mode : quint8 { None, Train, Eval, Predict, Global };

/// `TRAIN`, `EVAL`…, as smdebug spells them; empty for None.
QString modeName(Mode mode);

/// What tells one series of a run from the others of its kind.
struct SeriesKey {
    QString tag;
    /// The subfolder of a launched run that the data lies in; empty for other runs.
    QString folder;
    Mode mode = Mode::None;
    QString worker;

    bool operator==(const SeriesKey&) const = default;
    bool operator<(const SeriesKey& other) const {
        return std::tie(tag, folder, mode, worker) <
               std::tie(other.tag, other.folder, other.mode, other.worker);
    }
};

struct SampleKey {
    QString host;
    /// `cpu`, `gpu0`…
    QString device;
    /// As the file names it, without the unit.
    QString metric;

    bool operator<(const SampleKey& other) const {
        return std::tie(host, device, metric) < std::tie(other.host, other.device, other.metric);
    }
};

/// Where a tensor or histogram lies. It is read only when someone looks.
struct PayloadRef {
    qint64 step = 0;
    qint64 modeStep = 0;
    double wallTime = 0;
    /// The name the file has once it is finished.
    QString file;
    /// Of the whole record.
    qint64 offset = 0;
    qint64 length = 0;
    /// Which of the record's values it is.
    int valueIndex = 0;

    bool operator==(const PayloadRef&) const = default;
};

enum class PayloadKind { Tensor, Histogram };

struct ScalarEntry {
    SeriesKey key;
    SeriesPtr series;
};

struct PayloadEntry {
    SeriesKey key;
    PayloadKind kind = PayloadKind::Tensor;
    std::shared_ptr<const SharedList<PayloadRef>> refs;

    /// By step, then wall time.
    std::vector<PayloadRef> sortedRefs() const;
};

struct SampleEntry {
    SampleKey key;
    /// A point's step is its time in Unix milliseconds.
    SeriesPtr series;
};

/// Everything read from one run at one moment. Series stand in the order they first appeared, and none is
/// empty.
struct RunData {
    std::vector<ScalarEntry> scalars;
    std::vector<PayloadEntry> payloads;
    std::vector<SampleEntry> samples;
    /// Product names, by host and device.
    QMap<std::pair<QString, QString>, QString> deviceNames;
    /// Why a host has no GPU readings, or why they ended.
    QMap<QString, QString> gpuNotes;

    std::size_t pointCount() const;
};

} // namespace stepwatch

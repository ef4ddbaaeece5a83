#pragma once

#include "models/store/scalar_series.h"
#include "models/store/shared_list.h"
#include "models/store/stated_progress.h"
#include "models/store/value_range.h"

#include <QMap>
#include <QMultiMap>
#include <QSet>
#include <QStringList>
#include <QVariantMap>

#include <map>

namespace stepwatch {

/// smdebug's modes, with its numbering.
enum class Mode : quint8 { None, Train, Eval, Predict, Global };

/// `TRAIN`, `EVAL`…, as smdebug spells them; empty for None.
QString modeName(Mode mode);

/// Who recorded a series, from the most to the least telling of what the script's author meant to see.
enum class Origin : quint8 {
    /// The script, in a log of its own.
    Logged,
    /// The script, in the lines that it printed.
    Printed,
    /// Our hook, or smdebug's.
    Hook,
};

/// What tells one series of a run from the others of its kind.
struct SeriesKey {
    QString tag;
    /// The subfolder that the data lies in, of a launched run or one that others are folded into.
    QString folder;
    Mode mode = Mode::None;
    QString worker;
    /// Of a table or a JSON log, without its suffix: `train.csv` and `val.csv` may have the same columns.
    QString file;
    Origin origin = Origin::Logged;

    bool operator==(const SeriesKey&) const = default;
    bool operator<(const SeriesKey& other) const {
        return std::tie(tag, folder, mode, worker, file, origin) <
               std::tie(other.tag, other.folder, other.mode, other.worker, other.file, other.origin);
    }
};

QDataStream& operator<<(QDataStream& out, const SeriesKey& key);
QDataStream& operator>>(QDataStream& in, SeriesKey& key);

struct SampleKey {
    QString host;
    /// `cpu`, `gpu0`…
    QString device;
    /// As the file names it, without the unit.
    QString metric;

    bool operator==(const SampleKey&) const = default;
    bool operator<(const SampleKey& other) const {
        return std::tie(host, device, metric) < std::tie(other.host, other.device, other.metric);
    }
};

struct PayloadKind;

/// Names a registered PayloadReader. It is never stored, since it may differ from one build to the next.
enum class PayloadReaderId : quint16 { None };

/// Where one payload lies, such as a tensor or an image. It is read only when someone looks.
struct PayloadRef {
    qint64 step = 0;
    qint64 modeStep = 0;
    /// Unix seconds, or 0 if the log does not say.
    double wallTime = 0;
    /// The file that holds the content, by the name it has once it is finished. It need not be the log.
    QString file;
    /// The place in that file, as the reader understands it: the offset of a record, or the id of a row.
    qint64 offset = 0;
    /// The bytes that reading it takes. 0 if it is not a range of bytes, or is a whole file of unknown size.
    qint64 length = 0;
    /// Which of the values at that place it is.
    int valueIndex = 0;
    PayloadReaderId reader = PayloadReaderId::None;
    /// See ScalarSeries::trialStep. Negative if there is none.
    qint64 trialStep = -1;

    bool hasTrialStep() const { return trialStep >= 0; }
    /// The step that its record has.
    qint64 stepInFile() const { return hasTrialStep() ? trialStep : step; }
    bool operator==(const PayloadRef&) const = default;
};

static_assert(sizeof(PayloadRef) <= 80, "A run can hold millions of these");

struct ScalarEntry {
    SeriesKey key;
    SeriesPtr series;

    bool operator==(const ScalarEntry&) const = default;
};

struct PayloadEntry {
    SeriesKey key;
    /// Never null.
    const PayloadKind* kind = nullptr;
    std::shared_ptr<const SharedList<PayloadRef>> refs;

    /// By step, then wall time.
    std::vector<PayloadRef> sortedRefs() const;
    bool operator==(const PayloadEntry&) const = default;
};

struct SampleEntry {
    SampleKey key;
    /// A point's step is its time in Unix milliseconds.
    SeriesPtr series;

    bool operator==(const SampleEntry&) const = default;
};

/// A file that is only listed while loading, and read whole when someone looks.
struct Document {
    enum class Kind { Trace, PythonProfile, BenchmarkLog, BenchmarkSummary, HookChecks };

    Kind kind = Kind::Trace;
    QString path;
    qint64 size = 0;
    qint64 modifiedNs = 0;

    bool operator==(const Document&) const = default;
};

/// What an experiment tracker has recorded about a run, beside its numbers and its config.
struct TrackerFacts {
    /// A run that was killed outright records no end. Only a service that runs the job can tell the last two.
    enum class End { None, Finished, Failed, Killed, NotYet, NotBegun };

    /// `W&B`, `MLflow`… Empty if no tracker wrote the run.
    QString tracker;
    /// W&B's and Trackio's project, or MLflow's experiment.
    QString project;
    QString group;
    /// Each is a word, or `key=value`.
    QStringList tags;
    End end = End::None;
    std::optional<int> exitCode;
    /// Why it has failed, or what it is doing.
    QString detail;
    /// For how many seconds the tracker may hold points back before it writes them.
    double flushDelay = 0;

    bool operator==(const TrackerFacts&) const = default;
};

/// A chart that the script has laid out, as with TensorBoard's custom scalars.
struct LoggedChart {
    /// The tags of a line and of the two edges of the band around it.
    struct Margins {
        QString value;
        QString lower;
        QString upper;

        bool operator==(const Margins&) const = default;
    };

    QString section;
    QString title;
    /// Regular expressions for the tags of its plain lines.
    QStringList patterns;
    QList<Margins> margins;

    bool operator==(const LoggedChart&) const = default;
};

/// Everything read from one run at one moment. Series stand in the order they first appeared, and none is
/// empty.
struct RunData {
    std::vector<ScalarEntry> scalars;
    /// Indices into `scalars`. No hash, whose smallest size is more than all else of a small run.
    QMultiMap<QString, qsizetype> scalarsByTag;
    /// The kinds that are numbers, such as tensors and histograms.
    std::vector<PayloadEntry> payloads;
    /// The kinds that are media, such as images and texts.
    std::vector<PayloadEntry> media;
    /// Each a double, a bool, a string or invalid for none. Nested keys are joined with dots.
    QVariantMap hparams;
    /// The names of those that the script has left as its library sets them.
    QSet<QString> defaultHparams;
    /// Those that our hook saw. They give way to any other of the same name.
    QVariantMap hookHparams;
    std::vector<SampleEntry> samples;
    /// Product names, by host and device.
    QMap<std::pair<QString, QString>, QString> deviceNames;
    /// Why a host has no GPU readings, or why they ended.
    QMap<QString, QString> gpuNotes;
    /// Hosts whose samples tell the time of day in an unknown zone. They are held as if it were UTC.
    QStringList hostsWithoutZone;
    /// By path.
    QMap<QString, Document> documents;
    /// Our hook has found that the script uses smdebug itself, and leaves tensors and profiles to that.
    bool isSmdebugInCharge = false;
    /// What the logs call the run. Empty if they do not say.
    QString label;
    TrackerFacts tracked;
    StatedProgress progress;
    /// Its id in a tracker's database. A launched run has those of all the runs that its job logged there.
    QSet<QString> trackerIds;
    QList<LoggedChart> charts;
    /// The logs that hold what the job printed among their other records, oldest first.
    QStringList consoleFiles;
    /// By id: the further runs that its files hold, as a tracker's database does.
    std::map<QString, std::shared_ptr<const RunData>> namedRuns;

    /// Series are compared by address, so this tells whether anything was added.
    bool operator==(const RunData&) const = default;
    /// Whether it has nothing to show, apart from its named runs.
    bool isEmpty() const;
    std::size_t pointCount() const;
    /// In the order of their keys.
    std::vector<const ScalarEntry*> scalarsTagged(const QString& tag) const;
    std::vector<Document> documentsOf(Document::Kind kind) const;
    /// Of the documents that a view shows.
    qsizetype shownDocumentCount() const;
    /// From the first scalar to the last, in Unix seconds. Nothing if the logs have no times.
    std::optional<ValueRange> timeSpan() const;
    void indexScalars();
};

} // namespace stepwatch

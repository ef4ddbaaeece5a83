#pragma once

#include "models/store/run_data.h"
#include "models/store/staged_points.h"

#include <QVarLengthArray>

#include <any>
#include <map>
#include <optional>
#include <typeindex>

namespace stepwatch {

/// Collects the points of one series and packs them a block at a time.
class SeriesBuilder {
public:
    /// `fileNumber` tells the run's files apart. Always inlined: passing the point through memory stalls the
    /// loader's innermost loop.
    [[gnu::always_inline]] void add(const Point& point, int fileNumber) {
        if (fileNumber != m_tip.file || point.step < m_tip.step) [[unlikely]] {
            chooseBranch(point.step, fileNumber, size());
        }
        m_tip.step = point.step;
        ++m_tip.ascentLength;
        m_staged.add(point);
        if (--m_roomInBlock == 0) [[unlikely]] {
            pack();
        }
    }

    /// The same as adding `pointAt(index)` for each index below `count`, which it may ask for twice.
    template <class PointAt>
    void addEach(std::size_t count, int fileNumber, PointAt pointAt) {
        for (std::size_t index = 0; index < count;) {
            add(pointAt(index++), fileNumber);
            // All but the last point of a block need only be staged, for as long as they keep their stride.
            const std::size_t most = std::min(count - index, m_roomInBlock - 1);
            const std::size_t taken =
                m_staged.addWhileEven(most, [&](std::size_t next) { return pointAt(index + next); });
            index += taken;
            m_roomInBlock -= taken;
            m_tip.ascentLength += static_cast<qint64>(taken);
            m_tip.step = taken > 0 ? pointAt(index - 1).step : m_tip.step;
        }
    }

    /// For a caller that will soon add a point.
    void prefetchEnd() const { m_staged.prefetchEnd(); }

    /// The same as adding each of its points. The block itself is kept if it fits.
    void addBlock(const BlockPtr& block, int fileNumber);

    /// See ScalarSeries::trialStep.
    void addWithTrialStep(const Point& point, qint64 trialStep, int fileNumber);

    /// For a writer whose points never come late, so that any way back is a restart.
    void expectOrder() { m_expectsOrder = true; }
    bool expectsOrder() const { return m_expectsOrder; }
    void noteRepeatingSteps();

    std::size_t size() const { return m_series->size() + m_staged.size(); }
    /// The indices `[first, second)` of the points that a file has given.
    std::vector<std::pair<std::size_t, std::size_t>> rangesOf(int fileNumber) const;
    /// Points `[begin, end)`, which lie in one block, as a block of their own.
    BlockPtr part(std::size_t begin, std::size_t end);
    /// See ScalarSeries::replaceBlocks.
    void replaceBlocks(std::size_t first, std::span<const BlockPtr> blocks);

    /// The same pointer as last time if nothing was added; null while the series is empty.
    SeriesPtr publish();

private:
    static constexpr int kNoFile = -1;

    /// The growing end of a branch.
    struct Tip {
        int file = kNoFile;
        qint64 step = 0;
        /// Where the steps last began to rise, and for how many points they have.
        qint64 ascentStart = 0;
        qint64 ascentLength = 0;

        bool isRollbackTo(qint64 earlierStep, bool expectsOrder) const;
    };

    /// Another file that repeats a step is a resumed run or a second writer, and gets a branch of its own. So
    /// does a long way back within one file, but not a few steps out of order.
    void chooseBranch(qint64 step, int fileNumber, std::size_t index);
    void noteFile(int fileNumber, std::size_t index);
    void pack();
    /// For changing it.
    ScalarSeries& ownSeries();

    // First what add() touches.
    Tip m_tip;
    std::size_t m_roomInBlock = PointBlock::kCapacity;
    StagedPoints m_staged;
    /// Never null. Once it is published, a change goes to a copy.
    std::shared_ptr<ScalarSeries> m_series = std::make_shared<ScalarSeries>();
    /// Each file's number, with the index at which its turn begins.
    QVarLengthArray<std::pair<int, std::size_t>, 1> m_turns;
    /// By branch. That of the current one is stale or missing, and `m_tip` stands for it.
    std::vector<Tip> m_tips;
    quint32 m_branch = 0;
    bool m_isPublished = false;
    bool m_expectsOrder = false;
};

/// Adds points to their series some at a time. That keeps the loop that finds them free of stores whose
/// places take long to learn, and lets the memory of many series be fetched side by side.
class PointBatch {
public:
    explicit PointBatch(int fileNumber) : m_fileNumber(fileNumber) {}
    ~PointBatch() { flush(); }
    Q_DISABLE_COPY_MOVE(PointBatch)

    [[gnu::always_inline]] void add(SeriesBuilder* series, qint64 step, double wallTime, double value) {
        m_waiting[m_count] = {series, step, wallTime, value};
        if (++m_count == m_waiting.size()) [[unlikely]] {
            flush();
        }
    }

    [[gnu::noinline]] void flush();

private:
    struct Waiting {
        SeriesBuilder* series;
        qint64 step;
        double wallTime;
        double value;
    };

    std::array<Waiting, 32>
        m_waiting; // NOLINT(cppcoreguidelines-pro-type-member-init): it is made very often
    std::size_t m_count = 0;
    int m_fileNumber;
};

class PayloadBuilder {
public:
    void add(PayloadRef ref) { m_staged.push_back(std::move(ref)); }
    std::shared_ptr<const SharedList<PayloadRef>> publish();

private:
    std::vector<PayloadRef> m_staged;
    std::shared_ptr<const SharedList<PayloadRef>> m_published;
};

/// Where a run of a tracker's database is listed: as `<file>/<project>/<name>`.
struct RunPlace {
    QString file;
    QString project;
    QString name;
    /// Unix seconds.
    double startTime = 0;
};

/// What formats write into. It belongs to one worker at a time; other threads see only what `publish`
/// returns. The references it hands out stay valid for as long as it lives.
class RunBuilder {
public:
    /// Of each kind. Further ones are left out.
    static constexpr std::size_t kMostSeries = 200'000;

    /// Of those that the files of one folder name. Further ones are left out.
    static constexpr std::size_t kMostNamedRuns = 100'000;

    /// Whether it or one of its named runs has.
    bool hasTooManySeries() const;
    bool hasTooManyRuns() const { return m_excessRun != nullptr; }

    SeriesBuilder& scalars(const SeriesKey& key) { return m_scalars.obtain(key); }
    PayloadBuilder& payloads(const SeriesKey& key, const PayloadKind& kind) {
        return m_payloads.obtain({key, &kind});
    }
    /// In the order in which they were first asked for.
    const std::vector<std::pair<const SeriesKey, SeriesBuilder>*>& allScalars() const {
        return m_scalars.inOrder;
    }
    SeriesBuilder& samples(const SampleKey& key) { return m_samples.obtain(key); }
    bool hasPayloads(const SeriesKey& key, const PayloadKind& kind) const {
        return m_payloads.byKey.contains({key, &kind});
    }
    /// A secret is not kept.
    void setHparam(const QString& name, const QVariant& value, bool isDefault = false);
    void setHookHparam(const QString& name, const QVariant& value);
    void nameDevice(const QString& host, const QString& device, const QString& name);
    void setGpuNote(const QString& host, const QString& note);
    void noteMissingZone(const QString& host) { m_hostsWithoutZone << host; }
    void setDocument(const Document& document) { m_documents.insert(document.path, document); }
    /// Returns whether it was there.
    bool removeDocument(const QString& path) { return m_documents.remove(path) > 0; }
    /// One that several processes give counts once.
    void addHookNote(const QString& note);
    const QStringList& hookNotes() const { return m_hookNotes; }
    void noteSmdebugInCharge() { m_isSmdebugInCharge = true; }

    void setLabel(const QString& label) { m_label = label; }
    StatedProgress& progress() { return m_progress; }
    TrackerFacts& tracked() { return m_tracked; }
    void addTrackerId(const QString& id) { m_trackerIds.insert(id); }
    /// In place of any earlier ones.
    void setCharts(QList<LoggedChart> charts) { m_charts = std::move(charts); }
    QStringList& consoleFiles() { return m_consoleFiles; }
    void removeHparam(const QString& name) { m_hparams.remove(name); }
    const QVariantMap& hparams() const { return m_hparams; }
    const QString& label() const { return m_label; }
    /// For a file that holds several runs: the builder of the one whose id is `<file>/<name>`. A name must
    /// stay with its run. If users can rename runs, pass the tracker's own id here and the name to setLabel
    /// or setPlace. A named run cannot name further runs.
    RunBuilder& namedRun(const QString& file, const QString& name);
    /// Gives a named run another id and label than it was made with. Later namesakes get ` (2)`, ` (3)`…
    void setPlace(std::optional<RunPlace> place) { m_place = std::move(place); }
    const std::optional<RunPlace>& place() const { return m_place; }
    /// As for a run that was deleted and may be restored: nothing of it is published.
    void setHidden(bool isHidden) { m_isHidden = isHidden; }

    /// What the decoders of several files have to know of each other. There is one of each type.
    template <class Shared>
    Shared& shared() {
        std::any& held = m_shared[typeid(Shared)];
        return held.has_value() ? std::any_cast<Shared&>(held) : held.emplace<Shared>();
    }

    std::shared_ptr<const RunData> publish();

private:
    /// Empties the builders of the series that are left out.
    void discardExcess();
    void publishNamedRuns(RunData& data);

    struct NamedRun {
        std::unique_ptr<RunBuilder> builder = std::make_unique<RunBuilder>();
        std::shared_ptr<const RunData> published;
    };

    template <class Key, class Builder>
    struct Table {
        std::map<Key, Builder> byKey;
        std::vector<std::pair<const Key, Builder>*> inOrder;

        /// Takes what is over the limit, and is emptied at each publishing.
        std::unique_ptr<Builder> excess;

        /// 0 for a run that is left out as a whole.
        std::size_t limit = kMostSeries;

        void discardExcess() {
            if (excess) {
                *excess = {};
            }
        }

        Builder& obtain(const Key& key) {
            if (byKey.size() >= limit && !byKey.contains(key)) {
                return *(excess ? excess : excess = std::make_unique<Builder>());
            }
            const auto [position, isNew] = byKey.try_emplace(key);
            if (isNew) {
                inOrder.push_back(&*position);
            }
            return position->second;
        }
    };

    Table<SeriesKey, SeriesBuilder> m_scalars;
    Table<std::pair<SeriesKey, const PayloadKind*>, PayloadBuilder> m_payloads;
    Table<SampleKey, SeriesBuilder> m_samples;
    QMap<std::pair<QString, QString>, QString> m_deviceNames;
    QMap<QString, QString> m_gpuNotes;
    QStringList m_hostsWithoutZone;
    QMap<QString, Document> m_documents;
    QStringList m_hookNotes;
    bool m_isSmdebugInCharge = false;
    QVariantMap m_hparams;
    QSet<QString> m_defaultHparams;
    QVariantMap m_hookHparams;
    QMultiMap<QString, qsizetype> m_scalarsByTag;
    QString m_label;
    TrackerFacts m_tracked;
    StatedProgress m_progress;
    QSet<QString> m_trackerIds;
    QList<LoggedChart> m_charts;
    QStringList m_consoleFiles;
    std::map<QString, NamedRun> m_namedRuns;
    std::optional<RunPlace> m_place;
    bool m_isHidden = false;
    std::map<std::type_index, std::any> m_shared;
    /// Takes the runs that are over the limit, and is never published.
    std::unique_ptr<RunBuilder> m_excessRun;
};

} // namespace stepwatch

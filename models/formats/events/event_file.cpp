#include "models/base/paths.h"
#include "models/formats/events/chart_layout.h"
#include "models/formats/events/event_payloads.h"
#include "models/formats/events/event_proto.h"
#include "models/formats/events/hook_series.h"
#include "models/formats/events/record_cycle.h"
#include "models/formats/events/records.h"
#include "models/formats/events/saved_events.h"
#include "models/formats/events/step_index.h"
#include "models/formats/events/stored_record.h"
#include "models/formats/events/tensor_head.h"
#include "models/formats/events/tensor_proto.h"
#include "models/formats/events/usual_record.h"
#include "models/formats/events/wire.h"
#include "models/formats/format.h"
#include "models/formats/payloads/audio_kind.h"
#include "models/formats/payloads/histogram_kind.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/payloads/pr_curve_kind.h"
#include "models/formats/payloads/tensor_kind.h"
#include "models/formats/payloads/text_kind.h"
#include "models/text/secrets.h"

#include <QCoreApplication>

#include <protozero/exception.hpp>

#include <algorithm>
#include <unordered_map>

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

constexpr QStringView kSmdebugSuffix = u".tfevents";
constexpr qsizetype kSmdebugStepDigits = 12;
constexpr qint64 kFewestBytesPassed = 8192;
/// Of those that must be held whole.
constexpr qint64 kLargestRecord = qint64{256} << 20;

bool isSmdebugStep(QStringView text) {
    return text.size() == kSmdebugStepDigits &&
           std::ranges::all_of(text, [](QChar digit) { return digit.isDigit(); });
}

/// From `<step>_<worker>.tfevents`, or from the end of the name of our hook's file of histograms.
QString workerOf(const QString& path) {
    constexpr QStringView kHistograms = u".histograms.";
    const QString name = paths::name(path);
    if (isSmdebugStep(name.section(u'_', 0, 0)) && name.endsWith(kSmdebugSuffix)) {
        return name.mid(kSmdebugStepDigits + 1).chopped(kSmdebugSuffix.size());
    }
    const qsizetype mark = name.lastIndexOf(kHistograms);
    return mark < 0 ? QString() : name.sliced(mark + kHistograms.size());
}

/// Moves it to the count of optimiser steps, where its record has one.
PayloadRef atTrainStep(PayloadRef ref, std::optional<qint64> trainStep) {
    if (trainStep && ref.step >= 0) {
        ref.trialStep = std::exchange(ref.step, *trainStep);
    }
    return ref;
}

QString toString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

qint64 modeStepOf(const proto::Event& event, const proto::Metadata& metadata) {
    return metadata.mode == Mode::None ? 0 : metadata.modeStep.value_or(event.step);
}

class EventDecoder : public Decoder {
    Q_DECLARE_TR_FUNCTIONS(EventDecoder)

public:
    EventDecoder(LogFile file, RunBuilder& run)
        : m_file(std::move(file)), m_worker(workerOf(m_file.path)), m_run(run) {}

    Progress decode(std::string_view bytes, qint64 offset) override {
        using State = records::Record::State;
        proto::Event event;
        std::string_view rest = bytes;
        if (m_passed) {
            const qint64 wanted = m_passed->recordBytes - m_passed->contentEnd();
            if (std::ssize(rest) < wanted) {
                return {0, wanted};
            }
            finishPassed(rest.substr(0, wanted - records::kFooterBytes));
            rest.remove_prefix(wanted);
        }
        while (true) {
            rest.remove_prefix(addUsualRecords(rest));
            const auto consumed = static_cast<qint64>(bytes.size() - rest.size());
            const records::Record record = records::first(rest);
            if (record.state == State::Unfinished) {
                m_recordOffset = offset + consumed;
                return progressInto(rest, static_cast<qint64>(record.size), consumed);
            }
            m_recordOffset = offset + consumed;
            m_recordSize = static_cast<qint64>(record.size);
            if (record.state == State::Whole) [[likely]] {
                addRecord(record.payload, event);
            } else {
                // Not even a valid length tells where the next record is: a cut one may be followed by more.
                m_recordSize = static_cast<qint64>(records::distanceToNextHeader(rest));
                skipRecord(tr("a checksum does not match"));
            }
            rest.remove_prefix(m_recordSize);
        }
    }

    /// The index has no times. That of the file is the end of the step.
    void passOver(const IndexedTensor& tensor) override {
        m_run.payloads(keyOf(tensor.name, tensor.mode), kTensorKind)
            .add(atTrainStep({tensor.step, tensor.modeStep, static_cast<double>(m_file.modifiedMs) / 1000,
                              m_file.path, tensor.offset, tensor.length, 0, kEventPayloadReader.id()},
                             tensor.trainStep));
    }

    /// Several rounds of records, since each series is then visited once for all of them.
    qint64 preferredPieceBytes() const override {
        constexpr qint64 kBytesPerKind = 1024;
        return std::min(m_recordKinds * kBytesPerKind, qint64{12} << 20);
    }

    void rest() override {
        if (m_recordKinds == 0) {
            return;
        }
        std::unordered_map<std::string, Tag> kept;
        for (auto next = m_tags.begin(); next != m_tags.end();) {
            if (const auto own = next++; own->second.plugin != Plugin::Unknown) {
                own->second.successor = own->second.nextRecord = nullptr;
                kept.insert(m_tags.extract(own));
            }
        }
        m_tags = std::move(kept);
        m_beforeFirstTag = {};
        m_previousTag = m_previousRecord = &m_beforeFirstTag;
        m_recordKinds = 0;
    }

    Caching caching() const override { return m_worker.isEmpty() ? Caching::Resumable : Caching::None; }

    std::optional<QByteArray> savedState() const override {
        if (!m_standsAlone) {
            return std::nullopt;
        }
        SavedEvents saved = m_saved;
        for (const auto& [name, tag] : m_tags) {
            if (tag.plugin != Plugin::Unknown) {
                saved.plugins.push_back({QByteArrayView(tag.name).toByteArray(), tag.pluginName});
            }
        }
        return saved.bytesWithPayloads(*m_run.publish(), m_file.path);
    }

    void restoreState(const QByteArray& state) override {
        const SavedEvents saved = SavedEvents::restore(state, m_file.path, m_run);
        for (const auto& [tag, plugin] : saved.plugins) {
            choosePlugin(tagNamed(tag.toStdString()), plugin.toStdString());
        }
        if (saved.layout) {
            addLayout(saved.layout->toStdString());
        }
        addHparams(saved.hparams);
    }

private:
    enum class Plugin { Unknown, Scalars, Payloads, Other };

    struct Tag {
        std::string_view name;
        QByteArray pluginName;
        /// Remembered, because TensorFlow 1 names it only with a tag's first value.
        Plugin plugin = Plugin::Unknown;
        const PayloadKind* payloadKind = nullptr;
        SeriesBuilder* scalars = nullptr;
        /// The tag that came next last time. Training loops repeat themselves, so this saves most look-ups.
        Tag* successor = nullptr;
        /// The same for records, each of which counts under its first tag.
        Tag* nextRecord = nullptr;
        UsualRecord usual;
    };

    /// For as long as the records are those that were expected. Returns the bytes that they take.
    [[gnu::flatten, gnu::noinline]] std::size_t addUsualRecords(std::string_view bytes) {
        std::string_view rest = bytes;
        PointBatch batch(m_file.number);
        Tag* previous = m_previousRecord;
        const Tag* firstOfRound = previous->nextRecord;
        const char* round = rest.data();
        for (Tag* tag = previous->nextRecord; tag != nullptr; tag = tag->nextRecord) {
            if (tag == firstOfRound && round != rest.data()) {
                batch.flush();
                const std::size_t taken = addFurtherRounds(*tag, {round, rest.begin()}, rest);
                rest.remove_prefix(taken);
                round = rest.data();
                firstOfRound = taken > 0 ? tag : nullptr;
            }
            Point point;
            __builtin_prefetch(rest.data() + std::min<std::size_t>(rest.size(), 1024));
            const std::string_view payload = records::shortPayload(rest);
            if (!tag->usual.matches(payload, point) || !records::isIntact(payload)) {
                break;
            }
            tag->usual.addPoints(payload, point, batch);
            previous = tag;
            rest.remove_prefix(records::kHeaderBytes + payload.size() + records::kFooterBytes);
        }
        m_previousRecord = previous;
        return bytes.size() - rest.size();
    }

    /// `round` has just been read, from the record of `first` to the one before its next.
    [[gnu::noinline]] std::size_t addFurtherRounds(const Tag& first, std::string_view round,
                                                   std::string_view rest) const {
        constexpr std::size_t kFewestRounds = 4;
        if (rest.size() < kFewestRounds * round.size()) {
            return 0;
        }
        std::vector<const UsualRecord*> usuals{&first.usual};
        for (const Tag* tag = first.nextRecord; tag != &first; tag = tag->nextRecord) {
            usuals.push_back(&tag->usual);
        }
        const RecordCycle cycle(round, usuals);
        return cycle.isUsable() ? cycle.addRounds(rest, m_file.number) : 0;
    }

    /// For the record that `start` begins, and that is `size` long if its header is whole.
    Progress progressInto(std::string_view start, qint64 size, qint64 consumed) {
        if (beginPassing(start)) {
            return {consumed + m_passed->contentEnd()};
        }
        if (size <= kLargestRecord) {
            return {consumed, size};
        }
        if (std::ssize(start) < kFewestBytesPassed) { // it may yet turn out to be a tensor
            return {consumed, kFewestBytesPassed};
        }
        m_recordSize = size;
        skipRecord(tr("the record is larger than the limit of %1 MB").arg(kLargestRecord >> 20));
        return {consumed + size};
    }

    /// The elements of a trial's tensors have no checksum, so loading has no reason to read them.
    bool beginPassing(std::string_view start) try {
        m_passed = m_worker.isEmpty() ? std::nullopt : parseTensorHead(start);
        if (m_passed && (m_passed->contentEnd() - std::ssize(start) < kFewestBytesPassed ||
                         Tensor(m_passed->description).isScalar())) {
            m_passed.reset();
        }
        return m_passed.has_value();
    } catch (const protozero::exception&) {
        m_passed.reset();
        return false;
    }

    void finishPassed(std::string_view lastFields) try {
        const TensorHead head = *std::exchange(m_passed, std::nullopt);
        m_recordSize = head.recordBytes;
        const proto::Metadata metadata = proto::parseMetadata(wire::last(lastFields, 9));
        if (metadata.mode == Mode::None) {
            skipRecord(tr("the record is not a valid event"));
            return;
        }
        m_run.payloads(keyOf(toString(head.tag), metadata.mode), kTensorKind)
            .add(atTrainStep({head.step, metadata.modeStep.value_or(head.step), head.wallTime, m_file.path,
                              m_recordOffset, m_recordSize, 0, kEventPayloadReader.id()},
                             metadata.trainStep));
    } catch (const protozero::exception&) {
        skipRecord(tr("the record is not a valid event"));
    }

    void skipRecord(const QString& cause) { reportDamage({m_recordOffset, m_recordSize, cause}); }

    void addRecord(std::string_view payload, proto::Event& event) try {
        Point point;
        if (Tag* expected = m_previousRecord->nextRecord;
            expected != nullptr && expected->usual.matches(payload, point)) {
            PointBatch batch(m_file.number);
            expected->usual.addPoints(payload, point, batch); // too long for the shortcut
            m_previousRecord = expected;
            return;
        }
        proto::parseEvent(payload, event);
        m_plainScalars.clear();
        Tag* first = nullptr;
        for (const proto::Value& value : event.values) {
            addValue(event, value, proto::parseMetadata(value.metadata));
            first = first == nullptr ? m_previousTag : first;
        }
        if (first != nullptr && m_plainScalars.size() == event.values.size()) {
            if (!first->usual.matches(payload, point)) {
                // Copied, since in Qt 6.4 a QVarLengthArray leaks its heap block when another is moved in.
                const UsualRecord usual(payload, m_plainScalars);
                first->usual = usual;
            }
            m_recordKinds += m_previousRecord->nextRecord == nullptr ? 1 : 0;
            m_previousRecord = m_previousRecord->nextRecord = first;
        }
    } catch (const protozero::exception&) {
        skipRecord(tr("the record is not a valid event"));
    }

    /// For a scalar that another record with the same bytes would give in the same way.
    void notePlainScalar(const Tag& tag, std::string_view bytes, const proto::Metadata& metadata) {
        if (!bytes.empty() && !metadata.trainStep) {
            m_plainScalars.push_back({tag.scalars, bytes});
        }
    }

    void addValue(const proto::Event& event, const proto::Value& value, const proto::Metadata& metadata) {
        if (value.holds == proto::Value::Holds::SimpleValue) {
            Tag& tag = tagNamed(value.tag);
            addPoint({event.step, event.wallTime, value.simpleValue}, metadata, scalarsOf(tag));
            notePlainScalar(tag, value.body, metadata);
        } else if (value.holds == proto::Value::Holds::Histogram) {
            locate(event, value, metadata, kHistogramKind);
        } else if (value.holds == proto::Value::Holds::Image) {
            locate(event, value, metadata, kImageKind);
        } else if (value.holds == proto::Value::Holds::Audio) {
            locate(event, value, metadata, kAudioKind);
        } else if (metadata.plugin == "custom_scalars") {
            addLayout(wire::last(value.body, 8));
        } else if (metadata.plugin == "hparams") {
            addHparams(proto::parseHparams(metadata.content));
        } else if (value.holds == proto::Value::Holds::Tensor) {
            addTensor(event, value, metadata);
        }
    }

    void addLayout(std::string_view layout) {
        const Result<QList<LoggedChart>> charts = proto::parseChartLayout(layout);
        charts ? m_run.setCharts(*charts) : skipRecord(charts.error().message);
        m_saved.layout = QByteArrayView(layout).toByteArray();
    }

    void addHparams(const QVariantMap& values) {
        const bool areHooks = isAmongHookScalars(m_file.path);
        for (const auto& [name, value] : values.asKeyValueRange()) {
            areHooks ? m_run.setHookHparam(name, value) : m_run.setHparam(name, value);
            m_saved.hparams.insert(name, secrets::maskedValue(name, value));
        }
    }

    void addTensor(const proto::Event& event, const proto::Value& value, const proto::Metadata& metadata) {
        if (metadata.mode != Mode::None) {
            if (const Tensor tensor(value.body); tensor.isScalar()) {
                addScalar(event, value, metadata, tensor,
                          m_run.scalars(keyOf(toString(value.tag), metadata.mode)));
            } else {
                locate(event, value, metadata, kTensorKind);
            }
            return;
        }
        Tag& tag = tagNamed(value.tag);
        if (tag.plugin == Plugin::Unknown || !metadata.plugin.empty()) {
            choosePlugin(tag, metadata.plugin);
        }
        if (tag.plugin == Plugin::Payloads) {
            locate(event, value, metadata, *tag.payloadKind);
        } else if (tag.plugin != Plugin::Other) {
            if (const Tensor tensor(value.body); tensor.isScalar() &&
                                                 addScalar(event, value, metadata, tensor, scalarsOf(tag)) &&
                                                 tag.plugin == Plugin::Scalars) {
                notePlainScalar(tag, tensor.bytesOfReal(), metadata);
            }
        }
    }

    void choosePlugin(Tag& tag, std::string_view name) {
        if (tag.plugin == Plugin::Scalars && name != "scalars") { // records that looked alike no longer are
            m_plainScalars.clear();
            for (auto& [own, each] : m_tags) {
                each.usual = {};
            }
        }
        m_standsAlone = m_standsAlone && !name.empty();
        if (tag.pluginName != QByteArrayView(name)) {
            tag.pluginName = QByteArrayView(name).toByteArray();
        }
        tag.plugin = name.empty() ? Plugin::Unknown : name == "scalars" ? Plugin::Scalars : Plugin::Other;
        for (const auto& [plugin, kind] : {std::pair("histograms", &kHistogramKind),
                                           {"images", &kImageKind},
                                           {"text", &kTextKind},
                                           {"audio", &kAudioKind},
                                           {"pr_curves", &kPrCurveKind}}) {
            // An earlier file of the run may have named it.
            if (name.empty() ? m_run.hasPayloads(keyOf(tag.name), *kind) : name == plugin) {
                tag.plugin = Plugin::Payloads;
                tag.payloadKind = kind;
            }
        }
    }

    /// False if it is not valid.
    bool addScalar(const proto::Event& event, const proto::Value& value, const proto::Metadata& metadata,
                   const Tensor& tensor, SeriesBuilder& series) {
        if (const Result<qint64> size = tensor.checkedSize(); !size) {
            skipRecord(tr("“%1” is not a valid scalar: %2").arg(toString(value.tag), size.error().message));
            return false;
        }
        Point point{event.step, event.wallTime, 0, modeStepOf(event, metadata)};
        tensor.copyElements(0, {&point.value, 1});
        addPoint(point, metadata, series);
        return true;
    }

    void addPoint(Point point, const proto::Metadata& metadata, SeriesBuilder& series) {
        if (metadata.trainStep && point.step >= 0) {
            m_standsAlone = false;
            const qint64 trialStep = std::exchange(point.step, *metadata.trainStep);
            series.addWithTrialStep(point, trialStep, m_file.number);
        } else {
            series.add(point, m_file.number);
        }
    }

    void locate(const proto::Event& event, const proto::Value& value, const proto::Metadata& metadata,
                const PayloadKind& kind) {
        const auto valueIndex = static_cast<int>(&value - event.values.data());
        m_run.payloads(keyOf(toString(value.tag), metadata.mode), kind)
            .add(atTrainStep({event.step, modeStepOf(event, metadata), event.wallTime, m_file.path,
                              m_recordOffset, m_recordSize, valueIndex, kEventPayloadReader.id()},
                             metadata.trainStep));
    }

    SeriesKey keyOf(std::string_view tag) const { return keyOf(toString(tag), Mode::None); }

    SeriesKey keyOf(const QString& tag, Mode mode) const {
        return {.tag = tag,
                .folder = m_file.folderInRun,
                .mode = mode,
                .worker = mode == Mode::None ? QString() : m_worker,
                .origin = originOfEvents(m_file.path, tag, mode)};
    }

    SeriesBuilder& scalarsOf(Tag& tag) {
        if (tag.scalars == nullptr) [[unlikely]] {
            tag.scalars = &m_run.scalars(keyOf(tag.name));
        }
        return *tag.scalars;
    }

    Tag& tagNamed(std::string_view name) {
        Tag*& expected = m_previousTag->successor;
        if (expected == nullptr || expected->name != name) [[unlikely]] {
            auto& [storedName, tag] = *m_tags.try_emplace(std::string(name)).first;
            tag.name = storedName;
            expected = &tag;
        }
        m_previousTag = expected;
        return *expected;
    }

    LogFile m_file;
    QString m_worker;
    RunBuilder& m_run;
    std::unordered_map<std::string, Tag> m_tags;
    /// Of the tags that begin a usual record.
    qint64 m_recordKinds = 0;
    Tag m_beforeFirstTag;
    Tag* m_previousTag = &m_beforeFirstTag;
    Tag* m_previousRecord = &m_beforeFirstTag;
    /// Of the record that is being parsed.
    std::vector<UsualRecord::Scalar> m_plainScalars;
    /// Without its plugins.
    SavedEvents m_saved;
    /// What it has given depends on no other file, and is all in its points and in `m_saved`.
    bool m_standsAlone = true;
    /// The record whose elements are being passed over.
    std::optional<TensorHead> m_passed;
    qint64 m_recordOffset = 0;
    qint64 m_recordSize = 0;
};

std::optional<Claim> claimEventFile(const QString& path, bool /*inLaunchedRun*/) {
    const QString name = paths::name(path);
    if (!name.contains(u"tfevents") || name.endsWith(u".profile-empty")) {
        return std::nullopt;
    }
    const QString folder = paths::parent(path);
    const QString above = paths::parent(folder);
    const bool inTrial = isSmdebugStep(paths::name(folder)) && paths::name(above) == u"events";
    const bool unfinished = name.endsWith(kSmdebugSuffix.toString().append(kUnfinishedSuffix));
    return Claim{inTrial ? paths::parent(above) : folder,
                 unfinished ? path.chopped(kUnfinishedSuffix.size()) : path};
}

std::unique_ptr<Decoder> createEventDecoder(const LogFile& file, RunBuilder& run) {
    return std::make_unique<EventDecoder>(file, run);
}

/// TensorBoard's event files and those of smdebug trials, which share their framing and messages.
const FormatRegistration
    kEventFormat({.claim = claimEventFile, .createDecoder = createEventDecoder, .precedence = 100});

} // namespace
} // namespace stepwatch

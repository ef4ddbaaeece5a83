#include "models/formats/trackio/trackio_runs.h"

#include "models/base/paths.h"
#include "models/formats/payloads/audio_kind.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/trackers/file_payloads.h"
#include "models/formats/trackers/further_runs.h"
#include "models/formats/trackers/nested_config.h"
#include "models/formats/trackio/inline_values.h"
#include "models/text/json_text.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace stepwatch::trackio {
namespace {

/// Its thread writes twice a second.
constexpr double kFlushSeconds = 0.5;

std::optional<double> numberIn(const QJsonValue& value) {
    if (value.isDouble()) {
        return value.toDouble();
    }
    const QString text = value.toString();
    return text == u"NaN"         ? std::optional(qQNaN())
           : text == u"Infinity"  ? std::optional(qInf())
           : text == u"-Infinity" ? std::optional(-qInf())
                                  : std::nullopt;
}

/// Of a value that names a file of its own. Null for any other.
const PayloadKind* fileKindOf(const QJsonValue& value) {
    const QString type = value["_type"_L1].toString();
    return type == u"trackio.image"   ? &kImageKind
           : type == u"trackio.audio" ? &kAudioKind
           : type == u"trackio.video" ? &kindOfVideo(value["file_path"_L1].toString())
                                      : nullptr;
}

} // namespace

void Runs::Run::setConfig(const QByteArray& json) {
    const Json config = parseJsonText(QString::fromUtf8(json)).value_or(Json());
    const QVariantMap hparams = hparamsOfConfig(config);
    for (const QString& name : std::exchange(m_configNames, hparams.keys())) {
        m_builder->removeHparam(name);
    }
    for (const auto& [name, value] : hparams.asKeyValueRange()) {
        m_builder->setHparam(name, value);
    }
    m_builder->tracked().group = config[u"_Group"_s].text();
}

bool Runs::Run::add(const Logged& logged, double time) {
    if (!logged.logId.isEmpty() && !m_logIds.insert(qHash(logged.logId)).second) {
        return false;
    }
    PayloadRef ref = logged.place;
    ref.step = logged.step.value_or(0);
    ref.wallTime = isKnownTime(time) ? time : 0;
    visitLeaves(logged.metrics, [&](const QString& tag, const QJsonValue& value) {
        if (const std::optional<double> number = numberIn(value)) {
            // All files count as one, since a fragment only continues what came before.
            sinkOf(tag, !logged.step).add({ref.step, time, *number}, 0);
        } else if (const PayloadKind* inlineKind = logged.step ? inlineKindOf(value) : nullptr) {
            m_builder->payloads({tag, m_folderInRun}, *inlineKind).add(ref);
            ++ref.valueIndex;
        } else if (const PayloadKind* fileKind = logged.step ? fileKindOf(value) : nullptr) {
            addFile(tag, *fileKind, value["file_path"_L1].toString(), ref);
        }
    });
    return ref.valueIndex > 0;
}

const MetricSink& Runs::Run::sinkOf(const QString& tag, bool isReading) {
    const std::pair key(isReading, tag);
    auto found = m_sinks.find(key);
    if (found == m_sinks.end()) {
        found = m_sinks
                    .emplace(key, isReading ? MetricSink::ofReading(*m_builder, tag)
                                            : MetricSink::ofScalar(*m_builder, {tag, m_folderInRun}))
                    .first;
    }
    return found->second;
}

void Runs::Run::addFile(const QString& tag, const PayloadKind& kind, const QString& relativePath,
                        const PayloadRef& when) {
    const QStringList parts = relativePath.split(u'/');
    if (!parts.contains(QString()) && !parts.contains(u".."_s)) { // it must not leave the folder
        m_builder->payloads({tag, m_folderInRun}, kind)
            .add({.step = when.step,
                  .wallTime = when.wallTime,
                  .file = paths::join(m_mediaFolder, relativePath),
                  .reader = mediaFileReader()});
    }
}

Runs::Run& Runs::obtain(RunBuilder& folder, const LogFile& file, const RunName& name, double time) {
    const QString& id = name.id.isEmpty() ? name.name : name.id;
    Run& run = m_runs[{name.database, id}];
    if (run.m_builder == nullptr) {
        RunBuilder* further = furtherRunOf(file, name.id, folder);
        const bool isOfLaunch = file.isInLaunchedRun && further == nullptr;
        run.m_builder = further != nullptr ? further
                        : isOfLaunch       ? &folder
                                           : &folder.namedRun(name.database, id);
        run.m_folderInRun = isOfLaunch ? name.name : QString();
        run.m_mediaFolder = paths::join(paths::parent(name.database), u"media"_s);
        if (!name.id.isEmpty()) {
            run.m_builder->addTrackerId(name.id);
        }
        TrackerFacts& facts = run.m_builder->tracked();
        facts.tracker = u"Trackio"_s;
        facts.project = paths::name(name.database).section(u'.', 0, -2);
        facts.flushDelay = std::max(facts.flushDelay, kFlushSeconds);
        run.m_builder->setPlace(RunPlace{name.database, facts.project, name.name, qInf()});
    }
    if (RunPlace place = *run.m_builder->place(); time < place.startTime) {
        place.startTime = time;
        run.m_builder->setPlace(std::move(place));
    }
    return run;
}

double Runs::timeOf(const QString& text) {
    if (text != m_lastTime.first) {
        const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
        m_lastTime = {text, time.isValid() ? static_cast<double>(time.toMSecsSinceEpoch()) / 1000 : qQNaN()};
    }
    return m_lastTime.second;
}

} // namespace stepwatch::trackio

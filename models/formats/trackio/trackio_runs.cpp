#include "models/formats/trackio/trackio_runs.h"

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/formats/payload_reader.h"
#include "models/formats/payloads/histogram_kind.h"
#include "models/formats/payloads/image_kind.h"
#include "models/formats/trackers/bins_histogram.h"
#include "models/formats/trackers/file_payloads.h"
#include "models/formats/trackers/nested_config.h"
#include "models/text/json_text.h"

#include <QDateTime>

using namespace Qt::StringLiterals;

namespace stepwatch::trackio {
namespace {

/// Its thread writes twice a second.
constexpr double kFlushSeconds = 0.5;
constexpr qsizetype kLongestPrefix = 1000;

/// Visits each value that is not an object, and each object that is media, with its keys joined.
template <class Visitor>
void visitLeaves(const QJsonObject& object, const QString& prefix, const Visitor& visit) {
    for (auto member = object.constBegin(); member != object.constEnd(); ++member) {
        const QJsonValue value = member.value();
        if (!value.isObject() || value.toObject().contains("_type"_L1)) {
            visit(prefix + member.key(), value);
        } else if (prefix.size() < kLongestPrefix) {
            visitLeaves(value.toObject(), prefix + member.key() + u'/', visit);
        }
    }
}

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

bool isHistogram(const QJsonValue& value) {
    return value["_type"_L1] == "trackio.histogram"_L1;
}

} // namespace

Result<Distribution> histogramAt(const QJsonObject& metrics, const PayloadRef& ref) {
    QList<QJsonObject> histograms;
    visitLeaves(metrics, {}, [&histograms](const QString& /*tag*/, const QJsonValue& value) {
        if (isHistogram(value)) {
            histograms << value.toObject();
        }
    });
    if (ref.valueIndex >= histograms.size()) {
        return unreadable(ref, Tr::tr("the histogram is no longer there"));
    }
    const Result<Distribution> histogram = histogramOfBins(histograms[ref.valueIndex]);
    return histogram ? histogram : unreadable(ref, histogram.error().message);
}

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
    visitLeaves(logged.metrics, {}, [&](const QString& tag, const QJsonValue& value) {
        if (const std::optional<double> number = numberIn(value)) {
            // All files count as one, since a fragment only continues what came before.
            sinkOf(tag, !logged.step).add({ref.step, time, *number}, 0);
        } else if (logged.step && isHistogram(value)) {
            m_builder->payloads({tag, m_folderInRun}, kHistogramKind).add(ref);
            ++ref.valueIndex;
        } else if (logged.step && value["_type"_L1] == "trackio.image"_L1) {
            addImage(tag, value["file_path"_L1].toString(), ref);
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

void Runs::Run::addImage(const QString& tag, const QString& relativePath, const PayloadRef& when) {
    const QStringList parts = relativePath.split(u'/');
    if (!parts.contains(QString()) && !parts.contains(u".."_s)) { // it must not leave the folder
        m_builder->payloads({tag, m_folderInRun}, kImageKind)
            .add({.step = when.step,
                  .wallTime = when.wallTime,
                  .file = paths::join(m_mediaFolder, relativePath),
                  .reader = fileImageReader()});
    }
}

Runs::Run& Runs::obtain(RunBuilder& folder, const LogFile& file, const RunName& name, double time) {
    const QString& id = name.id.isEmpty() ? name.name : name.id;
    Run& run = m_runs[{name.database, id}];
    if (run.m_builder == nullptr) {
        run.m_builder = file.isInLaunchedRun ? &folder : &folder.namedRun(name.database, id);
        run.m_folderInRun = file.isInLaunchedRun ? name.name : QString();
        run.m_mediaFolder = paths::join(paths::parent(name.database), u"media"_s);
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

#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/formats/format.h"
#include "models/formats/trackers/nested_config.h"
#include "models/sources/sagemaker/job_reply.h"
#include "models/text/config_file.h"
#include "models/text/secrets.h"

using namespace Qt::StringLiterals;

namespace stepwatch::sagemaker {
namespace {

std::optional<Claim> claimReply(const QString& path, bool /*inLaunchedRun*/) {
    return path.endsWith(kReplyName) && paths::name(path) == kReplyName
               ? std::optional(Claim{paths::parent(path), path})
               : std::nullopt;
}

TrackerFacts::End endOf(const Json& reply, bool isCurrent) {
    using enum TrackerFacts::End;
    const QString& status = reply[u"TrainingJobStatus"_s].text();
    if (hasEnded(reply)) {
        return status == "Completed"_L1 ? Finished : status == "Failed"_L1 ? Failed : Killed;
    }
    const bool waits = u"Pending Starting LaunchingMLInstances PreparingTrainingStack Downloading "
                       "DownloadingTrainingImage Interrupted Restarting"_s.split(u' ')
                           .contains(reply[u"SecondaryStatus"_s].text());
    return !isCurrent ? None : waits ? NotBegun : NotYet;
}

QString detailOf(const Json& reply) {
    if (const QString& reason = reply[u"FailureReason"_s].text(); !reason.isEmpty()) {
        return reason;
    }
    const QString& stage = reply[u"SecondaryStatus"_s].text();
    const std::vector<Json>& stages = reply[u"SecondaryStatusTransitions"_s].items();
    const QString message = stages.empty() ? QString() : stages.back()[u"StatusMessage"_s].text();
    return stage.isEmpty() || stage == reply[u"TrainingJobStatus"_s].text()
               ? QString()
               : (Tr::tr("SageMaker says %1.").arg(stage) + u' ' + message).trimmed();
}

/// All values are strings, and SageMaker's SDK puts JSON into them.
Json withPlainValues(const Json& parameters) {
    Json plain = Json::object();
    for (const QString& key : parameters.keys()) {
        plain.addNew(key, parseJson(parameters[key].text().toUtf8(), key).value_or(parameters[key]));
    }
    return plain;
}

Result<> readReply(const LogFile& file, const QByteArray& bytes, RunBuilder& run) {
    return parseJson(bytes, kReplyName.toString()).map([&](const Json& reply) {
        const Location place = Location::parse(file.path);
        run.setLabel(reply[u"TrainingJobName"_s].text());
        TrackerFacts& facts = run.tracked();
        facts.tracker = u"SageMaker"_s;
        facts.project = reply[u"ExperimentConfig"_s][u"ExperimentName"_s].text();
        facts.group = reply[u"TuningJobArn"_s].text().section(u'/', -1);
        facts.end = endOf(reply, place.scheme() == kScheme && !place.host().isEmpty());
        facts.detail = secrets::maskedText(detailOf(reply)).simplified();

        Json settings = withPlainValues(reply[u"HyperParameters"_s]);
        for (const QString& key : u"AlgorithmSpecification ResourceConfig StoppingCondition DebugHookConfig "
                                  "ProfilerConfig TensorBoardOutputConfig"_s.split(u' ')) {
            settings.set(key, reply[key]);
        }
        const QVariantMap hparams = hparamsOfConfig(settings);
        for (const auto& [name, value] : hparams.asKeyValueRange()) {
            run.setHparam(name, value);
        }
    });
}

const FormatRegistration kReplyFormat({.claim = claimReply, .readWhole = readReply, .precedence = 180});

} // namespace
} // namespace stepwatch::sagemaker

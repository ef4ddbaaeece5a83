#include "models/hosts/kubernetes/pod.h"

#include "models/base/tr.h"
#include "models/hosts/shell_route.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch::kubernetes {
namespace {

/// Of a time without its fraction.
constexpr qsizetype kSecondsLength = 19;

Cause causeOf(const QJsonValue& object) {
    return {object["reason"_L1].toString(), object["message"_L1].toString().simplified()};
}

Cause conditionOf(const QJsonValue& status, QLatin1StringView type, QLatin1StringView value) {
    const QJsonArray conditions = status["conditions"_L1].toArray();
    for (const QJsonValue condition : conditions) {
        if (condition["type"_L1] == type && condition["status"_L1] == value) {
            return causeOf(condition);
        }
    }
    return {};
}

bool isAboutImage(const Cause& cause) {
    return cause.reason.contains("Image"_L1);
}

QString meaningOf(const Cause& cause) {
    static const QRegularExpression gpu(uR"(Insufficient \S*(gpu|mig-))"_s);
    const QString& words = cause.message;
    if (cause.reason == "Unschedulable"_L1) {
        return words.contains(gpu)                  ? Tr::tr("No node has enough free GPUs.")
               : words.contains("Insufficient "_L1) ? Tr::tr("No node has enough free CPUs or memory.")
               : words.contains("volume"_L1, Qt::CaseInsensitive)
                   ? Tr::tr("A volume that it needs is not there.")
                   : Tr::tr("No node can take it.");
    }
    if (cause.reason == "FailedCreate"_L1) {
        return words.contains("quota"_L1) ? Tr::tr("The namespace's quota has no room for its pod.")
                                          : Tr::tr("The cluster refuses its pod.");
    }
    if (isAboutImage(cause)) {
        return Tr::tr("The image cannot be pulled. Check its name, and the pull secrets.");
    }
    if (words.contains("secret \""_L1) && words.contains("not found"_L1)) {
        return Tr::tr("A secret that it names is missing.");
    }
    if (cause.reason == "FailedMount"_L1 || cause.reason == "FailedAttachVolume"_L1) {
        return Tr::tr("A volume cannot be mounted.");
    }
    return cause.reason == "ContainerCreating"_L1 || cause.isEmpty()
               ? Tr::tr("Its pod is starting, which includes pulling the image.")
               : Tr::tr("Its pod cannot start.");
}

} // namespace

Pod Pod::of(const QJsonValue& object) {
    const QJsonValue metadata = object["metadata"_L1];
    const QJsonValue status = object["status"_L1];
    Pod pod{.name = metadata["name"_L1].toString(),
            .job = metadata["labels"_L1]["job-name"_L1].toString(),
            .index =
                metadata["annotations"_L1]["batch.kubernetes.io/job-completion-index"_L1].toString().toInt(),
            .node = object["spec"_L1]["nodeName"_L1].toString(),
            .phase = status["phase"_L1].toString(),
            .isBeingDeleted = metadata["deletionTimestamp"_L1].isString(),
            .waiting = conditionOf(status, "PodScheduled"_L1, "False"_L1),
            .end = causeOf(status)};
    if (pod.end.isEmpty()) {
        pod.end = conditionOf(status, "DisruptionTarget"_L1, "True"_L1);
    }
    // A cluster may add containers of its own.
    const QJsonArray containers = status["containerStatuses"_L1].toArray();
    for (const QJsonValue container : containers) {
        if (container["name"_L1].toString() == kContainerName) {
            const Cause ended = causeOf(container["state"_L1]["terminated"_L1]);
            pod.waiting = pod.waiting.isEmpty() ? causeOf(container["state"_L1]["waiting"_L1]) : pod.waiting;
            pod.end = pod.end.isEmpty() && ended.reason != "Completed"_L1 ? ended : pod.end;
        }
    }
    return pod;
}

bool Pod::isStuck() const {
    return isAboutImage(waiting) || waiting.reason.endsWith("Error"_L1);
}

QString describeWaiting(const Cause& cause) {
    return cause.message.isEmpty()
               ? meaningOf(cause)
               : meaningOf(cause) + u' ' + Tr::tr("Kubernetes says: %1").arg(sentenceOf(cause.message));
}

Cause troubleIn(const QJsonArray& events) {
    // Other warnings, as of DNS settings, hold nothing up.
    static const QStringList kTroubles =
        u"FailedCreate FailedMount FailedAttachVolume FailedCreatePodSandBox"_s.split(u' ');
    Cause trouble;
    QString time;
    for (const QJsonValue event : events) {
        const QString own = event["lastTimestamp"_L1].toString(event["eventTime"_L1].toString());
        const bool isTrouble = kTroubles.contains(event["reason"_L1].toString());
        if ((isTrouble || event["type"_L1] == "Normal"_L1) && own.left(kSecondsLength) >= time) {
            time = own.left(kSecondsLength);
            trouble = isTrouble ? causeOf(event) : Cause();
        }
    }
    return trouble;
}

Cause troubleOf(const Volume& volume, const QString& name) {
    return troubleIn(
        volume.get({u"events"_s, u"--field-selector=involvedObject.name="_s + name}).value_or(QJsonArray()));
}

} // namespace stepwatch::kubernetes

#include "models/hosts/kubernetes/reader_pod.h"

#include "models/base/home.h"
#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/hosts/kubernetes/pod.h"
#include "models/hosts/shell_connection.h"
#include "models/text/config_file.h"
#include "models/text/json_text.h"
#include "models/text/stored_file.h"

#include <QRegularExpression>

#include <thread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch::kubernetes {
namespace {

constexpr int kReaderFileVersion = 1;
constexpr auto kStartPatience = 20min;
/// For a pod that the cluster has warned of, which an autoscaler or a second try at a mount may yet help.
constexpr auto kTroublePatience = 5min;
/// In case a shell outlives its connection.
constexpr std::chrono::seconds kLongestLife = 12h;

const QString kReaderRole = u"reader"_s;

QString readerFileOf(const Volume& volume) {
    return paths::join(home::launchesFolder(), u"readers/"_s + digestOf(volume.shellName()) + u".json"_s);
}

QString specDigestOf(const Json& spec) {
    return digestOf(formatJson(spec, JsonLayout::OneLine));
}

Json amountsOf(const QString& cpu, const QString& memory) {
    return Json::object({{u"cpu"_s, cpu}, {u"memory"_s, memory}});
}

Json readerJobOf(const Volume& volume, Json spec) {
    Json labels = volume.labels(kReaderRole);
    labels.set(u"stepwatch/spec"_s, specDigestOf(spec));
    const JsonPath container{u"containers"_s, u"0"_s};
    spec.setAt(container + JsonPath{u"command"_s},
               Json::strings({u"sh"_s, u"-c"_s, verbatim(bundledText(u"host/reader.sh"_s))}));
    spec.setAt(container + JsonPath{u"resources"_s},
               Json::object({{u"requests"_s, amountsOf(u"100m"_s, u"128Mi"_s)},
                             {u"limits"_s, amountsOf(u"1"_s, u"1Gi"_s)}}));
    // So the runs go into `stepwatch/runs` on the volume.
    Json variables;
    variables.append(Json::object({{u"name"_s, u"XDG_DATA_HOME"_s}, {u"value"_s, kMountPath.toString()}}));
    spec.setAt(container + JsonPath{u"env"_s}, variables);
    spec.set(u"automountServiceAccountToken"_s, Json::boolean(false));
    spec.set(u"terminationGracePeriodSeconds"_s, Json::integer(1));
    return Json::object(
        {{u"apiVersion"_s, u"batch/v1"_s},
         {u"kind"_s, u"Job"_s},
         {u"metadata"_s, Json::object({{u"generateName"_s, u"stepwatch-reader-"_s}, {u"labels"_s, labels}})},
         {u"spec"_s,
          Json::object({{u"backoffLimit"_s, Json::integer(0)},
                        {u"activeDeadlineSeconds"_s, Json::integer(kLongestLife.count())},
                        {u"ttlSecondsAfterFinished"_s, Json::integer(10)},
                        {u"template"_s, Json::object({{u"metadata"_s, Json::object({{u"labels"_s, labels}})},
                                                      {u"spec"_s, spec}})}})}});
}

Result<std::vector<Pod>> readersWith(const Volume& volume, const QString& label) {
    return volume.get({u"pods"_s, volume.selector(kReaderRole, label)}).map([](const QJsonArray& items) {
        std::vector<Pod> pods;
        for (const QJsonValue item : items) {
            pods.push_back(Pod::of(item));
        }
        return pods;
    });
}

/// Returns the pod's name.
Result<QString> awaitReader(const Volume& volume, const QString& job) {
    const QDeadlineTimer deadline(kStartPatience);
    QDeadlineTimer troubleDeadline(kTroublePatience);
    static const QRegularExpression absentClaim(uR"(persistentvolumeclaim \S+ not found)"_s);
    for (auto pause = 200ms;; std::this_thread::sleep_for(pause = std::min(pause * 5 / 4, 3000ms))) {
        const Result<std::vector<Pod>> pods = readersWith(volume, u"job-name="_s + job);
        if (!pods) {
            return failure(pods.error());
        }
        const Pod pod = pods->empty() ? Pod{.name = job} : pods->front();
        if (pod.isRunning()) {
            return pod.name;
        }
        if (pod.hasEnded()) {
            return failure(Tr::tr("It has ended at once. Does the image have sh and sleep?") + u' ' +
                           Tr::tr("Kubernetes says: %1").arg(sentenceOf(pod.end.message)));
        }
        const bool tellsOwnCause = !pod.waiting.message.isEmpty();
        const Cause trouble = tellsOwnCause ? pod.waiting : troubleOf(volume, pod.name);
        if (trouble.isEmpty() && !pods->empty()) {
            troubleDeadline.setRemainingTime(kTroublePatience);
        }
        const bool isHopeless =
            pod.isStuck() || trouble.reason == "FailedCreate"_L1 || trouble.message.contains(absentClaim);
        if (isHopeless || deadline.hasExpired() || troubleDeadline.hasExpired()) {
            return failure(describeWaiting(trouble));
        }
    }
}

Result<Reader> findOrStartReader(const Volume& volume, const Json& spec, const QString& shunned = {}) {
    const auto start = [&](const QString& job) {
        return awaitReader(volume, job)
            .map([](const QString& pod) { return Reader{pod}; })
            .or_else([&](const Error&) { std::ignore = volume.deleteJob(kReaderRole, job); });
    };
    return readersWith(volume, u"stepwatch/spec="_s + specDigestOf(spec))
        .and_then([&](const std::vector<Pod>& pods) {
            const auto found = std::ranges::find_if(pods, [&](const Pod& pod) {
                return pod.isRunning() && !pod.isBeingDeleted && pod.name != shunned;
            });
            if (found != pods.end()) {
                return Result<Reader>(Reader{found->name, true});
            }
            return volume.create(readerJobOf(volume, spec))
                .and_then(start)
                .map_error([&](const Error& cause) {
                    return cause.reworded(Tr::tr("The pod that reads and writes the volume %1, with the "
                                                 "image %2, does not start. %3")
                                              .arg(volume.claim,
                                                   spec.at({u"containers"_s, u"0"_s, u"image"_s}).text(),
                                                   cause.message));
                });
        });
}

Json usualSpecOf(const Volume& volume) {
    return basicPodSpec(volume, qEnvironmentVariable("STEPWATCH_READER_IMAGE", u"debian:stable-slim"_s));
}

/// The spec of the reader to which this program has last connected, by volume. Another program may have
/// stored a newer one since.
struct Connected {
    std::mutex mutex;
    QHash<QString, Json> specs;
};

Connected& connected() {
    static auto* const kConnected = new Connected; // detached threads may outlive main()
    return *kConnected;
}

} // namespace

Json basicPodSpec(const Volume& volume, const QString& image) {
    const QString name = u"claim"_s;
    Json mounts;
    mounts.append(Json::object({{u"name"_s, name}, {u"mountPath"_s, kMountPath.toString()}}));
    Json containers;
    containers.append(Json::object({{u"name"_s, kContainerName.toString()},
                                    {u"image"_s, image},
                                    {u"terminationMessagePolicy"_s, u"FallbackToLogsOnError"_s},
                                    {u"volumeMounts"_s, mounts}}));
    Json volumes;
    volumes.append(Json::object(
        {{u"name"_s, name}, {u"persistentVolumeClaim"_s, Json::object({{u"claimName"_s, volume.claim}})}}));
    return Json::object(
        {{u"restartPolicy"_s, u"Never"_s}, {u"containers"_s, containers}, {u"volumes"_s, volumes}});
}

Json readerSpecOf(const Volume& volume) {
    const Json stored =
        loadJsonOfVersion(readerFileOf(volume), kReaderFileVersion).value_or(Json())[u"spec"_s];
    return stored.isObject() ? stored : usualSpecOf(volume);
}

Result<> useReader(const Volume& volume, const Json& spec) {
    ShellConnection& connection = ShellConnection::to(volume.shellName());
    const Json before = readerSpecOf(volume);
    const auto adopt = [&](const Json& wanted) {
        connection.close();
        return storeJson(Json::object({{u"version"_s, Json::integer(kReaderFileVersion)},
                                       {u"volume"_s, volume.shellName()},
                                       {u"spec"_s, wanted}}),
                         kReaderFileVersion, readerFileOf(volume));
    };
    const auto isConnected = [&] {
        const std::scoped_lock lock(connected().mutex);
        return connected().specs.value(volume.shellName()) == spec;
    };
    // Earlier runs must stay readable after a launch with an image that is of no use.
    return findOrStartReader(volume, spec)
        .and_then([&](const Reader&) { return isConnected() && spec == before ? Result<>() : adopt(spec); })
        .and_then(
            [&] { return connection.reach().or_else([&](const Error&) { std::ignore = adopt(before); }); });
}

Result<Reader> readerToConnect(const Volume& volume, const QString& shunned) {
    Json spec = readerSpecOf(volume);
    Result<Reader> reader = findOrStartReader(volume, spec, shunned);
    // The image or a mount of the last launch may be gone.
    if (!reader && reader.error().code != Error::Code::Unreachable && spec != usualSpecOf(volume)) {
        spec = usualSpecOf(volume);
        reader =
            findOrStartReader(volume, spec, shunned).map_error([&](const Error&) { return reader.error(); });
    }
    const std::scoped_lock lock(connected().mutex);
    connected().specs.insert(volume.shellName(), spec);
    return reader;
}

} // namespace stepwatch::kubernetes

#include "models/launch/kubernetes/manifest.h"

#include "models/base/paths.h"
#include "models/config/run/sweep.h"
#include "models/hosts/kubernetes/reader_pod.h"
#include "models/text/secrets.h"
#include "models/text/shell_words.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch::kubernetes {
namespace {

/// Stepwatch deletes a Job when it sees it end. Until then, only the Job knows why a pod was killed.
constexpr std::chrono::seconds kKeptAfterEnd = 72h;
/// Beyond the job's own grace, for our scripts to record its end.
constexpr auto kTimeToRecord = 30s;

JsonPath inContainer(const QString& key) {
    return {u"containers"_s, u"0"_s, key};
}

void appendAt(Json& spec, const JsonPath& path, Json item) {
    Json list = spec.at(path);
    list.append(std::move(item));
    spec.setAt(path, std::move(list));
}

Json named(const QString& name) {
    return Json::object({{u"name"_s, name}});
}

void addMount(Json& spec, const QString& folder, const Mount& mount) {
    // A pod that has one claim as two volumes never starts.
    const std::vector<Json> volumes = spec[u"volumes"_s].items();
    const auto same =
        std::ranges::find_if(volumes, [&](const Json& volume) { return volume[mount.kind] == mount.source; });
    const QString name =
        same != volumes.end() ? (*same)[u"name"_s].text() : u"mount-%1"_s.arg(volumes.size());
    if (same == volumes.end()) {
        appendAt(spec, {u"volumes"_s}, Json::object({{u"name"_s, name}, {mount.kind, mount.source}}));
    }
    Json item = Json::object({{u"name"_s, name}, {u"mountPath"_s, folder}});
    item.set(u"subPath"_s, mount.subPath.isEmpty() ? Json() : Json(mount.subPath));
    item.set(u"readOnly"_s, mount.isReadOnly ? Json::boolean(true) : Json());
    appendAt(spec, inContainer(u"volumeMounts"_s), item);
}

std::vector<std::pair<QString, Mount>> mountsOf(const Target& target) {
    std::vector<std::pair<QString, Mount>> mounts;
    const Json& given = target.json()[kMounts.key];
    for (const QString& folder : given.keys()) {
        if (const std::optional<Mount> mount = Mount::parse(given[folder].text())) {
            mounts.emplace_back(folder, *mount);
        }
    }
    return mounts;
}

/// Only what the launch needs, since a further claim would tie the job to the reader's node, or be gone some
/// day.
bool isInReader(const QString& folder, const Mount& mount, const RunFile& file) {
    const QString used =
        file.target().copiesWorkdir() ? file.target().text(target_fields::kCopyTo) : file.workdir();
    return mount.kind == "hostPath"_L1 || (mount.kind != "secret"_L1 && paths::isWithin(used, folder));
}

/// A file may give a value as a number or a Boolean.
Json withTextValues(const Json& object, Json into = {}) {
    for (const QString& key : object.keys()) {
        into.set(key, object[key].text());
    }
    return into;
}

/// As the Pod Security Standard "restricted" demands. The group gets to write to the volumes.
void runAs(Json& spec, int user, int group) {
    spec.set(u"securityContext"_s,
             Json::object({{u"runAsUser"_s, Json::integer(user)},
                           {u"runAsGroup"_s, Json::integer(group)},
                           {u"runAsNonRoot"_s, Json::boolean(true)},
                           {u"fsGroup"_s, Json::integer(group)},
                           {u"fsGroupChangePolicy"_s, u"OnRootMismatch"_s},
                           {u"seccompProfile"_s, Json::object({{u"type"_s, u"RuntimeDefault"_s}})}}));
    spec.setAt(inContainer(u"securityContext"_s),
               Json::object({{u"allowPrivilegeEscalation"_s, Json::boolean(false)},
                             {u"capabilities"_s, Json::object({{u"drop"_s, Json::strings({u"ALL"_s})}})}}));
}

/// What the reader has in common with the job.
Json commonSpec(const Target& target, const QString& image) {
    Json spec = basicPodSpec(volumeOf(target), image);
    for (const QString& name : target.json()[kPullSecrets.key].texts()) {
        appendAt(spec, {u"imagePullSecrets"_s}, named(name));
    }
    for (const QString& text : target.json()[kTolerations.key].texts()) {
        appendAt(spec, {u"tolerations"_s}, tolerationOf(text));
    }
    if (const QString account = target.text(kServiceAccount); !account.isEmpty()) {
        spec.set(u"serviceAccountName"_s, account);
    }
    if (const QString user = target.text(kUser); !user.isEmpty()) {
        runAs(spec, user.section(u':', 0, 0).toInt(), user.section(u':', -1).toInt());
    }
    return spec;
}

/// Only limits are named, which the requests then equal.
Json limitsFor(const RunFile& file) {
    const Target target = file.target();
    const QString given = target.text(node_fields::kGpus);
    Json limits;
    if (const int gpus = gpusFromField(target).value_or(mostGpusNeeded(file)); gpus > 0) {
        limits.set(given.contains(u':') ? given.section(u':', 0, 0) : u"nvidia.com/gpu"_s,
                   QString::number(gpus));
    }
    for (const auto& [resource, field] :
         {std::pair(u"cpu"_s, node_fields::kCpus), {u"memory"_s, node_fields::kMemory}}) {
        if (const QString amount = target.text(field); !amount.isEmpty()) {
            limits.set(resource, amount);
        }
    }
    return limits;
}

/// The user's own words are in the run's folder, so none of them passes through Kubernetes.
Json commandFor(const RunFile& file, const QString& folder, const QString& name) {
    const QString nodes = QString::number(nodeCount(file.target()));
    // A member that was deleted before its turn is passed over.
    const QString member =
        isSweep(file) ? u"cd -P $((JOB_COMPLETION_INDEX / %1)) || exit 0; "_s.arg(nodes) : QString();
    const QString script =
        u"cd %1 || exit 126; %2exec sh scripts/pod.sh %3 $((JOB_COMPLETION_INDEX % %4)) %4"_s.arg(
            shellQuote(folder), member, name, nodes);
    return Json::strings({u"sh"_s, u"-c"_s, verbatim(script)});
}

Json podSpecFor(const RunFile& file, const QString& folder, const QString& name) {
    const Target target = file.target();
    Json spec = commonSpec(target, target.text(kImage));
    spec.setAt(inContainer(u"command"_s), commandFor(file, folder, name));
    Json address = named(u"STEPWATCH_POD_IP"_s);
    address.setAt({u"valueFrom"_s, u"fieldRef"_s, u"fieldPath"_s}, u"status.podIP"_s);
    appendAt(spec, inContainer(u"env"_s), address);
    for (const QString& secret : target.json()[kSecrets.key].texts()) {
        appendAt(spec, inContainer(u"envFrom"_s), Json::object({{u"secretRef"_s, named(secret)}}));
    }
    spec.setAndPrune(inContainer(u"resources"_s) << u"limits"_s, limitsFor(file));
    for (const auto& [path, mount] : mountsOf(target)) {
        addMount(spec, path, mount);
    }
    // The usual 64 MB are too little for a DataLoader's workers.
    if (const QString shared = u"/dev/shm"_s; target.json()[kMounts.key][shared].isAbsent()) {
        addMount(spec, shared, {u"emptyDir"_s, Json::object({{u"medium"_s, u"Memory"_s}})});
    }
    spec.set(u"nodeSelector"_s, withTextValues(target.json()[kNodeSelector.key]));
    spec.set(
        u"terminationGracePeriodSeconds"_s,
        Json::integer(std::chrono::ceil<std::chrono::seconds>(file.stopGrace() + kTimeToRecord).count()));
    return spec;
}

} // namespace

QString jobNameFor(const RunFile& file, const QString& folder, int attempt) {
    static const QRegularExpression unfit(u"[^a-z0-9]+"_s);
    const QString words = secrets::maskedText(file.name()).toLower().left(28);
    const QStringList parts = QStringList{u"stepwatch"_s} + words.split(unfit, Qt::SkipEmptyParts)
                              << digestOf(folder + u' ' + QString::number(attempt)).first(10);
    return parts.join(u'-');
}

Json jobFor(const RunFile& file, const QString& folder, const QString& name) {
    const Target target = file.target();
    const int nodes = nodeCount(target);
    Json labels = volumeOf(target).labels(kRunRole);
    labels.set(kFolderLabel, digestOf(folder));
    labels = withTextValues(target.json()[kLabels.key], labels);
    Json spec = Json::object(
        {{u"completionMode"_s, u"Indexed"_s},
         {u"completions"_s, Json::integer(nodes * (isSweep(file) ? qint64{sweepSize(file)} : 1))},
         {u"parallelism"_s,
          Json::integer(nodes * (isSweep(file) ? std::min<qint64>(sweepLimit(file), sweepSize(file)) : 1))},
         {u"backoffLimitPerIndex"_s, Json::integer(0)},
         {u"ttlSecondsAfterFinished"_s, Json::integer(kKeptAfterEnd.count())}});
    // One failed pod ends a run, but not a sweep.
    spec.set(u"maxFailedIndexes"_s, isSweep(file) ? Json() : Json::integer(0));
    spec.set(u"template"_s, Json::object({{u"metadata"_s, Json::object({{u"labels"_s, labels}})},
                                          {u"spec"_s, podSpecFor(file, folder, name)}}));
    return Json::object({{u"apiVersion"_s, u"batch/v1"_s},
                         {u"kind"_s, u"Job"_s},
                         {u"metadata"_s, Json::object({{u"name"_s, name}, {u"labels"_s, labels}})},
                         {u"spec"_s, spec}});
}

bool readerSeesAll(const RunFile& file) {
    return file.target().text(kReaderImage).isEmpty() &&
           std::ranges::all_of(mountsOf(file.target()), [&file](const auto& pair) {
               return isInReader(pair.first, pair.second, file);
           });
}

Json readerSpecFor(const RunFile& file) {
    const Target target = file.target();
    const QString own = target.text(kReaderImage);
    Json spec = commonSpec(target, own.isEmpty() ? target.text(kImage) : own);
    for (const auto& [path, mount] : mountsOf(target)) {
        if (isInReader(path, mount, file)) {
            addMount(spec, path, mount);
        }
    }
    // It needs none of the job's nodes, unless its image runs only on those.
    const QString architecture = u"kubernetes.io/arch"_s;
    spec.setAndPrune({u"nodeSelector"_s, architecture}, target.json()[kNodeSelector.key][architecture]);
    return spec;
}

} // namespace stepwatch::kubernetes

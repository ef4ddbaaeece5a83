#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/config/run/copied_files.h"
#include "models/hosts/host.h"
#include "models/hosts/kubernetes/reader_pod.h"
#include "models/launch/backend.h"
#include "models/launch/kubernetes/manifest.h"
#include "models/launch/kubernetes/pod_control.h"
#include "models/launch/kubernetes/pod_status.h"
#include "models/text/yaml_edit.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace stepwatch::kubernetes {
namespace {

/// With its context and its namespace, and a reader that is connected.
Result<RunFile> reach(RunFile file) {
    return completed(volumeOf(file.target())).and_then([&file](const Volume& volume) {
        Json json = file.target().json();
        json.set(kContext.key, volume.context);
        json.set(kNamespace.key, volume.space);
        file.set(target_fields::kTarget, json);
        return useReader(volume, readerSpecFor(file)).map([&file] { return file; });
    });
}

/// Hands a launch to the user's `kubectl` as one plain Job. The run folders lie on a volume, which a reader
/// makes a host like any other.
class KubernetesBackend : public Backend {
public:
    QString name() const override { return u"kubernetes"_s; }
    QString title() const override { return Tr::tr("Kubernetes"); }
    Traits traits() const override {
        return {.choosesMachines = true, .assignsGpus = true, .hasQueue = true, .hasImage = true};
    }

    Fields fields() const override {
        using namespace node_fields;
        using namespace target_fields;
        return {kContext,        kNamespace, kImage,        kClaim,       kCopy,   kCopyTo,     kCopyAlso,
                kNodes,          kGpus,      kCpus,         kMemory,      kMounts, kSecrets,    kPullSecrets,
                kServiceAccount, kUser,      kNodeSelector, kTolerations, kLabels, kReaderImage};
    }

    QString noteOn(const Field& field, const Target& /*target*/) const override {
        return field.key == node_fields::kGpus.key
                   ? Tr::tr("A number of NVIDIA's, or another resource and a number such as amd.com/gpu:2.")
                   : QString();
    }

    QString hostOf(const Target& target) const override { return volumeOf(target).shellName(); }
    int machineCount(const Target& target) const override { return nodeCount(target); }
    Problems checkTarget(const Target& target) const override { return checkPodTarget(target); }

    Problems checkLayout(const RunFile& file) const override {
        Problems problems = checkGpusOfNodes(file);
        if (!file.target().text(kReaderImage).isEmpty() && !file.workdirIsHere() &&
            !file.workdir().startsWith(u'/')) {
            problems << Problem::error(
                {run_fields::kWorkdir.key},
                Tr::tr("With another image for the reader, this has to be an absolute path."));
        }
        return problems;
    }

    Result<HostReport> test(const Target& target) const override {
        if (const Problems problems = target.check(); hasErrors(problems)) {
            return failure(errorLines(problems));
        }
        RunFile given;
        given.set(target_fields::kTarget, target.json());
        return reach(given).and_then([this](const RunFile& file) {
            const Target whole = file.target();
            return probeHost(whole.host(), {}, {.devices = false, .backend = this})
                .map([&whole](HostReport report) {
                    report.gpuError = describeGpusIn(volumeOf(whole));
                    return report;
                });
        });
    }

    Result<RunFile> prepare(const RunFile& given) const override {
        return reach(given).and_then([](RunFile file) -> Result<RunFile> {
            if (file.workdirIsHere() || !file.value(run_fields::kWorkdir).text().isEmpty()) {
                return file;
            }
            return outputOn(file.target().host(), Script().call({u"pwd"_s}))
                .map([&file](const QString& ofImage) {
                    file.set(run_fields::kWorkdir, ofImage.trimmed());
                    return file;
                });
        });
    }

    Result<std::vector<HostReport>> survey(const RunFile& file) const override {
        return Backend::survey(file).map([&file](std::vector<HostReport> reports) {
            if (!readerSeesAll(file)) {
                reports.front().missing.clear();
            }
            return reports;
        });
    }

    void completePlan(LaunchPlan& plan) const override {
        std::vector<PlannedFolder>& folders = plan.hosts.front().folders;
        Placement place{.job = jobNameFor(plan.file, plan.launchFolder(), folders.front().layout().attempt),
                        .folderName = paths::name(plan.launchFolder()),
                        .nodes = nodeCount(plan.file.target())};
        for (PlannedFolder& folder : folders) {
            folder.marker.backendKeys.set(Placement::kKey, place.toJson());
            folder.settings.emplace_back(u"job"_s, place.job);
            ++place.member;
        }
    }

    std::vector<ShownScript> preview(const RunFile& file, const QString& folder) const override {
        return {{u"kubectl create --filename=-"_s,
                 yaml::formatInBlocks(jobFor(file, folder, jobNameFor(file, folder)))}};
    }

    Result<> submit(const LaunchPlan& plan, const QList<Location>& folders) const override {
        return submitJob(plan, folders);
    }

    QString readJobId(const Source& /*source*/, const RunMarker& marker) const override {
        return Placement::of(marker).job;
    }

    RunStatus status(const Source& source, const RunMarker& marker, const QString& /*jobId*/) const override {
        return readPodStatus(source, marker).status;
    }

    std::optional<RunStatus> endWithoutLink(const Source& source, const RunMarker& marker,
                                            const QString& /*jobId*/) const override {
        // If it has come back, what was read meanwhile may be incomplete.
        return source.isConnected() ? std::nullopt : readProvenEnd(source, marker);
    }

    std::vector<ByteRange> stateRanges(const Source& /*source*/, const RunMarker& marker) const override {
        return podStateRanges(marker.layout);
    }

    std::vector<LaunchedRun::Console> consoles(const RunMarker& marker) const override {
        return {{u"Kubernetes"_s, podLogOf(marker.layout)}};
    }

    QString describeJob(const QString& jobId) const override {
        return Tr::tr("Kubernetes Job %1").arg(jobId);
    }
    QString jobIdKey() const override { return u"kubernetes_job"_s; }

    Result<> stop(const RunMarker& marker, const LaunchedRun& run) const override {
        return run.status.isActive() ? stopPods(marker, Urgency::WithGrace) : Result<>();
    }

    Result<> kill(const RunMarker& marker, const LaunchedRun& /*run*/) const override {
        return stopPods(marker, Urgency::AtOnce).and_then([&] { return stopOtherHosts(marker); });
    }

    bool stopUnread(const Location& folder) const override { return stopByDeletion(folder); }

    void askToStop(const Source& source, const std::vector<RunMarker>& markers) const override {
        std::vector<RunMarker> active;
        std::ranges::copy_if(markers, std::back_inserter(active), [&source](const RunMarker& marker) {
            return readPodStatus(source, marker).status.isActive();
        });
        if (!active.empty()) {
            std::ignore = askPodsToStop(active, Urgency::WithGrace);
        }
    }

    Result<> stopOtherHosts(const RunMarker& marker) const override {
        return clearAwayJob(marker).map([](bool) {});
    }

    Result<bool> settle(const RunMarker& marker, const LaunchedRun& run) const override {
        return run.status.mayGoOn() ? false : clearAwayJob(marker);
    }

private:
    /// Many users may not list the nodes.
    static QString describeGpusIn(const Volume& volume) {
        const Result<QJsonArray> nodes = volume.get({u"nodes"_s});
        QMap<QString, int> counts;
        for (const QJsonValue node : nodes.value_or(QJsonArray())) {
            const QJsonObject amounts = node["status"_L1]["allocatable"_L1].toObject();
            for (const QString& resource : amounts.keys().filter(QRegularExpression(u"/(gpu|mig-)"_s))) {
                counts[resource] += amounts[resource].toString().toInt();
            }
        }
        QStringList lines;
        for (const auto& [resource, count] : counts.asKeyValueRange()) {
            lines << Tr::tr("The cluster's nodes have %1 of %2.").arg(count).arg(resource);
        }
        return !nodes            ? nodes.error().message
               : lines.isEmpty() ? Tr::tr("No node of the cluster has any just now.")
                                 : lines.join(u'\n');
    }
};

const BackendRegistration<KubernetesBackend> kKubernetesRegistration(40);

} // namespace
} // namespace stepwatch::kubernetes

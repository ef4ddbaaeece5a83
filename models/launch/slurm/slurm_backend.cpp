#include "models/base/paths.h"
#include "models/base/tr.h"
#include "models/config/run/copied_files.h"
#include "models/launch/backend.h"
#include "models/launch/slurm/slurm_control.h"
#include "models/launch/slurm/slurm_files.h"
#include "models/launch/slurm/slurm_host.h"
#include "models/launch/slurm/slurm_script.h"
#include "models/launch/slurm/slurm_status.h"
#include "models/launch/slurm/slurm_submit.h"
#include "models/launch/slurm/slurm_target.h"
#include "models/text/shell_words.h"

using namespace Qt::StringLiterals;

namespace stepwatch {
namespace {

/// Hands a run to `sbatch` as one job, and a sweep as one array.
class SlurmBackend : public Backend {
public:
    QString name() const override { return u"slurm"_s; }
    QString title() const override { return Tr::tr("Slurm"); }
    Traits traits() const override {
        return {.choosesMachines = true, .assignsGpus = true, .hasQueue = true};
    }

    Fields fields() const override {
        using namespace node_fields;
        using namespace slurm_fields;
        using namespace target_fields;
        return {kHost, kCopy, kCopyTo, kCopyAlso, kPartition, kNodes,
                kGpus, kCpus, kMemory, kTime,     kAccount,   kDirectives};
    }

    bool offersField(const Field& field, const Target& target) const override {
        return field.key != target_fields::kCopy.key || !target.host().isEmpty();
    }

    QString noteOn(const Field& field, const Target& /*target*/) const override {
        return field.key == target_fields::kHost.key
                   ? Tr::tr("The login node, if sbatch is not on this machine.")
               : field.key == node_fields::kGpus.key
                   ? Tr::tr("A number, or a type and a number such as a100:2.")
                   : QString();
    }

    int machineCount(const Target& target) const override { return nodeCount(target); }
    Problems checkTarget(const Target& target) const override { return checkSlurmTarget(target); }
    Problems checkLayout(const RunFile& file) const override { return checkGpusOfNodes(file); }

    void addToProbe(Script& script) const override {
        script.include(u"host/slurm.sh"_s)
            .call({u"probe_slurm"_s})
            .call({u"say"_s, u"slurm-asked"_s, u"yes"_s});
    }
    QString describeHost(const HostReport& report) const override {
        return report.facts.contains(u"slurm-asked"_s) ? describeSlurmHost(report) : QString();
    }
    bool hasSuggestions(const Field& field) const override {
        return field.key == slurm_fields::kPartition.key;
    }

    QStringList suggestions(const Field& /*field*/, const HostReport& report) const override {
        QStringList names;
        std::ranges::transform(slurmPartitions(report), std::back_inserter(names), &SlurmPartition::name);
        return names;
    }

    Problems checkHost(const RunFile& file, const HostReport& report) const override {
        return checkSlurmHost(file, report);
    }

    void completePlan(LaunchPlan& plan) const override {
        const SlurmSubmission submission = slurmSubmissionFor(plan.file, plan.launchFolder());
        for (PlannedFolder& folder : plan.hosts.front().folders) {
            folder.marker.backendKeys.set(slurm_files::kSubmitFolderKey, paths::name(submission.folder));
            folder.settings.emplace_back(u"slurm"_s, u"yes"_s);
            if (plan.resumption) { // these two tell of the job before
                folder.files.push_back({slurm_files::jobId(folder.layout()), {}});
                folder.files.push_back({slurm_files::log(folder.layout()), {}});
            }
            folder.files.push_back({slurm_files::batchScript(folder.layout()), submission.script});
        }
    }

    std::vector<ShownScript> preview(const RunFile& file, const QString& folder) const override {
        const SlurmSubmission submission = slurmSubmissionFor(file, folder);
        return {{joinWords(QStringList{u"sbatch"_s} + submission.arguments), submission.script}};
    }

    Result<> submit(const LaunchPlan& plan, const QList<Location>& folders) const override {
        return submitToSlurm(plan, folders);
    }

    bool wroteUnnamedMarker(const Json& marker) const override {
        return marker[slurm_files::kSubmitFolderKey].isString();
    }

    QString readJobId(const Source& source, const RunMarker& marker) const override {
        return readSlurmJobId(source, marker.layout);
    }

    RunStatus status(const Source& source, const RunMarker& marker, const QString& jobId) const override {
        return readSlurmStatus(source, marker, jobId);
    }

    std::optional<RunStatus> endWithoutLink(const Source& source, const RunMarker& marker,
                                            const QString& jobId) const override {
        if (source.link()->isUp()) { // it has come back, and what was read meanwhile may be incomplete
            return std::nullopt;
        }
        const RunStatus status = readSlurmStatus(source, marker, jobId);
        return status.state == RunState::Unknown || status.isActive() ? std::nullopt : std::optional(status);
    }

    std::vector<ByteRange> stateRanges(const Source& source, const RunMarker& marker) const override {
        return slurmStateRanges(source, marker.layout);
    }

    std::vector<LaunchedRun::Console> consoles(const RunMarker& marker) const override {
        return {{u"Slurm"_s, slurm_files::log(marker.layout)}};
    }

    QString describeJob(const QString& jobId) const override { return Tr::tr("Slurm job %1").arg(jobId); }
    QString jobIdKey() const override { return u"slurm_job"_s; }

    Result<> stop(const RunMarker& marker, const LaunchedRun& run) const override {
        return run.status.isActive() ? cancelSlurmJob(marker, run.jobId) : Result<>();
    }

    Result<> kill(const RunMarker& marker, const LaunchedRun& run) const override {
        if (run.status.state == RunState::Running) {
            killSlurmJob(marker, run.jobId);
        }
        return stop(marker, run);
    }

    void askToStop(const Source& source, const std::vector<RunMarker>& markers) const override {
        askSlurmToCancel(source, markers);
    }

    bool canRequeue() const override { return true; }

    QString requeueQuestion(const QString& runs) const override {
        return Tr::
            tr("Put %1 back into Slurm's queue? A job that is running is ended first. What has been logged "
               "is kept.")
                .arg(runs);
    }

    Result<> requeue(const RunMarker& marker, const LaunchedRun& run) const override {
        return requeueSlurmJob(marker, run.jobId);
    }
};

const BackendRegistration<SlurmBackend> kSlurmRegistration(30);

} // namespace

} // namespace stepwatch

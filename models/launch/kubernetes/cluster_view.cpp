#include "models/launch/kubernetes/cluster_view.h"

#include "models/launch/kubernetes/manifest.h"

#include <QDeadlineTimer>

#include <mutex>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch::kubernetes {
namespace {

constexpr auto kJobsLife = 3s;
constexpr auto kTroubleLife = 6s;
constexpr auto kSilenceLife = 10s;

struct Answers {
    /// Held while the cluster is asked.
    std::mutex mutex;
    Result<std::map<QString, Job>> jobs;
    QDeadlineTimer jobsLapse;
    /// By the name of a Job or a pod.
    std::map<QString, std::pair<Cause, QDeadlineTimer>> troubles;
};

Answers& answersOf(const Volume& volume) {
    struct All {
        std::mutex mutex;
        std::map<QString, Answers> byVolume;
    };
    static auto* const kAll = new All; // detached threads may outlive main()
    const std::scoped_lock lock(kAll->mutex);
    return kAll->byVolume[volume.shellName()];
}

/// How many of the listed indices lie below `end`.
int countBelow(const QString& ranges, int end) {
    int count = 0;
    for (const QString& range : ranges.split(u',', Qt::SkipEmptyParts)) {
        count += std::max(
            std::min(range.section(u'-', -1).toInt(), end - 1) - range.section(u'-', 0, 0).toInt() + 1, 0);
    }
    return count;
}

Job jobOf(const QJsonValue& object) {
    const QJsonValue status = object["status"_L1];
    Job job{.folderDigest = object["metadata"_L1]["labels"_L1][kFolderLabel].toString(),
            .isSuspended = object["spec"_L1]["suspend"_L1].toBool(),
            .endedIndices =
                status["completedIndexes"_L1].toString() + u',' + status["failedIndexes"_L1].toString(),
            .parallelism = object["spec"_L1]["parallelism"_L1].toInt()};
    const QJsonArray conditions = status["conditions"_L1].toArray();
    for (const QJsonValue condition : conditions) {
        job.hasEnded =
            job.hasEnded || (condition["status"_L1] == "True"_L1 &&
                             (condition["type"_L1] == "Complete"_L1 || condition["type"_L1] == "Failed"_L1));
    }
    return job;
}

} // namespace

bool Job::hasEndedAt(int index) const {
    return hasEnded || countBelow(endedIndices, index + 1) > countBelow(endedIndices, index);
}

int Job::countBefore(int index) const {
    return index - countBelow(endedIndices, index);
}

std::map<QString, Job> jobsIn(const QJsonArray& items) {
    std::map<QString, Job> jobs;
    for (const QJsonValue item : items) {
        if (item["kind"_L1] == "Job"_L1) {
            jobs.emplace(item["metadata"_L1]["name"_L1].toString(), jobOf(item));
        }
    }
    for (const QJsonValue item : items) {
        if (item["kind"_L1] == "Pod"_L1) {
            const Pod pod = Pod::of(item);
            // The pods of a deleted Job outlive it by their grace.
            jobs.try_emplace(pod.job,
                             Job{.folderDigest = item["metadata"_L1]["labels"_L1][kFolderLabel].toString(),
                                 .hasEnded = true})
                .first->second.pods.push_back(pod);
        }
    }
    return jobs;
}

Result<std::optional<Job>> findJob(const Volume& volume, const QString& name) {
    Answers& answers = answersOf(volume);
    const std::scoped_lock lock(answers.mutex);
    if (answers.jobsLapse.hasExpired()) {
        // Pods first, so that none is seen whose Job was made too late to be seen.
        answers.jobs = volume.get({u"pods,jobs"_s, volume.selector(kRunRole)}).map(jobsIn);
        answers.jobsLapse.setRemainingTime(answers.jobs ? kJobsLife : kSilenceLife);
    }
    return answers.jobs.map([&name](const std::map<QString, Job>& jobs) {
        const auto found = jobs.find(name);
        return found == jobs.end() ? std::nullopt : std::optional(found->second);
    });
}

Cause findTrouble(const Volume& volume, const QString& name) {
    Answers& answers = answersOf(volume);
    const std::scoped_lock lock(answers.mutex);
    std::erase_if(answers.troubles, [](const auto& known) { return known.second.second.hasExpired(); });
    if (!answers.troubles.contains(name)) {
        answers.troubles[name] = {troubleOf(volume, name), QDeadlineTimer(kTroubleLife)};
    }
    return answers.troubles[name].first;
}

void forgetAnswers(const Volume& volume) {
    Answers& answers = answersOf(volume);
    const std::scoped_lock lock(answers.mutex);
    answers.jobsLapse = {};
}

} // namespace stepwatch::kubernetes

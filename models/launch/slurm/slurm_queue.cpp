#include "models/launch/slurm/slurm_queue.h"

#include "models/base/paths.h"
#include "models/hosts/host.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <mutex>
#include <set>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

constexpr auto kAnswerLife = 4s;
constexpr auto kFailureLife = 15s;
constexpr auto kInterestLife = 60s;
constexpr std::chrono::seconds kLongestAccountingPause = 10min;

using Jobs = std::map<QString, SlurmJob>;

/// A job that has left the queue.
struct GoneJob {
    /// Accounting may be down or behind, so until it tells of an end it is asked again, ever more seldom.
    std::optional<SlurmJob> end;
    std::chrono::seconds pause{0};
    QDeadlineTimer nextQuestion;
};

struct Queue {
    /// Held while Slurm is asked.
    std::mutex mutex;
    /// By the id of the job, or of its array.
    std::map<QString, QDeadlineTimer> interests;
    Result<Jobs> answer;
    QDeadlineTimer answerLapses;
    /// By id and folder.
    std::map<QString, GoneJob> gone;
};

struct Registry {
    std::mutex mutex;
    /// By host and cluster.
    std::map<QString, std::map<QString, Queue>> queues;
};

Registry& registry() {
    static auto* const instance = new Registry; // detached threads may outlive main()
    return *instance;
}

Queue& queueOf(const QString& host, const QString& cluster) {
    const std::scoped_lock lock(registry().mutex);
    return registry().queues[host][cluster];
}

std::vector<Queue*> queuesOf(const QString& host) {
    const std::scoped_lock lock(registry().mutex);
    std::vector<Queue*> queues;
    for (auto& [cluster, queue] : registry().queues[host]) {
        queues.push_back(&queue);
    }
    return queues;
}

Script slurmScript(const QString& cluster, const QStringList& command) {
    return Script{u"export LC_ALL=C\n"_s}
        .include(u"host/slurm.sh"_s)
        .call(QStringList{u"slurm"_s} + command + slurmClusterOptions(cluster));
}

Result<Jobs> askQueue(const QString& host, const QString& cluster, const QStringList& ids) {
    const Result<ScriptOutput> output =
        runOn(host, slurmScript(cluster, {u"squeue"_s, u"-h"_s, u"-r"_s, u"-t"_s, u"all"_s, u"-j"_s,
                                          ids.join(u','), u"-o"_s, u"@job@%i|%T|%N|%S|%r@in@%Z@end@"_s}));
    if (output && output->status != 0 && output->errors.contains("Invalid job id"_L1)) {
        return Jobs();
    }
    const Result<QString> rows = output.and_then(&ScriptOutput::text);
    if (!rows) {
        return failure(rows.error().reworded(rows.error().message.simplified()));
    }
    Jobs jobs;
    for (const QString& row : rows->split(u"@job@"_s).mid(1)) {
        const QStringList cells = row.section(u"@in@"_s, 0, 0).split(u'|');
        const QString folder = row.section(u"@in@"_s, 1).section(u"@end@"_s, 0, -2);
        jobs[cells.first()] = {cells.value(1), cells.mid(4).join(u'|'), cells.value(2),
                               cells.value(3).toLongLong(), folder};
    }
    return jobs;
}

/// How the job ended. Most clusters keep accounts, but none has to. What they say of a job that goes on is
/// out of date, since the queue no longer has it.
Result<std::optional<SlurmJob>> askAccounting(const QString& host, const QString& cluster, const QString& id,
                                              const QString& folderName) {
    static const QRegularExpression ended(
        uR"(^(COMPLETED|FAILED|CANCELLED|TIMEOUT|OUT_OF_MEMORY|NODE_FAIL|BOOT_FAIL|DEADLINE|PREEMPTED|REVOKED)\b.*\|)"_s,
        QRegularExpression::MultilineOption);
    return runOn(host,
                 slurmScript(cluster, {u"sacct"_s, u"-nPX"_s, u"-j"_s, id, u"-o"_s, u"State,WorkDir"_s}))
        .map([&folderName](const ScriptOutput& output) -> std::optional<SlurmJob> {
            const QString rows = output.text().value_or(QString());
            const QRegularExpressionMatch match = ended.match(rows);
            if (!match.hasMatch() || !rows.contains(u'/' + folderName + u'\n')) {
                return std::nullopt;
            }
            return SlurmJob{.state = match.captured(1)};
        });
}

} // namespace

bool isSlurmJobId(const QString& id) {
    static const QRegularExpression pattern(uR"(\A[0-9]{1,10}(_[0-9]{1,7})?\z)"_s);
    return id.contains(pattern);
}

QStringList slurmClusterOptions(const QString& cluster) {
    return cluster.isEmpty() ? QStringList() : QStringList{u"--clusters="_s + cluster};
}

Result<std::optional<SlurmJob>> findSlurmJob(const Location& runFolder, const QString& id,
                                             const QString& folderName, const QString& cluster) {
    if (const Result<QString> reachable = shellHostOf(runFolder); !reachable) {
        return failure(reachable.error());
    }
    const QString& host = runFolder.host();
    Queue& queue = queueOf(host, cluster);
    const std::scoped_lock lock(queue.mutex);
    const QString key = id + u' ' + folderName;
    if (const auto gone = queue.gone.find(key);
        gone != queue.gone.end() && (gone->second.end || !gone->second.nextQuestion.hasExpired())) {
        return gone->second.end;
    }
    std::erase_if(queue.interests, [](const auto& interest) { return interest.second.hasExpired(); });
    const bool isNew =
        queue.interests.insert_or_assign(id.section(u'_', 0, 0), QDeadlineTimer(kInterestLife)).second;
    if ((isNew && queue.answer) || queue.answerLapses.hasExpired()) {
        QStringList ids;
        for (const auto& [wanted, lapses] : queue.interests) {
            ids << wanted;
        }
        queue.answer = askQueue(host, cluster, ids);
        queue.answerLapses.setRemainingTime(queue.answer ? kAnswerLife : kFailureLife);
    }
    if (!queue.answer) {
        return failure(queue.answer.error());
    }
    if (const auto job = queue.answer->find(id);
        job != queue.answer->end() && paths::name(job->second.folder) == folderName) {
        return job->second;
    }
    return askAccounting(host, cluster, id, folderName).map([&](const std::optional<SlurmJob>& end) {
        GoneJob& gone = queue.gone[key];
        gone.pause = std::clamp(2 * gone.pause, kAnswerLife, kLongestAccountingPause);
        gone.nextQuestion.setRemainingTime(gone.pause);
        return gone.end = end;
    });
}

void forgetSlurmAnswers(const QString& host) {
    for (Queue* queue : queuesOf(host)) {
        const std::scoped_lock lock(queue->mutex);
        queue->answerLapses = {};
    }
}

} // namespace stepwatch

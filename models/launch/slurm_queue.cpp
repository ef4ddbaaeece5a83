#include "models/launch/slurm_queue.h"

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

using Jobs = std::map<QString, SlurmJob>;

struct Queue {
    /// Held while Slurm is asked.
    std::mutex mutex;
    /// By the id of the job, or of its array.
    std::map<QString, QDeadlineTimer> interests;
    Result<Jobs> answer;
    QDeadlineTimer answerLapses;
    /// Jobs that have left the queue, with what accounting had to say.
    std::map<QString, std::optional<SlurmJob>> gone;
};

Queue& queueOf(const QString& host) {
    static std::mutex mutex;
    static auto* const queues = new std::map<QString, Queue>; // detached threads may outlive main()
    const std::scoped_lock lock(mutex);
    return (*queues)[host];
}

Script slurmScript(const QStringList& command) {
    return Script{u"export SLURM_TIME_FORMAT=%s LC_ALL=C\n"_s}
        .include(u"host/slurm.sh"_s)
        .call(QStringList{u"slurm"_s} + command);
}

Result<Jobs> askQueue(const QString& host, const QStringList& ids) {
    const Result<QString> rows =
        outputOn(host, slurmScript({u"squeue"_s, u"-h"_s, u"-r"_s, u"-t"_s, u"all"_s, u"-j"_s, ids.join(u','),
                                    u"-o"_s, u"@job@%i|%T|%N|%S|%r@in@%Z"_s}));
    if (!rows) {
        return rows.error().contains("Invalid job id"_L1) ? Result<Jobs>()
                                                          : failure(rows.error().simplified());
    }
    Jobs jobs;
    for (const QString& row : rows->split(u"@job@"_s).mid(1)) {
        const QStringList cells = row.section(u"@in@"_s, 0, 0).split(u'|');
        QString folder = row.section(u"@in@"_s, 1);
        folder.chop(1); // the line end
        jobs[cells.first()] = {cells.value(1), cells.mid(4).join(u'|'), cells.value(2),
                               cells.value(3).toLongLong(), folder};
    }
    return jobs;
}

/// Most clusters keep accounts, but none has to.
Result<std::optional<SlurmJob>> askAccounting(const QString& host, const QString& id,
                                              const QString& folderName) {
    return runOn(host, slurmScript({u"sacct"_s, u"-nPX"_s, u"-j"_s, id, u"-o"_s, u"State,WorkDir"_s}))
        .map([&folderName](const ScriptOutput& output) -> std::optional<SlurmJob> {
            const QString row = output.text().value_or(QString()).trimmed();
            if (paths::name(row) != folderName) {
                return std::nullopt;
            }
            return SlurmJob{.state = row.section(u'|', 0, 0).section(u' ', 0, 0)};
        });
}

} // namespace

bool isSlurmJobId(const QString& id) {
    static const QRegularExpression pattern(uR"(\A[0-9]{1,10}(_[0-9]{1,7})?\z)"_s);
    return id.contains(pattern);
}

Result<std::optional<SlurmJob>> findSlurmJob(const QString& host, const QString& id,
                                             const QString& folderName) {
    Queue& queue = queueOf(host);
    const std::scoped_lock lock(queue.mutex);
    const QString key = id + u' ' + folderName;
    if (const auto gone = queue.gone.find(key); gone != queue.gone.end()) {
        return gone->second;
    }
    std::erase_if(queue.interests, [](const auto& interest) { return interest.second.hasExpired(); });
    const bool isNew =
        queue.interests.insert_or_assign(id.section(u'_', 0, 0), QDeadlineTimer(kInterestLife)).second;
    if ((isNew && queue.answer) || queue.answerLapses.hasExpired()) {
        QStringList ids;
        for (const auto& [wanted, lapses] : queue.interests) {
            ids << wanted;
        }
        queue.answer = askQueue(host, ids);
        queue.answerLapses.setRemainingTime(queue.answer ? kAnswerLife : kFailureLife);
    }
    if (!queue.answer) {
        return failure(queue.answer.error());
    }
    if (const auto job = queue.answer->find(id);
        job != queue.answer->end() && paths::name(job->second.folder) == folderName) {
        return job->second;
    }
    return askAccounting(host, id, folderName).map([&](const std::optional<SlurmJob>& job) {
        return queue.gone[key] = job;
    });
}

void forgetSlurmAnswers(const QString& host) {
    Queue& queue = queueOf(host);
    const std::scoped_lock lock(queue.mutex);
    queue.answerLapses = {};
}

} // namespace stepwatch

#include "models/rules/diagnoser.h"

#include "models/base/background.h"
#include "models/rules/rule_runner.h"
#include "models/runs/run_set.h"

#include <QElapsedTimer>

#include <ranges>

namespace stepwatch {

namespace {

using namespace std::chrono_literals;

constexpr auto kSlice = 200ms;
constexpr std::size_t kMostRunsPerSlice = 256;
constexpr auto kShortestRest = 200ms;
constexpr auto kLookAgain = 2s;
constexpr auto kChangeDelay = 100ms;
constexpr qint64 kModestBytesHere = qint64{1} << 30;
constexpr qint64 kModestBytesElsewhere = qint64{8} << 20;

RunState launchedStateOf(const Run& run) {
    return run.launched ? run.launched->status.state : RunState::Unknown;
}

bool isRunning(const Run& run) {
    return launchedStateOf(run) == RunState::Running;
}

bool isSoonExaminedAgain(const RunData& data) {
    constexpr std::size_t kMostPoints = 10'000;
    return data.payloads.empty() && data.documents.isEmpty() && data.pointCount() <= kMostPoints;
}

} // namespace

struct Diagnoser::Job {
    Run run;
    std::shared_ptr<RuleRunner> runner;
    TensorScan::Limits limits;
    /// Absent if the time was up before its turn.
    std::optional<RuleRunner::Outcome> outcome;
    qint64 durationMs = 0;
};

Diagnoser::Diagnoser(const RunCatalog& catalog, const RunSet& runs, QObject* parent)
    : QObject(parent), m_catalog(catalog), m_runs(runs) {
    m_dispatchTimer.setSingleShot(true);
    connect(&m_dispatchTimer, &QTimer::timeout, this, &Diagnoser::dispatch);
    connect(&catalog, &RunCatalog::changed, this, [this] {
        if (m_catalog.grownRuns() == nullptr) {
            lookAtAllRuns();
        }
    });
    connect(&runs, &RunSet::settled, this, &Diagnoser::lookAtAllRuns);
    connect(&runs, &RunSet::changed, this, &Diagnoser::noteChangedRuns);
    lookAtAllRuns();
}

Diagnoser::~Diagnoser() {
    for (auto& [id, record] : m_records) {
        record.stop.request_stop();
    }
}

void Diagnoser::setSettings(const RuleSettings& settings) {
    m_settings = settings;
    for (auto& [id, record] : m_records) {
        record.isDue = true;
        record.diagnosis.findings.clear(); // no run must be stopped for a finding of other thresholds
    }
    lookAtAllRuns();
    m_changeTimer.start(kChangeDelay);
}

void Diagnoser::setReading(const QString& runId, Reading reading) {
    RunRecord& record = m_records[runId];
    record.reading = reading;
    record.isDue = true;
    std::exchange(record.stop, {}).request_stop();
    lookAtAllRuns();
}

void Diagnoser::setViewed(const QString& runId) {
    if (std::exchange(m_viewed, runId) != runId && !runId.isEmpty()) {
        m_records[runId].isDue = true;
        lookAtAllRuns();
    }
}

const Diagnosis& Diagnoser::of(const QString& runId) const {
    static const Diagnosis kNone;
    const auto record = m_records.find(runId);
    return record == m_records.end() ? kNone : record->second.diagnosis;
}

const Diagnosis& Diagnoser::ofRow(int row) const {
    const QString& id = m_runs.rows()[row].run.id;
    m_diagnosesByRow.resize(m_runs.rows().size());
    const Diagnosis*& known = m_diagnosesByRow[row];
    if (known == nullptr) {
        const auto record = m_records.find(id);
        known = record == m_records.end() ? nullptr : &record->second.diagnosis;
    }
    return known != nullptr ? *known : of(id);
}

bool Diagnoser::hasCaughtUp(const QString& runId) const {
    const auto record = m_records.find(runId);
    return record != m_records.end() && record->second.hasCaughtUp;
}

bool Diagnoser::awaitsNewState(const ListedRun& listed) const {
    const auto record = m_records.find(listed.run.id);
    return isWanted(listed) &&
           (record == m_records.end() || record->second.judgedState != launchedStateOf(listed.run));
}

bool Diagnoser::isSettled() const {
    return m_busyQueues.empty() && !m_changeTimer.isActive() &&
           std::ranges::none_of(m_runs.rows(), [this](const ListedRun& listed) { return isDue(listed); });
}

bool Diagnoser::isWanted(const ListedRun& listed) const {
    // One that has just ended gets a last look.
    const auto record = m_records.find(listed.run.id);
    return listed.isChecked() || isRunning(listed.run) ||
           (record != m_records.end() && record->second.judgedState == RunState::Running);
}

bool Diagnoser::isDue(const ListedRun& listed) const {
    const auto found = m_records.find(listed.run.id);
    if (found == m_records.end() || !isWanted(listed)) {
        return isWanted(listed);
    }
    const RunRecord& record = found->second;
    return record.isDue || record.data != listed.run.data ||
           record.givenState != launchedStateOf(listed.run) || record.nextLook.hasExpired();
}

void Diagnoser::lookAtAllRuns() {
    m_restless.reset();
    m_dispatchTimer.start(0);
}

void Diagnoser::noteChangedRuns() {
    const std::vector<int>* grown = m_runs.grownRows();
    if (grown == nullptr) {
        forgetVanished();
        lookAtAllRuns();
    } else if (m_restless) {
        m_restless->insert(grown->begin(), grown->end());
        m_dispatchTimer.start(0);
    }
}

void Diagnoser::forgetVanished() {
    m_diagnosesByRow.clear();
    for (auto record = m_records.begin(); record != m_records.end();) {
        if (m_runs.find(record->first) != nullptr) {
            ++record;
        } else {
            record->second.stop.request_stop();
            record = m_records.erase(record);
        }
    }
}

std::map<Diagnoser::Queue, Diagnoser::Waiting> Diagnoser::dueRuns(QDeadlineTimer& wakeAt) {
    std::map<Queue, Waiting> waiting;
    const bool isLoading = m_catalog.isLoading() || !m_runs.isSettled();
    if (!m_restless) {
        const auto all = std::views::iota(0, m_runs.size());
        m_restless.emplace(all.begin(), all.end());
    }
    // Runs that have had no turn come first, so a queue with enough of those need not be looked through.
    std::map<Queue, std::size_t> newcomers;
    for (auto next = m_restless->begin(); next != m_restless->end();) {
        const auto row = next++;
        const ListedRun& listed = m_runs.rows()[*row];
        const Run& run = listed.run;
        const bool isViewed = run.id == m_viewed;
        if (isLoading && !isViewed && !run.launched) {
            continue;
        }
        const Queue queue(run.root, isRunning(run));
        if (m_busyQueues.contains(queue) || (newcomers[queue] >= kMostRunsPerSlice && !isViewed)) {
            continue;
        }
        if (!isWanted(listed)) {
            m_restless->erase(row);
            continue;
        }
        const RunRecord& record = m_records[run.id];
        if (!isDue(listed)) {
            wakeAt = std::min(wakeAt, record.nextLook);
            if (record.nextLook.isForever()) {
                m_restless->erase(row);
            }
        } else if (!record.isDue && !record.restsUntil.hasExpired()) {
            wakeAt = std::min(wakeAt, record.restsUntil);
        } else {
            // The viewed run comes first, unless it has just had a turn.
            waiting[queue].emplace(isViewed && record.turn != m_turns ? -1 : record.turn, &listed);
            newcomers[queue] += record.turn == 0 ? 1 : 0;
        }
    }
    return waiting;
}

void Diagnoser::dispatch() {
    QDeadlineTimer wakeAt = QDeadlineTimer::Forever;
    for (const auto& [queue, byTurn] : dueRuns(wakeAt)) {
        std::vector<Job> jobs;
        for (auto next = byTurn.begin(); next != byTurn.end() && jobs.size() < kMostRunsPerSlice; ++next) {
            jobs.push_back(prepare(*next->second));
        }
        examine(queue, jobs);
    }
    if (!wakeAt.isForever()) {
        m_dispatchTimer.start(static_cast<int>(wakeAt.remainingTime()) + 1);
    }
}

qint64 Diagnoser::mostUnreadBytes(const ListedRun& listed, const RunRecord& record) const {
    const bool isHere = !listed.run.source->traits().isCostly;
    const bool isGuarded = isRunning(listed.run) && m_settings.stopsOnAny();
    switch (record.reading.value_or(isHere && (listed.run.id == m_viewed || isGuarded) ? Reading::All
                                                                                       : m_usualReading)) {
    case Reading::Modest:
        return isHere ? kModestBytesHere : kModestBytesElsewhere;
    case Reading::All:
        return std::numeric_limits<qint64>::max();
    case Reading::None:
        break;
    }
    return 0;
}

Diagnoser::Job Diagnoser::prepare(const ListedRun& listed) {
    RunRecord& record = m_records[listed.run.id];
    if (!record.runner) {
        record.runner = std::make_shared<RuleRunner>();
    }
    record.data = listed.run.data;
    record.givenState = launchedStateOf(listed.run);
    record.isDue = false;
    return {listed.run,
            record.runner,
            {mostUnreadBytes(listed, record), listed.run.id == m_viewed, {}, record.stop.get_token()}};
}

void Diagnoser::examine(const Queue& queue, const std::vector<Job>& planned) {
    m_busyQueues.insert(queue);
    const auto work = [planned, settings = m_settings] {
        std::vector<Job> jobs = planned;
        const QDeadlineTimer deadline(kSlice);
        for (auto job = jobs.begin(); job != jobs.end() && !deadline.hasExpired(); ++job) {
            QElapsedTimer timer;
            timer.start();
            job->limits.deadline = deadline;
            job->outcome = job->runner->advance(job->run, settings, job->limits);
            job->durationMs = timer.elapsed();
        }
        return jobs;
    };
    runInBackground(this, work,
                    [this, queue, settings = m_settings,
                     isLoaded = !m_catalog.isLoading() && m_runs.isSettled()](const std::vector<Job>& jobs) {
                        m_busyQueues.erase(queue);
                        m_dispatchTimer.start(0);
                        for (const Job& job : settings == m_settings ? jobs : std::vector<Job>()) {
                            take(job, isLoaded);
                        }
                    });
}

void Diagnoser::take(const Job& job, bool isLoaded) {
    const auto found = m_records.find(job.run.id);
    if (found == m_records.end() || found->second.runner != job.runner) {
        return;
    }
    RunRecord& record = found->second;
    record.isDue |= !job.outcome || job.outcome->hasMore;
    if (!job.outcome) {
        return;
    }
    const Diagnosis& diagnosis = job.outcome->diagnosis;
    const bool hasOtherState =
        std::exchange(record.judgedState, launchedStateOf(job.run)) != launchedStateOf(job.run);
    if (!m_changeTimer.isActive() &&
        (diagnosis != record.diagnosis || !record.hasCaughtUp || hasOtherState)) {
        m_changeTimer.start(kChangeDelay);
    }
    const bool isFirstLook = !record.hasCaughtUp;
    record.diagnosis = diagnosis;
    m_usualNeeds = record.diagnosis.needs = diagnosis.needs == m_usualNeeds ? m_usualNeeds : diagnosis.needs;
    record.turn = ++m_turns;
    record.hasCaughtUp |= !job.outcome->hasMore && isLoaded;
    // A run that writes without pause costs a fifth of a core at most.
    record.restsUntil.setRemainingTime(std::clamp<qint64>(4 * job.durationMs, kShortestRest.count(), 2000));
    const bool waits = isRunning(job.run) || !record.hasCaughtUp ||
                       (diagnosis.tensors->isHeld && job.run.source->traits().isCostly);
    record.nextLook = waits ? QDeadlineTimer(kLookAgain) : QDeadlineTimer(QDeadlineTimer::Forever);
    // Most runs never change again, and the rules' memory of a small one is larger than the run.
    if (isFirstLook && !waits && (!job.run.launched || !job.run.launched->status.mayGoOn()) &&
        isSoonExaminedAgain(*job.run.data)) {
        record.runner.reset();
    }
}

} // namespace stepwatch

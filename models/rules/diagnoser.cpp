#include "models/rules/diagnoser.h"

#include "models/base/background.h"
#include "models/rules/examination.h"
#include "models/runs/run_list_model.h"

#include <QElapsedTimer>

namespace stepwatch {

namespace {

using namespace std::chrono_literals;

constexpr auto kSlice = 200ms;
constexpr std::size_t kMostRunsPerSlice = 256;
constexpr auto kShortestRest = 200ms;
constexpr auto kLookAgain = 2s;
constexpr qint64 kModestBytesHere = qint64{1} << 30;
constexpr qint64 kModestBytesElsewhere = qint64{8} << 20;

bool isRunning(const Run& run) {
    return run.launched && run.launched->status.state == RunState::Running;
}

/// A long reading of an old run must not delay the verdict on one that is going on.
QString laneOf(const Run& run) {
    return run.root + (isRunning(run) ? u'\n' : u' ');
}

} // namespace

struct Diagnoser::Visit {
    Run run;
    std::shared_ptr<Examination> examination;
    TensorScan::Limits limits;
    /// Absent if the time was up before its turn.
    std::optional<Examination::Outcome> outcome;
    qint64 durationMs = 0;
};

Diagnoser::Diagnoser(const RunCatalog& catalog, const RunListModel& runs, QObject* parent)
    : QObject(parent), m_catalog(catalog), m_runs(runs) {
    m_dispatchTimer.setSingleShot(true);
    m_changeTimer.setSingleShot(true);
    m_changeTimer.setInterval(100ms);
    connect(&m_dispatchTimer, &QTimer::timeout, this, &Diagnoser::dispatch);
    connect(&m_changeTimer, &QTimer::timeout, this, &Diagnoser::changed);
    const auto soon = [this] { m_dispatchTimer.start(0); };
    connect(&catalog, &RunCatalog::changed, this, soon);
    connect(&runs, &RunListModel::checkedRunsChanged, this, soon);
    connect(&runs, &RunListModel::refreshed, this, &Diagnoser::forgetVanished);
    soon();
}

Diagnoser::~Diagnoser() {
    for (auto& [path, patient] : m_patients) {
        patient.stop.request_stop();
    }
}

void Diagnoser::setSettings(const RuleSettings& settings) {
    m_settings = settings;
    for (auto& [path, patient] : m_patients) {
        patient.isDue = true;
        patient.diagnosis.findings.clear(); // no run must be stopped for a finding of other thresholds
    }
    m_dispatchTimer.start(0);
    m_changeTimer.start();
}

void Diagnoser::setReading(const QString& runId, Reading reading) {
    Patient& patient = m_patients[runId];
    patient.reading = reading;
    patient.isDue = true;
    std::exchange(patient.stop, {}).request_stop();
    m_dispatchTimer.start(0);
}

void Diagnoser::setViewed(const QString& runId) {
    if (std::exchange(m_viewed, runId) != runId && !runId.isEmpty()) {
        m_patients[runId].isDue = true;
        m_dispatchTimer.start(0);
    }
}

const Diagnosis& Diagnoser::of(const QString& runId) const {
    static const Diagnosis kNone;
    const auto patient = m_patients.find(runId);
    return patient == m_patients.end() ? kNone : patient->second.diagnosis;
}

bool Diagnoser::hasCaughtUp(const QString& runId) const {
    const auto patient = m_patients.find(runId);
    return patient != m_patients.end() && patient->second.hasCaughtUp;
}

bool Diagnoser::isSettled() const {
    return m_busyLanes.isEmpty() && !m_changeTimer.isActive() &&
           std::ranges::none_of(m_runs.rows(), [this](const ListedRun& listed) { return isDue(listed); });
}

bool Diagnoser::isWanted(const ListedRun& listed) const {
    // One that has just ended gets a last look.
    const auto patient = m_patients.find(listed.run.id);
    return listed.isChecked() || isRunning(listed.run) ||
           (patient != m_patients.end() && patient->second.wasRunning);
}

bool Diagnoser::isDue(const ListedRun& listed) const {
    const auto found = m_patients.find(listed.run.id);
    if (found == m_patients.end() || !isWanted(listed)) {
        return isWanted(listed);
    }
    const Patient& patient = found->second;
    return patient.isDue || patient.data != listed.run.data || patient.wasRunning != isRunning(listed.run) ||
           patient.nextLook.hasExpired();
}

void Diagnoser::forgetVanished() {
    QSet<QString> listed;
    for (const ListedRun& row : m_runs.rows()) {
        listed.insert(row.run.id);
    }
    for (auto patient = m_patients.begin(); patient != m_patients.end();) {
        if (listed.contains(patient->first)) {
            ++patient;
        } else {
            patient->second.stop.request_stop();
            patient = m_patients.erase(patient);
        }
    }
}

void Diagnoser::dispatch() {
    // By lane and then by turn. The viewed run comes first, unless it has just had one.
    std::map<QString, std::multimap<qint64, const ListedRun*>> waiting;
    QDeadlineTimer wakeAt = QDeadlineTimer::Forever;
    const bool isLoading = m_catalog.isLoading();
    for (const ListedRun& listed : m_runs.rows()) {
        const Run& run = listed.run;
        const bool isViewed = run.id == m_viewed;
        if (m_busyLanes.contains(laneOf(run)) || !isWanted(listed) ||
            (isLoading && !isViewed && !run.launched)) {
            continue;
        }
        const Patient& patient = m_patients[run.id];
        if (!isDue(listed)) {
            wakeAt = std::min(wakeAt, patient.nextLook);
        } else if (!patient.isDue && !patient.restsUntil.hasExpired()) {
            wakeAt = std::min(wakeAt, patient.restsUntil);
        } else {
            waiting[laneOf(run)].emplace(isViewed && patient.turn != m_turns ? -1 : patient.turn, &listed);
        }
    }
    for (const auto& [lane, byTurn] : waiting) {
        std::vector<Visit> visits;
        for (auto next = byTurn.begin(); next != byTurn.end() && visits.size() < kMostRunsPerSlice; ++next) {
            visits.push_back(prepare(*next->second));
        }
        examine(lane, visits);
    }
    if (!wakeAt.isForever()) {
        m_dispatchTimer.start(static_cast<int>(wakeAt.remainingTime()) + 1);
    }
}

qint64 Diagnoser::mostUnreadBytes(const ListedRun& listed, const Patient& patient) const {
    const bool isHere = !listed.run.source->traits().isCostly;
    const bool isGuarded = isRunning(listed.run) && m_settings.stopsOnAny();
    switch (patient.reading.value_or(isHere && (listed.run.id == m_viewed || isGuarded) ? Reading::All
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

Diagnoser::Visit Diagnoser::prepare(const ListedRun& listed) {
    Patient& patient = m_patients[listed.run.id];
    if (!patient.examination) {
        patient.examination = std::make_shared<Examination>();
    }
    patient.data = listed.run.data;
    patient.wasRunning = isRunning(listed.run);
    patient.isDue = false;
    return {listed.run,
            patient.examination,
            {mostUnreadBytes(listed, patient), listed.run.id == m_viewed, {}, patient.stop.get_token()}};
}

void Diagnoser::examine(const QString& lane, const std::vector<Visit>& planned) {
    m_busyLanes.insert(lane);
    const auto work = [planned, settings = m_settings] {
        std::vector<Visit> visits = planned;
        const QDeadlineTimer deadline(kSlice);
        for (auto visit = visits.begin(); visit != visits.end() && !deadline.hasExpired(); ++visit) {
            QElapsedTimer timer;
            timer.start();
            visit->limits.deadline = deadline;
            visit->outcome = visit->examination->advance(visit->run, settings, visit->limits);
            visit->durationMs = timer.elapsed();
        }
        return visits;
    };
    runInBackground(this, work,
                    [this, lane, settings = m_settings,
                     isLoaded = !m_catalog.isLoading()](const std::vector<Visit>& visits) {
                        m_busyLanes.remove(lane);
                        m_dispatchTimer.start(0);
                        for (const Visit& visit : settings == m_settings ? visits : std::vector<Visit>()) {
                            take(visit, isLoaded);
                        }
                    });
}

void Diagnoser::take(const Visit& visit, bool isLoaded) {
    const auto found = m_patients.find(visit.run.id);
    if (found == m_patients.end() || found->second.examination != visit.examination) {
        return;
    }
    Patient& patient = found->second;
    patient.isDue |= !visit.outcome || visit.outcome->hasMore;
    if (!visit.outcome) {
        return;
    }
    const Diagnosis& diagnosis = visit.outcome->diagnosis;
    if (!m_changeTimer.isActive() && (diagnosis != patient.diagnosis || !patient.hasCaughtUp)) {
        m_changeTimer.start();
    }
    patient.diagnosis = diagnosis;
    patient.turn = ++m_turns;
    patient.hasCaughtUp |= !visit.outcome->hasMore && isLoaded;
    // A run that writes without pause costs a fifth of a core at most.
    patient.restsUntil.setRemainingTime(
        std::clamp<qint64>(4 * visit.durationMs, kShortestRest.count(), 2000));
    const bool waits = patient.wasRunning || !patient.hasCaughtUp ||
                       (diagnosis.tensors->isHeld && visit.run.source->traits().isCostly);
    patient.nextLook = waits ? QDeadlineTimer(kLookAgain) : QDeadlineTimer(QDeadlineTimer::Forever);
}

} // namespace stepwatch

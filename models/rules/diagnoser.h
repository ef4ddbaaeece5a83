#pragma once

#include "models/base/turn_timer.h"
#include "models/launch/run_status.h"
#include "models/rules/diagnosis.h"
#include "models/rules/rule_settings.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <map>
#include <set>
#include <stop_token>
#include <unordered_map>

namespace stepwatch {

class RuleRunner;
class RunCatalog;
class RunSet;
struct ListedRun;

/// Keeps a diagnosis of each run that is checked, or launched and still going. Lives on the main thread and
/// never blocks it. Each root has its own workers, so a hung mount holds up no other.
class Diagnoser : public QObject {
    Q_OBJECT

public:
    /// How much of a run's tensors is read.
    enum class Reading {
        Modest, ///< unless a lot of them is unread
        All,
        None,
    };

    Diagnoser(const RunCatalog& catalog, const RunSet& runs, QObject* parent = nullptr);
    ~Diagnoser() override;

    void setSettings(const RuleSettings& settings);
    const RuleSettings& settings() const { return m_settings; }

    /// For every run for which nothing else is set.
    void setUsualReading(Reading reading) { m_usualReading = reading; }
    void setReading(const QString& runId, Reading reading);
    /// Someone looks at this run's tensors, so it comes first and gets their details. On this machine, all
    /// are read. Empty for none.
    void setViewed(const QString& runId);

    /// Empty for a run that the rules have not seen. It lasts until `changed`.
    const Diagnosis& of(const QString& runId) const;
    /// The same by its row in the set, which is quicker for going through thousands.
    const Diagnosis& ofRow(int row) const;
    /// Whether its diagnosis has ever caught up with its data.
    bool hasCaughtUp(const QString& runId) const;
    /// Whether the run is in another state than its diagnosis knows of, and will be examined again.
    bool awaitsNewState(const ListedRun& listed) const;
    /// Whether all diagnoses have caught up, just now.
    bool isSettled() const;

signals:
    /// A few times a second at most.
    void changed();

private:
    struct RunRecord {
        std::shared_ptr<RuleRunner> runner;
        Diagnosis diagnosis;
        /// What the rules were last given.
        std::shared_ptr<const RunData> data;
        std::optional<Reading> reading;
        std::stop_source stop;
        QDeadlineTimer restsUntil;
        /// For a rule that counts time, and for a link that may come back.
        QDeadlineTimer nextLook = QDeadlineTimer::Forever;
        qint64 turn = 0;
        /// When the rules were last given the run, and when they last gave an answer.
        RunState givenState = RunState::Unknown;
        RunState judgedState = RunState::Unknown;
        bool isDue = true;
        bool hasCaughtUp = false;
    };

    struct Job;
    /// A root, and whether its runs are going: a long reading of an old run must not delay their findings.
    using Queue = std::pair<QString, bool>;

    void noteChangedRuns();
    void forgetVanished();
    void lookAtAllRuns();
    bool isWanted(const ListedRun& listed) const;
    bool isDue(const ListedRun& listed) const;
    void dispatch();
    /// The runs of a queue that are due, by their turns.
    using Waiting = std::multimap<qint64, const ListedRun*>;
    std::map<Queue, Waiting> dueRuns(QDeadlineTimer& wakeAt);
    Job prepare(const ListedRun& listed);
    void examine(const Queue& queue, const std::vector<Job>& planned);
    void take(const Job& job, bool isLoaded);
    qint64 mostUnreadBytes(const ListedRun& listed, const RunRecord& record) const;

    const RunCatalog& m_catalog;
    const RunSet& m_runs;
    RuleSettings m_settings;
    Reading m_usualReading = Reading::Modest;
    QString m_viewed;
    std::unordered_map<QString, RunRecord> m_records;
    /// Null where the record has not been looked up.
    mutable std::vector<const Diagnosis*> m_diagnosesByRow;
    /// The rows that may be due, now or later. Nothing if any may be.
    std::optional<std::set<int>> m_restless;
    /// The last that were taken. Most runs lack the same data.
    QList<Need> m_usualNeeds;
    std::set<Queue> m_busyQueues;
    qint64 m_turns = 0;
    QTimer m_dispatchTimer;
    TurnTimer m_changeTimer{[this] { emit changed(); }};
};

} // namespace stepwatch

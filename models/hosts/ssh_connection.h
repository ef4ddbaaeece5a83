#pragma once

#include "models/hosts/link.h"
#include "models/hosts/script.h"

#include <QDeadlineTimer>

#include <memory>
#include <mutex>
#include <semaphore>
#include <vector>

namespace stepwatch {

/// The one login to a host, made with the system's `ssh`. A shell at its far end answers batches of requests,
/// and each script gets a further channel of the same connection. Any thread may call anything; all calls
/// block except `link`, `retryNow` and `roundTrips`. Every failure has the code `Unreachable`.
class SshConnection {
public:
    enum class Attempt {
        Now,   ///< unless one has failed this very moment
        IfDue, ///< after a pause that grows with each failure, and never after a refused login
    };

    struct Answer {
        QByteArray bytes;
        bool isError = false;
    };

    /// It lasts until the program ends, so that a password is asked for once.
    static SshConnection& to(const QString& host);
    /// Has ssh put its questions to `program`, which gets `kAskingVariable`. Otherwise ssh asks on the
    /// terminal.
    static void askThrough(const QString& program);
    /// Ends all connections. They can be opened again.
    static void closeAll();

    static constexpr const char* kAskingVariable = "STEPWATCH_ASKS_FOR";
    /// The asking program says this on stderr when the user declines.
    static constexpr const char* kCancelled = "stepwatch: login cancelled";

    Result<> open(Attempt attempt);
    /// The same for something that the user has asked for. It first tries whether the link still stands.
    Result<> reach();
    /// Makes the next attempt due, and gives up a connection that has stalled.
    void retryNow();
    Link link() const;
    /// Empty before the first login.
    QString home() const;

    /// One round trip. Each request is a line that calls a function of `host/agent.sh`. Fails while the link
    /// is down.
    Result<std::vector<Answer>> exchange(const QByteArrayList& requests);
    qint64 roundTrips() const { return m_roundTrips; }
    /// Logs in if need be.
    Result<ScriptOutput> run(const Script& script);

private:
    /// sshd allows ten channels, and the agent has one.
    static constexpr int kMostScripts = 6;

    explicit SshConnection(const QString& host);

    Result<> logIn();
    QStringList sshCommand(const QStringList& options, const QString& controlPath = {}) const;
    /// The socket of a master connection that the user has open. Empty if there is none.
    QString usersControlPath() const;
    /// Returns the error for `link`.
    QString drop(const QString& errors, bool waitsForUser = false);

    const QString m_host;
    const QByteArray m_mark = randomMark();
    /// Held for a login or a round trip.
    std::mutex m_agentMutex;
    std::counting_semaphore<kMostScripts> m_scriptPlaces{kMostScripts};
    std::atomic<qint64> m_roundTrips = 0;

    /// Guards the rest, and is never held for long.
    mutable std::mutex m_mutex;
    std::shared_ptr<ChildProcess> m_agent;
    /// Empty while the user's own master connection carries us.
    QString m_socketFolder;
    QString m_controlPath;
    Link m_link;
    QString m_home;
    QDeadlineTimer m_nextAttempt;
    QDeadlineTimer m_failureLapses;
    std::chrono::milliseconds m_pause{0};
};

/// Empty if `host` can safely be given to ssh.
QString hostNameError(const QString& host);

} // namespace stepwatch

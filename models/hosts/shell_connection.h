#pragma once

#include "models/hosts/link.h"
#include "models/hosts/script.h"
#include "models/hosts/shell_route.h"

#include <QDeadlineTimer>

#include <memory>
#include <mutex>
#include <semaphore>
#include <vector>

namespace stepwatch {

/// The one login to a host, made by its ShellRoute. A shell at its far end answers batches of requests,
/// and each script gets a further channel of the same connection. Any thread may call anything; all calls
/// block except `link`, `retryNow` and `roundTrips`. Every failure has the code `Unreachable`.
class ShellConnection {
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
    static ShellConnection& to(const QString& host);
    /// Ends all connections. They can be opened again.
    static void closeAll();

    Result<> open(Attempt attempt);
    /// The same for something that the user has asked for. It first tries whether the link still stands.
    Result<> reach();
    /// Makes the next attempt due, and gives up a connection that has stalled.
    void retryNow();
    /// So that the next call logs in afresh.
    void close();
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

    explicit ShellConnection(const QString& host);

    Result<> logIn();
    /// Returns the error for `link`.
    QString drop(const QString& cause, bool waitsForUser = false);

    const QString m_host;
    const std::unique_ptr<ShellRoute> m_route;
    const QByteArray m_mark = randomMark();
    /// Held for a login or a round trip.
    std::mutex m_agentMutex;
    std::counting_semaphore<kMostScripts> m_scriptPlaces{kMostScripts};
    std::atomic<qint64> m_roundTrips = 0;

    /// Guards the rest, and is never held for long.
    mutable std::mutex m_mutex;
    std::shared_ptr<ChildProcess> m_agent;
    Link m_link;
    QString m_home;
    QDeadlineTimer m_nextAttempt;
    QDeadlineTimer m_failureLapses;
    std::chrono::milliseconds m_pause{0};
};

} // namespace stepwatch

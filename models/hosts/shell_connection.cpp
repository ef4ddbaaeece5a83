#include "models/hosts/shell_connection.h"

#include "models/base/tr.h"
#include "models/platform/file_names.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QScopeGuard>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

/// The route notices a dead link itself. This is for a user who has walked away, or a file system that hangs.
constexpr std::chrono::milliseconds kPatience = 10min;
constexpr std::chrono::milliseconds kShortestPause = 500ms;
constexpr std::chrono::milliseconds kLongestPause = 15s;
/// So that an action on many runs tries a login once, and not once for each.
constexpr std::chrono::milliseconds kFailureLife = 1s;
constexpr qsizetype kStatusDigits = 3;

struct Registry {
    std::mutex mutex;
    std::map<QString, std::unique_ptr<ShellConnection>> connections;
};

/// Never destroyed, since detached threads may outlive main().
Registry& registry() {
    static auto* const instance = [] {
        qAddPostRoutine(&ShellConnection::closeAll);
        return new Registry;
    }();
    return *instance;
}

Failure unreachable(const QString& message) {
    return failure(message, Error::Code::Unreachable);
}

} // namespace

ShellConnection::ShellConnection(const QString& host)
    : m_host(host), m_route(routeTo(host)), m_link{.host = host} {}

ShellConnection& ShellConnection::to(const QString& host) {
    const std::scoped_lock lock(registry().mutex);
    std::unique_ptr<ShellConnection>& connection = registry().connections[host];
    if (!connection) {
        connection = std::unique_ptr<ShellConnection>(new ShellConnection(host));
    }
    return *connection;
}

void ShellConnection::closeAll() {
    const std::scoped_lock lock(registry().mutex);
    for (const auto& [host, connection] : registry().connections) {
        const std::scoped_lock own(connection->m_mutex);
        if (const auto agent = std::exchange(connection->m_agent, nullptr)) {
            agent->kill();
        }
        connection->m_route->release();
        connection->m_link = {.host = host, .generation = connection->m_link.generation};
        connection->m_nextAttempt = QDeadlineTimer(kShortestPause);
    }
}

Result<> ShellConnection::open(Attempt attempt) {
    const auto verdict = [&]() -> std::optional<Result<>> {
        const std::scoped_lock lock(m_mutex);
        if (m_link.isUp()) {
            return Result<>();
        }
        if (m_link.state == Link::State::Down &&
            !(attempt == Attempt::Now ? m_failureLapses : m_nextAttempt).hasExpired()) {
            return unreachable(m_link.error);
        }
        return std::nullopt;
    };
    if (const std::optional<Result<>> known = verdict()) {
        return *known;
    }
    const std::scoped_lock lock(m_agentMutex);
    const std::optional<Result<>> known = verdict();
    return known ? *known : logIn();
}

Result<> ShellConnection::reach() {
    // An idle link that has died shows only when it is used.
    std::ignore = exchange({"answer"});
    return open(Attempt::Now);
}

void ShellConnection::retryNow() {
    const std::scoped_lock lock(m_mutex);
    m_nextAttempt = m_failureLapses = {};
    m_link.waitsForUser = false;
    if (m_agent && m_link.isStalled()) {
        m_agent->kill();
    }
}

void ShellConnection::close() {
    const std::scoped_lock turn(m_agentMutex);
    const std::scoped_lock lock(m_mutex);
    m_agent.reset();
    m_route->release();
    m_link = {.host = m_host, .generation = m_link.generation};
}

Link ShellConnection::link() const {
    const std::scoped_lock lock(m_mutex);
    return m_link;
}

QString ShellConnection::home() const {
    const std::scoped_lock lock(m_mutex);
    return m_home;
}

Result<> ShellConnection::logIn() {
    const Result<ShellRoute::Login> login = m_route->prepareLogin();
    if (!login) {
        return unreachable(drop(login.error().message, login.error().code != Error::Code::Unreachable));
    }
    auto started = ChildProcess::start(login->command, login->session, login->environment);
    const std::shared_ptr<ChildProcess> agent = started ? std::move(*started) : nullptr;
    {
        const std::scoped_lock lock(m_mutex);
        m_agent = agent;
    }
    if (!agent) {
        return unreachable(drop(sentenceOf(started.error().message)));
    }
    QByteArray& output = agent->output();
    const QByteArray greeting =
        "mark=" + m_mark + '\n' + bundledText(u"host/agent.sh"_s).toUtf8() + "greet\n";
    if (!agent->exchange(greeting, [&] { return output.count(m_mark) == 2; }, kPatience)) {
        agent->finish();
        if (m_route->hasOtherWay(agent->errors())) {
            return logIn();
        }
        return unreachable(drop(m_route->causeOf(agent->errors()), m_route->wasRefused(agent->errors())));
    }
    const qsizetype begin = output.indexOf(m_mark) + m_mark.size();
    const QByteArray home = output.mid(begin, output.lastIndexOf(m_mark) - begin);
    output.clear();
    qInfo("Connected to %s", qUtf8Printable(m_host));
    const std::scoped_lock lock(m_mutex);
    m_home = decodeFileName(home);
    m_pause = {};
    m_link = {.host = m_host,
              .state = Link::State::Up,
              .lastContactMs = QDateTime::currentMSecsSinceEpoch(),
              .generation = m_link.generation + 1};
    return {};
}

QString ShellConnection::drop(const QString& cause, bool waitsForUser) {
    const std::scoped_lock lock(m_mutex);
    m_agent.reset();
    m_route->release();
    const bool wasUp = m_link.isUp();
    m_link.state = Link::State::Down;
    m_link.error = (wasUp ? Tr::tr("The connection to %1 was lost. %2") : Tr::tr("Cannot connect to %1. %2"))
                       .arg(m_host, cause);
    m_link.silentSinceMs = 0;
    m_failureLapses.setRemainingTime(wasUp ? 0ms : kFailureLife);
    m_link.waitsForUser = waitsForUser;
    m_pause = std::clamp(2 * m_pause, kShortestPause, kLongestPause);
    m_nextAttempt = m_link.waitsForUser ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(m_pause);
    qInfo("%s", qUtf8Printable(m_link.error));
    return m_link.error;
}

Result<std::vector<ShellConnection::Answer>> ShellConnection::exchange(const QByteArrayList& requests) {
    // Asked first, since a login holds the lock for as long as the user takes.
    if (const Link now = link(); !now.isUp() || requests.isEmpty()) {
        return now.isUp() ? Result<std::vector<Answer>>() : unreachable(now.error);
    }
    const std::scoped_lock turn(m_agentMutex);
    const auto agent = [this] {
        const std::scoped_lock lock(m_mutex);
        return m_agent;
    }();
    if (!agent) {
        return unreachable(link().error);
    }
    ++m_roundTrips;
    std::vector<Answer> answers;
    QByteArray& output = agent->output();
    qsizetype searched = 0;
    const auto noteLife = [this] {
        const std::scoped_lock lock(m_mutex);
        m_link.silentSinceMs = QDateTime::currentMSecsSinceEpoch();
    };
    noteLife();
    const auto takeAnswers = [&] {
        noteLife();
        qsizetype begin = 0;
        for (qsizetype end = output.indexOf(m_mark, searched);
             end >= 0 && end + m_mark.size() + kStatusDigits <= output.size();
             end = output.indexOf(m_mark, begin)) {
            answers.push_back(
                {output.mid(begin, end - begin), output.mid(end + m_mark.size(), kStatusDigits) != "000"});
            begin = end + m_mark.size() + kStatusDigits;
        }
        output.remove(0, begin);
        searched = std::max<qsizetype>(output.size() - m_mark.size() - kStatusDigits, 0);
        return std::ssize(answers) >= requests.size();
    };
    if (!agent->exchange(requests.join('\n') + '\n', takeAnswers, kPatience)) {
        agent->finish();
        return unreachable(drop(m_route->causeOf(agent->errors().section(u'\n', -1))));
    }
    const std::scoped_lock lock(m_mutex);
    m_link.lastContactMs = QDateTime::currentMSecsSinceEpoch();
    m_link.silentSinceMs = 0;
    return answers;
}

Result<ScriptOutput> ShellConnection::run(const Script& script) {
    if (const Result<> opened = reach(); !opened) {
        return failure(opened.error());
    }
    m_scriptPlaces.acquire();
    const auto release = qScopeGuard([this] { m_scriptPlaces.release(); });
    return ChildProcess::start(m_route->scriptCommand(), ChildProcess::Session::Own)
        .and_then([&script](const auto& shell) { return runInShell(*shell, script); })
        .map_error([this](const Error& error) {
            return Error{
                Tr::tr("The connection to %1 was lost. %2").arg(m_host, m_route->causeOf(error.message)),
                Error::Code::Unreachable};
        });
}

} // namespace stepwatch

#include "models/hosts/ssh_connection.h"

#include "models/base/tr.h"
#include "models/hosts/ssh_config.h"
#include "models/platform/child_process.h"
#include "models/platform/file_names.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

/// ssh notices a dead link itself. This is for a user who has walked away, or a file system that hangs.
constexpr std::chrono::milliseconds kPatience = 10min;
constexpr std::chrono::milliseconds kShortestPause = 500ms;
constexpr std::chrono::milliseconds kLongestPause = 15s;
/// So that an action on many runs tries a login once, and not once for each.
constexpr std::chrono::milliseconds kFailureLife = 1s;
constexpr qsizetype kStatusDigits = 3;

struct Registry {
    std::mutex mutex;
    std::map<QString, std::unique_ptr<SshConnection>> connections;
    QString askingProgram;
};

/// Never destroyed, since detached threads may outlive main().
Registry& registry() {
    static auto* const instance = [] {
        qAddPostRoutine(&SshConnection::closeAll);
        return new Registry;
    }();
    return *instance;
}

Failure unreachable(const QString& message) {
    return failure(message, Error::Code::Unreachable);
}

QString askingProgram() {
    const std::scoped_lock lock(registry().mutex);
    return registry().askingProgram;
}

/// A socket's path may have only 90 bytes, and ssh expands `%` in it, so TMPDIR is not to be trusted.
QString createSocketFolder() {
    static const QRegularExpression plain(uR"(\A/[A-Za-z0-9/_.-]{1,50}\z)"_s);
    for (const QString& place : {qEnvironmentVariable("XDG_RUNTIME_DIR"), u"/tmp"_s}) {
        if (place.contains(plain)) {
            QTemporaryDir folder(place + u"/stepwatch-XXXXXX"_s);
            folder.setAutoRemove(false);
            if (folder.isValid()) {
                return folder.path();
            }
        }
    }
    return {};
}

void removeSocketFolder(const QString& folder) {
    if (!folder.isEmpty()) {
        QDir(folder).removeRecursively();
    }
}

/// What ssh prints when `flag` takes the place of the remote command. Nothing if it fails.
std::optional<QString> answerOf(QStringList command, const QString& flag,
                                std::chrono::milliseconds patience) {
    command.removeLast();
    command.insert(1, flag);
    const auto ssh = ChildProcess::start(command, ChildProcess::Session::Own);
    if (!ssh) {
        return std::nullopt;
    }
    (*ssh)->exchange({}, [] { return false; }, patience);
    return (*ssh)->finish() == 0 ? std::optional(decodeFileName((*ssh)->output())) : std::nullopt;
}

QString causeOf(const QString& errors) {
    if (errors.contains(QLatin1StringView(SshConnection::kCancelled))) {
        return Tr::tr("The login was cancelled.");
    }
    if (errors.contains("IDENTIFICATION HAS CHANGED"_L1)) {
        return Tr::tr(
            "Its host key has changed, which may mean an attack. Ask its administrator, and only then "
            "remove the old key with ssh-keygen -R.");
    }
    QStringList lines = errors.split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.startsWith("Warning: Permanently added"_L1); });
    // A jump host's own error comes before this one, and says more.
    if (lines.size() > 1 && lines.last().contains("UNKNOWN port 65535"_L1)) {
        lines.removeLast();
        lines.removeIf([](const QString& line) { return line.startsWith("kex_exchange_identification"_L1); });
    }
    if (lines.isEmpty()) {
        return Tr::tr("The connection was closed.");
    }
    const QString last = lines.last().trimmed();
    return last.endsWith(u'.') || last.endsWith(u'。') ? last : last + u'.';
}

/// Trying such a login again and again would nag the user, or get the account locked.
bool wasRefused(const QString& errors) {
    static const QRegularExpression refusal(
        u"Permission denied|Host key verification failed|Too many authentication failures|needs GNU|"_s +
        QLatin1StringView(SshConnection::kCancelled));
    return errors.contains(refusal);
}

} // namespace

QString hostNameError(const QString& host) {
    // ssh pastes the name into a ProxyCommand, which a shell runs.
    static const QRegularExpression valid(
        uR"(\A(?:\w[\w.+@-]*@)?(?:\w[\w.+-]*|\[[0-9A-Fa-f:.]+(?:%\w+)?\])\z)"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    return host.contains(valid)
               ? QString()
               : Tr::tr("“%1” is not a host. Write a name from your SSH config, or user@host.").arg(host);
}

SshConnection::SshConnection(const QString& host) : m_host(host), m_link{.host = host} {}

SshConnection& SshConnection::to(const QString& host) {
    const std::scoped_lock lock(registry().mutex);
    std::unique_ptr<SshConnection>& connection = registry().connections[host];
    if (!connection) {
        connection = std::unique_ptr<SshConnection>(new SshConnection(host));
    }
    return *connection;
}

void SshConnection::askThrough(const QString& program) {
    const std::scoped_lock lock(registry().mutex);
    registry().askingProgram = program;
}

void SshConnection::closeAll() {
    const std::scoped_lock lock(registry().mutex);
    for (const auto& [host, connection] : registry().connections) {
        const std::scoped_lock own(connection->m_mutex);
        if (const auto agent = std::exchange(connection->m_agent, nullptr)) {
            agent->kill();
        }
        removeSocketFolder(std::exchange(connection->m_socketFolder, {}));
        connection->m_link = {.host = host, .generation = connection->m_link.generation};
        connection->m_nextAttempt = QDeadlineTimer(kShortestPause);
    }
}

Result<> SshConnection::open(Attempt attempt) {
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

Result<> SshConnection::reach() {
    // An idle link that has died shows only when it is used.
    std::ignore = exchange({"answer"});
    return open(Attempt::Now);
}

void SshConnection::retryNow() {
    const std::scoped_lock lock(m_mutex);
    m_nextAttempt = m_failureLapses = {};
    m_link.waitsForUser = false;
    if (m_agent && m_link.isStalled()) {
        m_agent->kill();
    }
}

Link SshConnection::link() const {
    const std::scoped_lock lock(m_mutex);
    return m_link;
}

QString SshConnection::home() const {
    const std::scoped_lock lock(m_mutex);
    return m_home;
}

QStringList SshConnection::sshCommand(const QStringList& options, const QString& controlPath) const {
    QStringList command{u"ssh"_s};
    if (const QString config = sshConfigOverride(); !config.isEmpty()) {
        command << u"-F"_s << config;
    }
    if (!controlPath.isEmpty()) {
        command << u"-S"_s << QString(controlPath).replace(u'%', u"%%"_s);
    }
    // What a config may ask of an interactive login would get in the way.
    for (const QString& option :
         QStringList{u"RequestTTY=no"_s, u"RemoteCommand=none"_s, u"ForwardX11=no"_s,
                     u"ClearAllForwardings=yes"_s, u"PermitLocalCommand=no"_s, u"ControlPersist=no"_s} +
             options) {
        command << u"-o"_s << option;
    }
    return command << u"--"_s << QString(m_host).remove(u'[').remove(u']') << u"sh -s"_s;
}

QString SshConnection::usersControlPath() const {
    static const QRegularExpression setting(u"^controlpath (.+)$"_s, QRegularExpression::MultilineOption);
    // Our other options would change what %C stands for, so the path is worked out once, without them.
    const QString path =
        setting.match(answerOf(sshCommand({}), u"-G"_s, 15s).value_or(QString())).captured(1);
    return !path.isEmpty() && answerOf(sshCommand({}, path), u"-Ocheck"_s, 2s) ? path : QString();
}

Result<> SshConnection::logIn() {
    if (const QString error = hostNameError(m_host); !error.isEmpty()) {
        const std::scoped_lock lock(m_mutex);
        m_link = {.host = m_host, .state = Link::State::Down, .error = error, .waitsForUser = true};
        m_nextAttempt = QDeadlineTimer::Forever;
        return unreachable(error);
    }
    const QString usersPath = usersControlPath();
    const QString socketFolder = usersPath.isEmpty() ? createSocketFolder() : QString();
    const QString controlPath = socketFolder.isEmpty() ? usersPath : socketFolder + u"/ssh"_s;
    const QStringList options{u"ConnectTimeout=15"_s, u"ServerAliveInterval=5"_s, u"ServerAliveCountMax=3"_s,
                              socketFolder.isEmpty() ? u"ControlMaster=no"_s : u"ControlMaster=yes"_s};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const QString asker = askingProgram();
    if (!asker.isEmpty()) {
        environment.insert(u"SSH_ASKPASS"_s, asker);
        environment.insert(u"SSH_ASKPASS_REQUIRE"_s, u"force"_s);
        environment.insert(QLatin1StringView(kAskingVariable), m_host);
    }
    auto started = ChildProcess::start(
        sshCommand(options, controlPath),
        asker.isEmpty() ? ChildProcess::Session::Ours : ChildProcess::Session::Own, environment);
    const std::shared_ptr<ChildProcess> agent = started ? std::move(*started) : nullptr;
    {
        const std::scoped_lock lock(m_mutex);
        m_agent = agent;
        m_socketFolder = socketFolder;
        m_controlPath = controlPath;
    }
    if (!agent) {
        return unreachable(drop(started.error().message));
    }
    QByteArray& output = agent->output();
    const QByteArray greeting =
        "mark=" + m_mark + '\n' + bundledText(u"host/agent.sh"_s).toUtf8() + "greet\n";
    if (!agent->exchange(greeting, [&] { return output.count(m_mark) == 2; }, kPatience)) {
        agent->finish();
        return unreachable(drop(agent->errors(), wasRefused(agent->errors())));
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

QString SshConnection::drop(const QString& errors, bool waitsForUser) {
    const std::scoped_lock lock(m_mutex);
    m_agent.reset();
    removeSocketFolder(std::exchange(m_socketFolder, {}));
    const bool wasUp = m_link.isUp();
    m_link.state = Link::State::Down;
    m_link.error = (wasUp ? Tr::tr("The connection to %1 was lost. %2") : Tr::tr("Cannot connect to %1. %2"))
                       .arg(m_host, causeOf(errors));
    m_link.silentSinceMs = 0;
    m_failureLapses.setRemainingTime(wasUp ? 0ms : kFailureLife);
    m_link.waitsForUser = waitsForUser;
    m_pause = std::clamp(2 * m_pause, kShortestPause, kLongestPause);
    m_nextAttempt = m_link.waitsForUser ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(m_pause);
    qInfo("%s", qUtf8Printable(m_link.error));
    return m_link.error;
}

Result<std::vector<SshConnection::Answer>> SshConnection::exchange(const QByteArrayList& requests) {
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
        return unreachable(drop(agent->errors().section(u'\n', -1)));
    }
    const std::scoped_lock lock(m_mutex);
    m_link.lastContactMs = QDateTime::currentMSecsSinceEpoch();
    m_link.silentSinceMs = 0;
    return answers;
}

Result<ScriptOutput> SshConnection::run(const Script& script) {
    if (const Result<> opened = reach(); !opened) {
        return failure(opened.error());
    }
    m_scriptPlaces.acquire();
    const auto release = qScopeGuard([this] { m_scriptPlaces.release(); });
    // Should the connection be gone, ssh must not log in afresh behind our back.
    const QStringList options{u"ControlMaster=no"_s, u"BatchMode=yes"_s, u"ProxyCommand=false"_s};
    const QString controlPath = [this] {
        const std::scoped_lock lock(m_mutex);
        return m_controlPath;
    }();
    return ChildProcess::start(sshCommand(options, controlPath), ChildProcess::Session::Own)
        .and_then([&script](const auto& shell) { return runInShell(*shell, script); })
        .map_error([this](const Error& error) {
            return Error{Tr::tr("The connection to %1 was lost. %2").arg(m_host, causeOf(error.message)),
                         Error::Code::Unreachable};
        });
}

} // namespace stepwatch

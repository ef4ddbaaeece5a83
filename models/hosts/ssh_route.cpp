#include "models/hosts/ssh_route.h"

#include "models/base/location.h"
#include "models/base/tr.h"
#include "models/hosts/ssh_config.h"
#include "models/platform/file_names.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace stepwatch {
namespace {

struct Asker {
    std::mutex mutex;
    QString program;
};

/// Never destroyed, since detached threads may outlive main().
Asker& asker() {
    static auto* const kAsker = new Asker;
    return *kAsker;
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

const RouteRegistration kSshRoute(Location::kSshScheme,
                                  [](const QString& host) -> std::unique_ptr<ShellRoute> {
                                      return std::make_unique<SshRoute>(host);
                                  });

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

void SshRoute::askThrough(const QString& program) {
    const std::scoped_lock lock(asker().mutex);
    asker().program = program;
}

QStringList SshRoute::sshCommand(const QStringList& options, const QString& controlPath) const {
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

QString SshRoute::usersControlPath() const {
    static const QRegularExpression setting(u"^controlpath (.+)$"_s, QRegularExpression::MultilineOption);
    // Our other options would change what %C stands for, so the path is worked out once, without them.
    const QString path =
        setting.match(answerOf(sshCommand({}), u"-G"_s, 15s).value_or(QString())).captured(1);
    return !path.isEmpty() && answerOf(sshCommand({}, path), u"-Ocheck"_s, 2s) ? path : QString();
}

Result<ShellRoute::Login> SshRoute::prepareLogin() {
    if (const QString error = hostNameError(m_host); !error.isEmpty()) {
        return failure(error);
    }
    const QString usersPath = usersControlPath();
    const QString socketFolder = usersPath.isEmpty() ? createSocketFolder() : QString();
    const std::scoped_lock lock(m_mutex, asker().mutex);
    m_socketFolder = socketFolder;
    m_controlPath = socketFolder.isEmpty() ? usersPath : socketFolder + u"/ssh"_s;
    Login login{sshCommand({u"ConnectTimeout=15"_s, u"ServerAliveInterval=5"_s, u"ServerAliveCountMax=3"_s,
                            socketFolder.isEmpty() ? u"ControlMaster=no"_s : u"ControlMaster=yes"_s},
                           m_controlPath)};
    if (asker().program.isEmpty()) {
        login.session = ChildProcess::Session::Ours;
    } else {
        login.environment.insert(u"SSH_ASKPASS"_s, asker().program);
        login.environment.insert(u"SSH_ASKPASS_REQUIRE"_s, u"force"_s);
        login.environment.insert(QLatin1StringView(kAskingVariable), m_host);
    }
    return login;
}

QStringList SshRoute::scriptCommand() const {
    const std::scoped_lock lock(m_mutex);
    // Should the connection be gone, ssh must not log in afresh behind our back.
    return sshCommand({u"ControlMaster=no"_s, u"BatchMode=yes"_s, u"ProxyCommand=false"_s}, m_controlPath);
}

void SshRoute::release() {
    const std::scoped_lock lock(m_mutex);
    if (!m_socketFolder.isEmpty()) {
        QDir(std::exchange(m_socketFolder, {})).removeRecursively();
    }
}

QString SshRoute::causeOf(const QString& errors) const {
    if (errors.contains(QLatin1StringView(kCancelled))) {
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
    return lines.isEmpty() ? Tr::tr("The connection was closed.") : sentenceOf(lines.last().trimmed());
}

bool SshRoute::wasRefused(const QString& errors) const {
    static const QRegularExpression refusal(
        u"Permission denied|Host key verification failed|Too many authentication failures|needs GNU|"_s +
        QLatin1StringView(kCancelled));
    return errors.contains(refusal);
}

} // namespace stepwatch

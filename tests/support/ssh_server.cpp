#include "tests/support/ssh_server.h"

#include "models/hosts/shell_connection.h"
#include "tests/support/event_writer.h"
#include "tests/support/processes.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

#include <csignal>
#include <netinet/in.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace stepwatch::test {
namespace {

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished() || process.exitCode() != 0) {
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    }
    return process.readAllStandardOutput();
}

/// The socket stays open, so that the next call gives another port.
int reservePort(std::vector<int>& sockets) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    const int descriptor = sockets.emplace_back(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    if (descriptor < 0 || bind(descriptor, generic, size) != 0 ||
        getsockname(descriptor, generic, &size) != 0) {
        qFatal("There is no free port");
    }
    return ntohs(address.sin_port);
}

} // namespace

SshServer::SshServer() {
    for (const char* key : {"host_key", "user_key", "locked_key"}) {
        outputOf("ssh-keygen",
                 {"-q", "-t", "ed25519", "-a", "1", "-N", *key == 'l' ? "open sesame" : "", "-f", path(key)});
    }
    std::vector<int> sockets;
    for (const char* host : {"box", "box2", "tcsh", "fish"}) {
        m_ports.insert(host, reservePort(sockets));
    }
    std::ranges::for_each(sockets, close);
    writeConfigs();
    if (geteuid() == 0) {
        QDir().mkpath("/run/sshd");
    }
    qputenv("STEPWATCH_SSH_CONFIG", path("ssh_config").toUtf8());
    start();
}

SshServer::~SshServer() {
    ShellConnection::closeAll();
    stop();
    qunsetenv("STEPWATCH_SSH_CONFIG");
}

void SshServer::writeConfigs() {
    QString server = R"(HostKey %1/host_key
AuthorizedKeysFile %1/user_key.pub %1/locked_key.pub
PidFile none
StrictModes no
UsePAM no
PasswordAuthentication no
KbdInteractiveAuthentication no
PermitUserRC no
KexAlgorithms curve25519-sha256
)";
    QString matches;
    QString client;
    for (const auto& [host, port] : m_ports.asKeyValueRange()) {
        server += QString("ListenAddress 127.0.0.1:%1\n").arg(port);
        matches += QString("Match LocalPort %1\n SetEnv HOME=%2\n").arg(port).arg(home(host));
        if (!host.startsWith("box")) {
            matches += QString(" ForceCommand %1 -c \"$SSH_ORIGINAL_COMMAND\"\n").arg(host);
        }
        client += QString("Host %1\n Port %2\n").arg(host).arg(port);
        appendTo(home(host) + "/.bashrc", "echo Welcome\n");
    }
    client += R"(Host behind
 ProxyJump box
Host stranger
 UserKnownHostsFile %1/new_hosts
Host locked
 IdentityFile %1/locked_key
Host * !locked
 IdentityFile %1/user_key
Host *
 HostName 127.0.0.1
 Port %2
 IdentitiesOnly yes
 IdentityAgent none
 GlobalKnownHostsFile none
 UserKnownHostsFile %1/known_hosts
)";
    appendTo(path("sshd_config"), (server.arg(m_folder.path()) + matches).toUtf8());
    appendTo(path("ssh_config"), client.arg(m_folder.path()).arg(m_ports["box2"]).toUtf8());
    appendTo(path("known_hosts"), "* " + textOf(path("host_key.pub")).toUtf8());
}

void SshServer::start() {
    const auto listeners = [this] { return textOf(path("log")).count("Server listening"); };
    const qsizetype before = listeners();
    m_daemon.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    const QString sshd =
        QStandardPaths::findExecutable("sshd", qEnvironmentVariable("PATH").split(':') << "/usr/sbin");
    m_daemon.start(sshd, {"-D", "-E", path("log"), "-f", path("sshd_config")});
    if (!QTest::qWaitFor([&] { return listeners() == before + m_ports.size(); }, 20'000)) {
        qFatal("sshd did not start: %s %s", qPrintable(m_daemon.errorString()),
               qPrintable(textOf(path("log"))));
    }
}

void SshServer::stop() {
    if (m_daemon.state() == QProcess::NotRunning) {
        return;
    }
    QSet<qint64> family{m_daemon.processId()};
    kill(static_cast<pid_t>(m_daemon.processId()), SIGSTOP);
    const std::vector<Process> all = liveProcesses();
    for (int generation = 0; generation < 2; ++generation) { // sshd forks twice for a user other than root
        const QSet<qint64> parents = family;
        for (const Process& process : all) {
            family += parents.contains(process.parent) ? QSet{process.id.pid} : QSet<qint64>();
        }
    }
    for (const qint64 pid : std::as_const(family)) {
        kill(static_cast<pid_t>(pid), SIGKILL);
    }
    m_daemon.waitForFinished();
}

int SshServer::logins() const {
    return static_cast<int>(textOf(path("log")).count("Accepted publickey"));
}

qint64 SshServer::bytesTransferred() const {
    static const QRegularExpression counter(R"(bytes_(?:acked|received):(\d+))");
    qint64 bytes = 0;
    for (const QRegularExpressionMatch& match : counter.globalMatch(outputOf(
             "ss", {"-Hitn", "state", "established", "dst", QString("127.0.0.1:%1").arg(m_ports["box"])}))) {
        bytes += match.captured(1).toLongLong();
    }
    return bytes;
}

} // namespace stepwatch::test

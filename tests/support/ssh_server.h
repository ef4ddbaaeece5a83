#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace stepwatch::test {

/// A real sshd on loopback, with a client config that STEPWATCH_SSH_CONFIG names for as long as this lives.
/// What goes wrong with it ends the test program. Its hosts all see this machine's files:
///
/// - `box` and `box2` have a home each, whose start-up file prints a greeting
/// - `tcsh` and `fish` hand commands to those shells, as a login shell gets them
/// - `behind` is reached through `box`
/// - `stranger` has a host key that is not known yet
/// - `locked` needs a key with the passphrase `open sesame`
class SshServer {
public:
    SshServer();
    ~SshServer();
    Q_DISABLE_COPY_MOVE(SshServer)

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString home(const QString& host = QStringLiteral("box")) const {
        return path(QStringLiteral("home-of-") + host);
    }

    void start();
    /// Kills it with its connections. What they started in sessions of their own goes on.
    void stop();
    int logins() const;
    /// Both ways, on the connections to `box` that are open now, as the kernel counts them.
    qint64 bytesTransferred() const;

private:
    void writeConfigs();

    QTemporaryDir m_folder;
    QProcess m_daemon;
    QMap<QString, int> m_ports;
};

} // namespace stepwatch::test

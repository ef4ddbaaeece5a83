#pragma once

#include "models/hosts/shell_route.h"

namespace stepwatch {

/// The system's `ssh`, with one master connection that carries all shells.
class SshRoute : public ShellRoute {
public:
    static constexpr const char* kAskingVariable = "STEPWATCH_ASKS_FOR";
    /// The asking program says this on stderr when the user declines.
    static constexpr const char* kCancelled = "stepwatch: login cancelled";

    /// Has ssh put its questions to `program`, which gets `kAskingVariable`. Otherwise ssh asks on the
    /// terminal.
    static void askThrough(const QString& program);

    explicit SshRoute(QString host) : m_host(std::move(host)) {}

    Result<Login> prepareLogin() override;
    QStringList scriptCommand() const override;
    void release() override;
    QString causeOf(const QString& errors) const override;
    bool wasRefused(const QString& errors) const override;

private:
    QStringList sshCommand(const QStringList& options, const QString& controlPath = {}) const;
    /// The socket of a master connection that the user has open. Empty if there is none.
    QString usersControlPath() const;

    const QString m_host;
    /// Guards the rest.
    mutable std::mutex m_mutex;
    /// Empty while the user's own master connection carries us.
    QString m_socketFolder;
    QString m_controlPath;
};

/// Empty if `host` can safely be given to ssh.
QString hostNameError(const QString& host);

} // namespace stepwatch

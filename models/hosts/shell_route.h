#pragma once

#include "models/platform/child_process.h"

namespace stepwatch {

/// How a ShellConnection gets a shell at a host: with `ssh`, or with another program of the user's. Only one
/// login is under way at a time, but any thread may call the rest meanwhile.
class ShellRoute {
public:
    struct Login {
        /// It ends in `sh -s` at the far end.
        QStringList command;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        ChildProcess::Session session = ChildProcess::Session::Own;
    };

    ShellRoute() = default;
    virtual ~ShellRoute() = default;
    Q_DISABLE_COPY_MOVE(ShellRoute)

    /// Blocks. An error is a cause. Unless it is `Unreachable`, the next try waits for the user.
    virtual Result<Login> prepareLogin() = 0;
    /// After a login that has failed: whether the next would be another, and worth trying at once.
    virtual bool hasOtherWay(const QString& /*errors*/) { return false; }
    /// For a further shell beside that of the login.
    virtual QStringList scriptCommand() const = 0;
    /// The login has ended. Does not wait for the host.
    virtual void release() {}

    /// A sentence, from what a command has printed on stderr.
    virtual QString causeOf(const QString& errors) const = 0;
    /// Trying such a login again and again would nag the user, or get the account locked.
    virtual bool wasRefused(const QString& errors) const = 0;
};

/// `host` is a Location::shellName(), and not empty.
std::unique_ptr<ShellRoute> routeTo(const QString& host);
/// Whether a shell runs where the locations of that scheme lie, other than on this machine.
bool hasShellRoute(const QString& scheme);
/// With a full stop.
QString sentenceOf(const QString& text);

/// A constant of this type, in the file of a route.
struct RouteRegistration {
    RouteRegistration(QStringView scheme, std::unique_ptr<ShellRoute> (*create)(const QString& host));
};

} // namespace stepwatch

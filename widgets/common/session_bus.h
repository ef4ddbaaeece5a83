#pragma once

#include <QDBusConnection>

namespace stepwatch {

/// Blocks. Qt's own session bus would start one where there is none.
inline QDBusConnection connectToSessionBus(const QString& name) {
    const QString given = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    return QDBusConnection::connectToBus(
        given.isEmpty() ? QStringLiteral("unix:path=%1/bus").arg(qEnvironmentVariable("XDG_RUNTIME_DIR"))
                        : given,
        name);
}

} // namespace stepwatch

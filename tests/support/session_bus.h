#pragma once

#include <QDBusConnection>
#include <QDBusVirtualObject>
#include <QProcess>
#include <QTemporaryDir>

namespace stepwatch::test {

/// A real message bus of its own, as the session's, on which a subclass stands in for one service.
class BusService : public QDBusVirtualObject {
public:
    ~BusService() override {
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        QDBusConnection::disconnectFromBus("service");
        m_daemon.kill();
        m_daemon.waitForFinished();
    }

    QString introspect(const QString& /*path*/) const override { return {}; }

protected:
    void serve(const QString& name, const QString& path) {
        m_daemon.start("dbus-daemon",
                       {"--session", "--nofork", "--print-address", "--address=unix:dir=" + m_folder.path()});
        if (!m_daemon.waitForReadyRead()) {
            qFatal("dbus-daemon did not start");
        }
        const QByteArray address = m_daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection bus = QDBusConnection::connectToBus(address, "service");
        bus.registerVirtualObject(path, this);
        bus.registerService(name);
    }

    static void send(const QDBusMessage& message) { QDBusConnection("service").send(message); }

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
};

} // namespace stepwatch::test

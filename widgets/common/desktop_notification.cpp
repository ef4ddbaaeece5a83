#include "widgets/common/desktop_notification.h"

#include "widgets/common/session_bus.h"

#include <QDBusMessage>
#include <QDBusReply>
#include <QUuid>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr int kPatienceMs = 5000;

QDBusMessage callOf(const QString& method) {
    const QString service = u"org.freedesktop.Notifications"_s;
    return QDBusMessage::createMethodCall(service, u"/org/freedesktop/Notifications"_s, service, method);
}

Result<> notifyOn(const QDBusConnection& bus, const QString& title, const QString& text) {
    const QDBusReply<QStringList> abilities =
        bus.call(callOf(u"GetCapabilities"_s), QDBus::Block, kPatienceMs);
    if (!abilities.isValid()) {
        return failure(abilities.error().message());
    }
    const QString body = abilities.value().contains("body-markup"_L1) ? text.toHtmlEscaped() : text;
    const QDBusReply<uint> reply =
        bus.call(callOf(u"Notify"_s) << u"Stepwatch"_s << 0U << u"stepwatch"_s << title << body
                                     << QStringList() << QVariantMap() << -1,
                 QDBus::Block, kPatienceMs);
    return reply.isValid() ? Result<>() : failure(reply.error().message());
}

} // namespace

Result<> notifyDesktop(const QString& title, const QString& text) {
    const QString name = QUuid::createUuid().toString();
    Result<> result = notifyOn(connectToSessionBus(name), title, text);
    QDBusConnection::disconnectFromBus(name);
    return result;
}

} // namespace stepwatch

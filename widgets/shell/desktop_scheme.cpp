#include "widgets/shell/desktop_scheme.h"

#include "models/base/background.h"
#include "widgets/common/session_bus.h"

#include <QDBusMessage>
#include <QDBusVariant>
#include <QUuid>

namespace stepwatch {

namespace {

using namespace Qt::StringLiterals;

constexpr auto kService = "org.freedesktop.portal.Desktop"_L1;
constexpr auto kObject = "/org/freedesktop/portal/desktop"_L1;
constexpr auto kInterface = "org.freedesktop.portal.Settings"_L1;
constexpr auto kGroup = "org.freedesktop.appearance"_L1;
constexpr auto kKey = "color-scheme"_L1;
constexpr int kPatienceMs = 5000;

theme::Scheme schemeOf(QVariant value) {
    while (value.metaType() == QMetaType::fromType<QDBusVariant>()) { // `Read` wraps it twice
        value = value.value<QDBusVariant>().variant();
    }
    return value.toUInt() == 1   ? theme::Scheme::Dark
           : value.toUInt() == 2 ? theme::Scheme::Light
                                 : theme::Scheme::System;
}

} // namespace

DesktopScheme::DesktopScheme(QObject* parent) : QObject(parent) {
    const QString name = QUuid::createUuid().toString();
    const auto ask = [name] {
        const QDBusMessage call = QDBusMessage::createMethodCall(kService, kObject, kInterface, u"Read"_s)
                                  << QString(kGroup) << QString(kKey);
        const QDBusMessage reply = connectToSessionBus(name).call(call, QDBus::Block, kPatienceMs);
        return reply.type() == QDBusMessage::ReplyMessage
                   ? std::optional(schemeOf(reply.arguments().value(0)))
                   : std::nullopt;
    };
    runInBackground(this, ask, [this, name](const std::optional<theme::Scheme>& scheme) {
        connect(this, &QObject::destroyed, [name] { QDBusConnection::disconnectFromBus(name); });
        if (scheme) {
            // Naming the sender would make Qt wait for the bus to look it up.
            QDBusConnection(name).connect({}, kObject, kInterface, u"SettingChanged"_s, this,
                                          SLOT(noteSetting(QString, QString, QDBusVariant)));
            setScheme(*scheme);
        }
    });
}

void DesktopScheme::noteSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == kGroup && key == kKey) {
        setScheme(schemeOf(value.variant()));
    }
}

void DesktopScheme::setScheme(theme::Scheme scheme) {
    if (std::exchange(m_scheme, scheme) != scheme) {
        emit changed();
    }
}

} // namespace stepwatch

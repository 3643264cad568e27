// SPDX-License-Identifier: MIT
#include "app/platform/wake_lock.h"

#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QUuid>

namespace parlour::platform {
namespace {

/// An inhibition ends when the connection that asked for it closes. Each lock therefore has a
/// connection of its own, and never waits for the desktop's answer.
class ScreenSaverInhibition : public WakeLock
{
public:
    ScreenSaverInhibition()
    {
        const QString service = "org.freedesktop.ScreenSaver";
        QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/ScreenSaver",
                                                           service, "Inhibit");
        call << QCoreApplication::applicationName()
             << QCoreApplication::translate("WakeLock", "A gamepad is in use");
        QDBusConnection::connectToBus(QDBusConnection::SessionBus, m_connection).send(call);
    }

    ~ScreenSaverInhibition() override { QDBusConnection::disconnectFromBus(m_connection); }

private:
    QString m_connection = QUuid::createUuid().toString();
};

} // namespace

std::unique_ptr<WakeLock> WakeLock::acquire()
{
    return std::make_unique<ScreenSaverInhibition>();
}

} // namespace parlour::platform

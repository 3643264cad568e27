// SPDX-License-Identifier: MIT
#pragma once

#include "app/gamepad/devices.h"
#include "app/platform/wake_lock.h"
#include "model/session/clock.h"

#include <QFileSystemWatcher>

namespace parlour::gamepad {

/// Reports what is pressed on any pad. Until a joystick appears among the system's input devices
/// it only waits for that folder to change: no timer runs, and SDL is not loaded.
///
/// The desktop does not see a pad being used, so this also keeps the screen awake meanwhile.
class Watcher : public QObject
{
    Q_OBJECT

public:
    /// With no folder, it never finds a pad.
    Watcher(Clock& clock, const std::optional<QString>& deviceFolder);

signals:
    void pressed(parlour::gamepad::Control control);
    /// A direction is still held.
    void repeated(parlour::gamepad::Control control);
    void released(parlour::gamepad::Control control);
    void unplugged();

private:
    void look();
    void poll();
    void keepScreenAwake(const Devices::Reading& reading);
    void report(Controls held);

    Clock& m_clock;
    Alarm m_alarm{m_clock};
    QString m_folder;
    QFileSystemWatcher m_folderWatcher;
    std::unique_ptr<Devices> m_devices;
    Devices::Reading m_last;
    std::chrono::milliseconds m_lastActivity{0};
    std::chrono::milliseconds m_nextRepeat{0};
    std::unique_ptr<platform::WakeLock> m_wakeLock;
};

} // namespace parlour::gamepad

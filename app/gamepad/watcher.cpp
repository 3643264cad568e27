// SPDX-License-Identifier: MIT
#include "app/gamepad/watcher.h"

#include <QDir>

#include <utility>

using namespace std::chrono_literals;

namespace parlour::gamepad {
namespace {

constexpr auto BusyPoll = 8ms;
constexpr auto IdlePoll = 40ms; // still shorter than a tap
constexpr auto IdleAfter = 10s;
constexpr auto StayAwake = 5min; // longer than a player thinks about a move
/// A new device cannot be opened until the system has granted it to the player.
constexpr auto LongestSearch = 4s;
constexpr auto RepeatDelay = 400ms;
constexpr auto RepeatInterval = 120ms;
constexpr Controls Directions = Control::Left | Control::Right | Control::Up | Control::Down;

} // namespace

Watcher::Watcher(Clock& clock, const std::optional<QString>& deviceFolder) : m_clock(clock)
{
    if (!deviceFolder || !QDir(*deviceFolder).exists())
        return;
    m_folder = *deviceFolder;
    m_folderWatcher.addPath(m_folder);
    connect(&m_folderWatcher, &QFileSystemWatcher::directoryChanged, this, &Watcher::look);
    m_alarm.set(200ms, [this] { look(); }); // after the first picture
}

void Watcher::look()
{
    if (!m_devices && !QDir(m_folder).entryList({"js*"}, QDir::Files | QDir::System).isEmpty())
        m_devices = Devices::open();
    if (m_devices) {
        m_lastActivity = m_clock.now();
        poll();
    }
}

void Watcher::poll()
{
    const Devices::Reading reading = m_devices->read();
    if (reading.held || reading.count != m_last.count)
        m_lastActivity = m_clock.now();
    const auto quiet = m_clock.now() - m_lastActivity;
    keepScreenAwake(reading);
    if (reading.count == 0 && quiet > LongestSearch) {
        m_alarm.cancel();
        m_devices.reset();
        return;
    }
    // Before any signal, since a press may open a dialog that runs its own event loop.
    m_alarm.set(reading.count > 0 && quiet < IdleAfter ? BusyPoll : IdlePoll, [this] { poll(); });
    const bool hasLostOne = reading.count < std::exchange(m_last.count, reading.count);
    report(reading.held);
    if (hasLostOne)
        emit unplugged();
}

void Watcher::keepScreenAwake(const Devices::Reading& reading)
{
    if (reading.count == 0 || m_clock.now() - m_lastActivity > StayAwake)
        m_wakeLock.reset();
    else if (reading.held && !m_wakeLock)
        m_wakeLock = platform::WakeLock::acquire();
}

void Watcher::report(Controls held)
{
    const Controls before = std::exchange(m_last.held, held);
    const bool isRepeatDue = held == before && m_clock.now() >= m_nextRepeat;
    if (held != before || isRepeatDue)
        m_nextRepeat = m_clock.now() + (isRepeatDue ? RepeatInterval : RepeatDelay);

    const auto tell = [this](Controls controls, void (Watcher::*signal)(Control)) {
        for (unsigned bit = 1; bit <= unsigned(Control::Next); bit *= 2) {
            if (controls.testFlag(Control(bit)))
                emit(this->*signal)(Control(bit));
        }
    };
    tell(before & ~held, &Watcher::released);
    tell(held & ~before, &Watcher::pressed);
    if (isRepeatDue)
        tell(held & Directions, &Watcher::repeated);
}

} // namespace parlour::gamepad

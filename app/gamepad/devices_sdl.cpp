// SPDX-License-Identifier: MIT
#include "app/gamepad/devices.h"

#include "app/platform/loaded_library.h"

#include <SDL.h>

#include <array>
#include <map>

namespace parlour::gamepad {
namespace {

struct Sdl : platform::LoadedLibrary {
    Sdl() : LoadedLibrary("SDL2-2.0", 0) {}

    PARLOUR_LOADED_FUNCTION(SDL_, SetHint);
    PARLOUR_LOADED_FUNCTION(SDL_, InitSubSystem);
    PARLOUR_LOADED_FUNCTION(SDL_, QuitSubSystem);
    PARLOUR_LOADED_FUNCTION(SDL_, FlushEvents);
    PARLOUR_LOADED_FUNCTION(SDL_, NumJoysticks);
    PARLOUR_LOADED_FUNCTION(SDL_, JoystickUpdate);
    PARLOUR_LOADED_FUNCTION(SDL_, JoystickGetDeviceInstanceID);
    PARLOUR_LOADED_FUNCTION(SDL_, JoystickOpen);
    PARLOUR_LOADED_FUNCTION(SDL_, JoystickClose);
    PARLOUR_LOADED_FUNCTION(SDL_, JoystickGetAttached);
    PARLOUR_LOADED_FUNCTION(SDL_, JoystickNumButtons);
    PARLOUR_LOADED_FUNCTION(SDL_, JoystickGetAxis);
    PARLOUR_LOADED_FUNCTION(SDL_, JoystickGetHat);
    PARLOUR_LOADED_FUNCTION(SDL_, JoystickGetButton);
    PARLOUR_LOADED_FUNCTION(SDL_, GameControllerOpen);
    PARLOUR_LOADED_FUNCTION(SDL_, GameControllerClose);
    PARLOUR_LOADED_FUNCTION(SDL_, GameControllerGetAxis);
    PARLOUR_LOADED_FUNCTION(SDL_, GameControllerGetButton);
};

constexpr double FullTilt = SDL_JOYSTICK_AXIS_MAX;

constexpr std::array PadButtons = {
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_LEFT, Control::Left},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Control::Right},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_UP, Control::Up},
    std::pair{SDL_CONTROLLER_BUTTON_DPAD_DOWN, Control::Down},
    std::pair{SDL_CONTROLLER_BUTTON_A, Control::Fire},
    std::pair{SDL_CONTROLLER_BUTTON_X, Control::Fire},
    std::pair{SDL_CONTROLLER_BUTTON_B, Control::Back},
    std::pair{SDL_CONTROLLER_BUTTON_Y, Control::Menu},
    std::pair{SDL_CONTROLLER_BUTTON_START, Control::Menu},
    std::pair{SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Control::Previous},
    std::pair{SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Control::Next},
};
constexpr std::array HatSides = {
    std::pair{SDL_HAT_LEFT, Control::Left}, std::pair{SDL_HAT_RIGHT, Control::Right},
    std::pair{SDL_HAT_UP, Control::Up}, std::pair{SDL_HAT_DOWN, Control::Down}};
/// The menu comes second, because all else can be reached from it.
constexpr std::array JoystickButtons = {Control::Fire, Control::Menu, Control::Back};

class Device
{
public:
    Device(const Sdl& sdl, int index)
        : m_joystick(sdl.JoystickOpen(index), sdl.JoystickClose),
          m_pad(sdl.GameControllerOpen(index), sdl.GameControllerClose), m_sdl(sdl)
    {
    }

    bool isAttached() const { return m_joystick && m_sdl.JoystickGetAttached(m_joystick.get()); }
    /// Some sensors pass for joysticks, but have no button.
    bool isPlayable() const
    {
        return isAttached() && m_sdl.JoystickNumButtons(m_joystick.get()) > 0;
    }

    Controls read()
    {
        const Controls held = m_pad ? readPad() : readJoystick();
        m_stuck &= held;
        return held & ~m_stuck;
    }

private:
    Controls readPad()
    {
        const auto axis = [this](SDL_GameControllerAxis which) {
            return m_sdl.GameControllerGetAxis(m_pad.get(), which) / FullTilt;
        };
        Controls held =
            m_stick.directionAt({axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)});
        for (const auto& [button, control] : PadButtons) {
            if (m_sdl.GameControllerGetButton(m_pad.get(), button))
                held |= control;
        }
        return held;
    }

    Controls readJoystick()
    {
        SDL_Joystick* joystick = m_joystick.get();
        Controls held = m_stick.directionAt({m_sdl.JoystickGetAxis(joystick, 0) / FullTilt,
                                             m_sdl.JoystickGetAxis(joystick, 1) / FullTilt});
        for (const auto& [side, control] : HatSides) {
            if (m_sdl.JoystickGetHat(joystick, 0) & side)
                held |= control;
        }
        for (int button = 0; button < int(JoystickButtons.size()); ++button)
            held.setFlag(JoystickButtons[button], m_sdl.JoystickGetButton(joystick, button));
        return held;
    }

    std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> m_joystick;
    /// Null unless SDL knows the layout of its buttons.
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> m_pad;
    const Sdl& m_sdl;
    Stick m_stick;
    /// Held ever since it was plugged in, as a pedal or a throttle is.
    Controls m_stuck = ~Controls();
};

class SdlDevices : public Devices
{
public:
    ~SdlDevices() override
    {
        m_devices.clear();
        if (m_isStarted)
            m_sdl.QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    bool start()
    {
        if (!m_sdl.isWhole())
            return false;
        m_sdl.SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); // or SIGTERM would no longer end us
        m_isStarted = m_sdl.InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        return m_isStarted;
    }

    Reading read() override
    {
        // Opened first, so that the update below gives a new device its true state.
        for (int index = 0; index < m_sdl.NumJoysticks(); ++index)
            m_devices.try_emplace(m_sdl.JoystickGetDeviceInstanceID(index), m_sdl, index);
        m_sdl.JoystickUpdate();
        m_sdl.FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // nobody reads them

        std::erase_if(m_devices, [](const auto& entry) { return !entry.second.isAttached(); });
        Reading reading;
        for (auto& [id, device] : m_devices) {
            if (device.isPlayable()) {
                ++reading.count;
                reading.held |= device.read();
            }
        }
        return reading;
    }

private:
    Sdl m_sdl;
    bool m_isStarted = false;
    std::map<SDL_JoystickID, Device> m_devices;
};

} // namespace

std::unique_ptr<Devices> Devices::open()
{
    auto devices = std::make_unique<SdlDevices>();
    return devices->start() ? std::move(devices) : nullptr;
}

} // namespace parlour::gamepad

// SPDX-License-Identifier: MIT
#pragma once

#include "app/gamepad/controls.h"

#include <memory>

namespace parlour::gamepad {

/// Every pad and joystick that is plugged in, as if they were one.
class Devices
{
public:
    struct Reading {
        int count = 0;
        Controls held;
    };

    /// Loads SDL. Null if the system lacks it, or the program was built without it.
    static std::unique_ptr<Devices> open();

    virtual ~Devices() = default;
    virtual Reading read() = 0;
};

} // namespace parlour::gamepad

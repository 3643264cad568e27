// SPDX-License-Identifier: MIT
#include "app/gamepad/devices.h"

namespace parlour::gamepad {

std::unique_ptr<Devices> Devices::open()
{
    return nullptr;
}

} // namespace parlour::gamepad

// SPDX-License-Identifier: MIT
#include "app/platform/wake_lock.h"

namespace parlour::platform {

// Only play by gamepad needs one, and gamepads are found on Linux alone.
std::unique_ptr<WakeLock> WakeLock::acquire()
{
    return nullptr;
}

} // namespace parlour::platform

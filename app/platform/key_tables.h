// SPDX-License-Identifier: MIT
#pragma once

#include "views/input/key_table.h"

namespace parlour::platform {

/// X11 and Wayland share XKB's key codes.
KeyTable xkbKeys();
KeyTable windowsKeys();
KeyTable macKeys();

/// The one for the system that this program was built for.
KeyTable nativeKeys();

} // namespace parlour::platform

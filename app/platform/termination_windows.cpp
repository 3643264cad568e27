// SPDX-License-Identifier: MIT
#include "app/platform/termination.h"

namespace parlour::platform {

// Windows sends a window messages in place of signals, and Qt turns them into aboutToQuit().
OrderlyTermination::OrderlyTermination() = default;
OrderlyTermination::~OrderlyTermination() = default;

} // namespace parlour::platform

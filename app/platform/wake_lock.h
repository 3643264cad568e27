// SPDX-License-Identifier: MIT
#pragma once

#include <memory>

namespace parlour::platform {

/// Keeps the screen from blanking for as long as it exists.
class WakeLock
{
public:
    /// Null on a system where we have no way to ask.
    static std::unique_ptr<WakeLock> acquire();

    virtual ~WakeLock() = default;
};

} // namespace parlour::platform

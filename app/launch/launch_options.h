// SPDX-License-Identifier: MIT
#pragma once

#include "app/launch/command_line.h"
#include "model/core/deal_number.h"

#include <variant>

namespace parlour {

/// What the game's command line asks for.
struct LaunchOptions {
    QString file = {};
    QString game = {}; ///< empty for the home screen
    std::optional<DealNumber> deal = {};
    QString rules = {};
    QString language = {};
    bool demonstration = false;
    bool mute = false;
};

/// Needs no display, so that a wrong option is told even without one.
std::variant<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments);

} // namespace parlour

// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/deal_number.h"

#include <QStringList>

#include <variant>

namespace parlour {

/// What the game's command line asks for.
struct LaunchOptions {
    QString game = {}; ///< empty for the home screen
    std::optional<DealNumber> deal = {};
    QString rules = {};
    QString language = {};
    bool demonstration = false;
    bool mute = false;
};

/// The program should print `text` and end.
struct EarlyExit {
    enum class Status { Done = 0, BadInput = 1, BadUsage = 2 };

    Status status;
    QString text;

    /// Prints to the stream that suits the status, and returns the exit status.
    int report() const;
};

/// Needs no display, so that a wrong option is told even without one.
std::variant<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments);

} // namespace parlour

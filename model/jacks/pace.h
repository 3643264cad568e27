// SPDX-License-Identifier: MIT
#pragma once

#include "model/jacks/floor.h"

#include <cstdint>

namespace parlour::jacks {

/// How much longer than par the ball stays up. In Puzzle, time passes only as the hand steps.
enum class Pace : std::uint8_t { Gentle, Standard, Expert, Puzzle };

inline constexpr std::array Paces = {Pace::Gentle, Pace::Standard, Pace::Expert, Pace::Puzzle};

/// The flight for a bounce whose shortest route has `par` steps.
Tick flightFor(Pace pace, int par);

} // namespace parlour::jacks

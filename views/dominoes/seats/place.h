// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/viewpoint.h"

namespace parlour::dominoes {

/// The sides of the table, clockwise.
enum class Place : std::uint8_t { Bottom, Left, Top, Right };

constexpr bool isAtSide(Place place)
{
    return place == Place::Left || place == Place::Right;
}

/// Where a seat is for the whole game. The first person sits at the bottom, and a second one at the
/// top if the order of play allows it. The coach turns the table to the seat that it reviews.
Place placeOf(const Viewpoint& view, Seat seat);

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/place.h"

namespace parlour::dominoes {
namespace {

/// The seat on the left of this one.
Seat nextClockwise(const Setup& setup, Rotation rotation, Seat seat)
{
    const int seats = int(setup.seats.size());
    return (rotation == Rotation::Clockwise ? seat + 1 : seat + seats - 1) % seats;
}

} // namespace

Place placeOf(const Viewpoint& view, Seat seat)
{
    const Setup& setup = view.setup();
    const Rotation rotation = view.state().variant.book().rotation;
    const Seat bottom = view.coachedSeat().value_or(setup.firstHuman().value_or(0));
    int steps = 0;
    for (Seat each = bottom; each != seat; each = nextClockwise(setup, rotation, each))
        ++steps;
    const Seat second = nextClockwise(setup, rotation, bottom);
    const bool leavesLeftEmpty =
        setup.seats.size() == 2 || (setup.seats.size() == 3 && setup.isHuman(second));
    return Place(steps > 0 && leavesLeftEmpty ? steps + 1 : steps);
}

} // namespace parlour::dominoes

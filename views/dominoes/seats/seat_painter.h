// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/layout.h"
#include "views/input/command.h"
#include "views/stage/stage.h"

namespace parlour::dominoes {

/// A seat but for its rack: who sits there, whether it is their turn, and what they say.
struct SeatPainter {
    Q_DECLARE_TR_FUNCTIONS(SeatPainter)

public:
    Stage& stage;
    const Viewpoint& view;
    const SeatLayout& layout;
    Seat seat;

    /// `button` is Draw or Pass, when that is all that this seat can do.
    void composePlate(const std::optional<Command>& button) const;
    /// These two come after the rack, over which they may lie.
    void composeLacks() const;
    void composeSpeech() const;

private:
    void composeDetail() const;
    void composeHolding() const;
    void composeTurn() const;
    void composeButton(const Command& button) const;
    void addTarget(const Command& button, const QRect& area) const;
    QString reaction() const;
    Ink wordInk(Ink unlit) const { return view.isTurnOf(seat) ? Ink::OnAccent : unlit; }
};

} // namespace parlour::dominoes

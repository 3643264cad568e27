// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/turn/turn_input.h"

namespace parlour::dominoes {

/// What the player can do in their turn: as commands, and in a sentence.
///
/// The bar is the same from turn to turn, so that its buttons stay put: one that is pressed out of
/// turn says why it must wait. Only while a move is half chosen do the keys for finishing it take
/// their place.
class TurnCommands
{
    Q_DECLARE_TR_FUNCTIONS(TurnCommands)

public:
    TurnCommands(TableLayer& table, Viewpoint& view, TurnInput& input, RackOrder& order)
        : m_table(table), m_view(view), m_input(input), m_order(order)
    {
    }

    /// Those that make a move.
    Commands moves();
    /// Those that put the rack in order.
    Commands arranging();
    /// The same command, but off the bar while a move is half chosen.
    Command steady(const Command& command) const;
    /// Draw or Pass, for the button on the seat of someone who has nothing that fits.
    Command whenStuck();
    /// What the player should do next.
    QString instruction() const;

private:
    bool isHandInPlay() const;
    Command hint();
    Command draw();
    Command pass();
    Command shift(int places);
    void sort();
    QString lookAway() const;
    QString whatFits() const;

    TableLayer& m_table;
    Viewpoint& m_view;
    TurnInput& m_input;
    RackOrder& m_order;
};

} // namespace parlour::dominoes

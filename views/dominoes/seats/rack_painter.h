// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/layout.h"
#include "views/dominoes/turn/turn_input.h"

namespace parlour::dominoes {

/// The near seat while a hand is in play: its tiles, and the words on either side of them.
struct RackPainter {
    Q_DECLARE_TR_FUNCTIONS(RackPainter)

public:
    Stage& stage;
    const Layout& layout;
    const TableLayer& table;
    const Viewpoint& view;
    TurnInput& input;
    /// Ready, Draw or Pass, when one of them is all that the player can do.
    std::optional<Command> button;

    void compose() const;

private:
    void composeBesideHand(QRect area) const;
    void composeTile(Tile tile, int index) const;
    /// For a screen reader: the tile's key, and where it fits.
    QString detailOf(Tile tile, int index) const;
};

} // namespace parlour::dominoes

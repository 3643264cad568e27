// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/seats/rack_order.h"
#include "views/dominoes/turn/tile_chooser.h"
#include "views/table/table_layer.h"

namespace parlour::dominoes {

/// Turns people's keys and clicks into steps of a TileChooser, and its replies into moves.
class TurnInput : public QObject
{
    Q_OBJECT

public:
    TurnInput(TableLayer& table, Viewpoint& view, const LineView& line, RackOrder& order);

    const TileChooser& chooser() const { return m_chooser; }
    /// A tile or an end has been chosen, but not the whole move.
    bool isHalfWay() const { return m_chooser.tile() || m_chooser.end(); }
    /// Whether it is in the hand of a person who is choosing.
    bool canTakeUp(Tile tile) const;
    std::optional<Tile> focusedTile() const;
    /// The same or, if the keys have chosen none, the one under the pointer.
    std::optional<Tile> triedTile() const;
    /// Whether the table may show which tiles fit.
    bool showsFitting() const;
    /// The move that the player has been given as a hint.
    std::optional<Move> hint() const { return m_hint; }

    Command uncoverCommand();
    /// Returns whether it used the key.
    bool press(const KeyStroke& stroke);
    /// D names an end too, once a spinner has opened it.
    bool isDrawKey() const;

    void clickTile(Tile tile);
    void dropTile(Tile tile, QPoint point);
    void clickEnd(End end);
    /// At any time, since it changes nothing in the game.
    void rearrange(Seat seat, Tile tile, int index) { m_order.move(seat, tile, index); }
    /// Makes the move, or says why not.
    void play(const Move& move);
    /// Puts the tile that is held back into its rack, where it keeps the focus.
    void goBack();
    /// Forgets the tile and the end that were chosen.
    void putBack();

signals:
    /// The player has gone on, so a refusal that is on show is out of date.
    void stepped();

private:
    void beginTurn();
    void typeDigit(int digit, int digitBefore);
    void pressArrow(QPoint arrow);
    /// Returns false, and says why, for a tile that is not the player's to lay now.
    bool admits(Tile tile);
    /// Takes a step of the chooser if it is time to, and acts on its reply.
    void choose(const std::function<TileChooser::Reply()>& step);
    std::optional<Refusal> submit(const Move& move);
    void dropChoice();
    void showHint(const Advice& advice);
    Targets& targets() const { return m_table.screen().targets(); }

    TableLayer& m_table;
    Viewpoint& m_view;
    RackOrder& m_order;
    TileChooser m_chooser;
    std::optional<Move> m_hint;
    int m_typedNumber = 0; ///< the last key, if it was a digit that another may follow
};

} // namespace parlour::dominoes

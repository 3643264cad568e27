// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/turn/tile_chooser.h"
#include "views/table/table_layer.h"

namespace parlour::dominoes {

/// Turns a human's keys and clicks into steps of a TileChooser, and its replies into moves.
class TurnInput : public QObject
{
    Q_OBJECT

public:
    TurnInput(TableLayer& table, Viewpoint& view, const LineView& line);

    const TileChooser& chooser() const { return m_chooser; }
    /// A tile or an end has been chosen, but not the whole move.
    bool isHalfWay() const { return m_chooser.tile() || m_chooser.end(); }
    std::optional<Tile> focusedTile() const;
    /// Whether the table may show which tiles fit.
    bool showsFitting() const;
    /// The move that a hint, or Expert's remark in a replay, points to.
    std::optional<Move> suggestion() const;
    /// What the player should do next.
    QString instruction() const;

    Commands commands();
    /// Draw or Pass, for when nothing fits.
    Command stuckCommand();
    /// Returns whether it used the key.
    bool press(const KeyStroke& stroke);

    void clickTile(Tile tile);
    void dropTile(Tile tile, QPoint point);
    void clickEnd(End end);
    /// Makes the move, or says why not.
    void play(const Move& move);
    /// Forgets the tile and the end that were chosen.
    void putBack();

signals:
    /// The player has gone on, so a refusal that is on show is out of date.
    void stepped();

private:
    Command drawCommand();
    Command passCommand();
    bool isDrawKey() const;
    void beginTurn();
    void typeDigit(int digit, int digitBefore);
    /// Takes a step of the chooser if it is time to, and acts on its reply.
    void choose(const std::function<TileChooser::Reply()>& step);
    void dropChoice();
    void pass();
    void showHint(const Advice& advice);
    Targets& targets() const { return m_table.screen().targets(); }

    TableLayer& m_table;
    Viewpoint& m_view;
    TileChooser m_chooser;
    std::optional<Move> m_hint;
    int m_typedNumber = 0; ///< the last key, if it was a digit that another may follow
};

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/core/typed_game.h"
#include "model/dominoes/setup.h"

namespace parlour::dominoes {

/// A move as everyone at the table saw it.
struct Event {
    Seat seat = 0;
    Move move;
    Line line; ///< afterwards
};

class DominoesGame : public TypedGame<State, Move>
{
    Q_OBJECT

public:
    explicit DominoesGame(const Record& setup);

    const Setup& seating() const { return m_seating; }
    /// Every move so far, the first first.
    std::vector<Event> events() const;

    /// The opening double counts as the computer's move, whoever holds it.
    bool awaitsComputer() const override;
    Move automaticMove() const override;

signals:
    void happened(const parlour::dominoes::Event& event);

private:
    DominoesGame(const Record& setup, Setup seating);

    Event eventAt(int index) const;
    int openingMoves() const override;
    QString explain(const Move& move) const override;
    void announce(const State& before, const Move& move) override;

    Setup m_seating;
};

const GameKind& gameKind();

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/core/typed_game.h"
#include "model/dominoes/deal.h"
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
    DominoesGame(const Record& setup, const Table& table, Setup seating, Deal deal);

    const Setup& seating() const { return m_seating; }
    /// Every move so far, the first first.
    std::vector<Event> events() const;

    /// The lead counts as the computer's move, whoever holds the tile.
    bool awaitsComputer() const override { return !isOver() && !isHumansTurnAt(position()); }
    Thought<Move> thought() const override;
    bool hasHuman() const override { return m_seating.humanCount() > 0; }
    /// With two humans, going back would show one of them the other's choice.
    bool allowsUndo() const override { return m_seating.humanCount() == 1; }
    Summary summary() const override;
    QJsonObject layout() const override { return m_deal.toDetails(); }

signals:
    void happened(const parlour::dominoes::Event& event);

private:
    Event eventAt(int index) const;
    bool isHumansTurnAt(int position) const override;
    QString explain(const Move& move) const override;
    void announce() override;
    QJsonObject resultFields() const override;
    QJsonObject detailsForHuman() const override;

    Setup m_seating;
    Deal m_deal;
};

const GameKind& gameKind();

} // namespace parlour::dominoes

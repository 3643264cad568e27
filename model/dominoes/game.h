// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/typed_game.h"
#include "model/dominoes/kind.h"
#include "model/dominoes/players/advice.h"

namespace parlour::dominoes {

/// A move as everyone at the table saw it.
struct Event {
    Seat seat = 0;
    Move move;
    Line line; ///< afterwards
    int points = 0;
};

class DominoesGame : public TypedGame<State, Move>
{
    Q_OBJECT

public:
    DominoesGame(const Record& record, const Variant& variant, Setup setup, Deal deal);

    const Setup& setup() const { return m_setup; }
    /// Of the first hand.
    const Deal& deal() const { return m_deal; }
    /// The position at which the hand that is in play at `position` was dealt.
    int startOfHandAt(int position) const;
    /// Where that hand ends, if the record goes so far.
    std::optional<int> endOfHandAt(int position) const;
    /// The moves of the present hand so far, the first first.
    std::vector<Event> events() const;
    /// The last position of each hand so far, the present one included.
    std::vector<State> scoreSheet() const;
    /// What the seat to move knows.
    Observation observation() const;
    Thought<Advice> advice() const;
    /// A practice game of the same deal, with everyone moved on by so many seats.
    Record dealtAgain(int seatsMoved) const;
    Thought<Move> thoughtOf(Player player) const;
    Record headerForHuman() const override;

    /// An opening counts as the computer's move, whoever holds the tile, and the next hand waits
    /// for a human if there is one.
    bool awaitsComputer() const override { return !isOver() && !isHumansTurnAt(position()); }
    Thought<Move> thought() const override;
    bool hasHuman() const override { return m_setup.humanCount() > 0; }
    /// With two humans, going back would show one of them the other's choice.
    bool allowsUndo() const override { return m_setup.humanCount() == 1; }
    Summary summary() const override;

signals:
    void happened(const parlour::dominoes::Event& event);

private:
    Event eventAt(int index) const;
    bool isHumansTurnAt(int position) const override;
    QString explain(const Move& move) const override;
    void emitEvent() override;

    Setup m_setup;
    Deal m_deal;
};

} // namespace parlour::dominoes

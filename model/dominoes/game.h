// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/typed_game.h"
#include "model/dominoes/coach/advice.h"
#include "model/dominoes/event.h"
#include "model/dominoes/kind.h"

namespace parlour::dominoes {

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
    std::vector<PublicState> scoreSheet() const;
    /// What the seat to move knows.
    Observation observation() const { return observationAt(position()); }
    Observation observationAt(int position) const;
    Thought<Advice> advice() const;
    /// A practice game of the same deal, with everyone moved on by so many seats.
    Record dealtAgain(int seatsMoved) const;
    Thought<Move> thoughtOf(Player player) const;
    Record headerForHuman() const override;

    int seatCount() const override { return int(m_setup.seats.size()); }
    bool isHumanSeat(int seat) const override { return m_setup.isHuman(seat); }
    /// The dealer lays an opening, whoever holds the tile. The next hand waits for a human if there
    /// is one.
    std::optional<int> seatToMoveAt(int position) const override;
    std::chrono::milliseconds pauseBeforeMove() const override;
    /// The number, and the tiles too, since a record may spell them out.
    QStringList dealKeys() const override;
    QString perspective() const override;
    Thought<Move> thought() const override;
    /// With covered hands, going back would show one person the other's choice.
    bool allowsUndo() const override { return m_setup.humanCount() > 0 && !m_setup.coversHands(); }
    Summary summary() const override;

signals:
    void happened(const parlour::dominoes::Event& event);

private:
    Event eventAt(int index) const;
    bool revealsAt(int position) const override;
    QString explain(const Move& move) const override;
    void emitEvent() override;

    Setup m_setup;
    Deal m_deal;
};

} // namespace parlour::dominoes

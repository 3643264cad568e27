// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/typed_game.h"
#include "model/jacks/kind.h"
#include "model/jacks/rules.h"

namespace parlour::jacks {

enum class Event : std::uint8_t {
    Thrown,
    Resumed, ///< a player in a contest is back at their own floor
    Bounced,
    Stepped,
    PickedUp,
    Stopped, ///< the hand has reached the basket, the pen, a mark, or the ring for the pat
    Caught,
    Missed,
};

class JacksGame : public TypedGame<State, Move>
{
    Q_OBJECT

public:
    /// The record of a long game is cut into parts of about this many moves, and keeps one or two.
    static constexpr int PartLength = 2500;

    JacksGame(const Record& record, const Setup& setup);

    const Setup& setup() const { return m_setup; }
    /// The positions of the latest flight, from the bounce on. Empty after a new throw.
    std::span<const State> flight() const;
    Thought<Move> thought() const override;
    int seatCount() const override { return state().seatCount; }
    std::optional<int> seatToMoveAt(int position) const override { return stateAt(position).turn; }
    bool isHumanSeat(int seat) const override { return m_setup.isHuman(seat); }
    std::chrono::milliseconds pauseBeforeMove() const override;
    /// At the Puzzle pace, a step of the flight that is under way can be taken back.
    bool allowsUndo() const override;
    bool isRealTime() const override { return state().phase == Phase::InFlight; }
    Summary summary() const override;
    bool isInMidAction() const override;
    QList<Record> takeEarlierParts() override;

signals:
    void happened(parlour::jacks::Event event);

private:
    QString explain(const Move& move) const override;
    void emitEvent() override;
    bool revealsAt(int position) const override;
    /// The first throw only sets the table, as a deal does.
    int firstDecision() const override { return std::min(1, length()); }

    Setup m_setup;
};

} // namespace parlour::jacks

// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/typed_game.h"
#include "model/jacks/kind.h"
#include "model/jacks/rules.h"

namespace parlour::jacks {

enum class Event : std::uint8_t { Thrown, Bounced, Stepped, PickedUp, Caught, Missed };

class JacksGame : public TypedGame<State, Move>
{
    Q_OBJECT

public:
    JacksGame(const Record& record, const Setup& setup);

    const Setup& setup() const { return m_setup; }
    /// The positions of the latest flight, from the bounce on. Empty after a new throw.
    std::span<const State> flight() const;
    Thought<Move> thought() const override;
    Summary summary() const override;

signals:
    void happened(parlour::jacks::Event event);

private:
    QString explain(const Move& move) const override;
    void emitEvent() override;
    /// The first throw only sets the table, as a deal does.
    bool isHumansTurnAt(int position) const override { return position > 0; }

    Setup m_setup;
};

} // namespace parlour::jacks

// SPDX-License-Identifier: MIT
#pragma once

#include "model/core/game_kind.h"
#include "model/core/typed_game.h"
#include "model/jacks/rules.h"

namespace parlour::jacks {

enum class Event : std::uint8_t { Thrown, Bounced, PickedUp, Caught, Missed };

class JacksGame : public TypedGame<State, Move>
{
    Q_OBJECT

public:
    explicit JacksGame(const Record& setup);

    /// The level that the latest throw was for, or the first one before any throw.
    int thrownLevel() const;
    /// The latest step of this flight.
    std::optional<Move> lastStep() const;
    Thought<Move> thought() const override;
    Summary summary() const override;

signals:
    void happened(parlour::jacks::Event event);

private:
    QString explain(const Move& move) const override;
    void announce() override;
    QJsonObject resultFields() const override;
};

const GameKind& gameKind();

} // namespace parlour::jacks

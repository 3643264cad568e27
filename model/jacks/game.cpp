// SPDX-License-Identifier: MIT
#include "model/jacks/game.h"

#include "model/jacks/players.h"

namespace parlour::jacks {
namespace {

class Kind : public GameKind
{
    QString id() const override { return "jacks"; }
    QStringList ruleSets() const override { return {"ladder"}; }
    QStringList players() const override { return {"par"}; }

    std::unique_ptr<Game> create(const Record& setup) const override
    {
        // Throws are spelled out among the moves, so the number is needed only for later ones.
        if (!setup.deal && setup.moves.isEmpty())
            throw BadRecord{JacksGame::tr("the record needs “deal” or a throw")};
        Record tidy = setup;
        tidy.deal = setup.deal.value_or(DealNumber());
        tidy.details = {};
        return std::make_unique<JacksGame>(tidy);
    }
};

} // namespace

JacksGame::JacksGame(const Record& setup)
    : TypedGame(setup, State{setup.deal.value_or(DealNumber())})
{
}

int JacksGame::thrownLevel() const
{
    return state().outcome ? states()[position() - 1].level : state().level;
}

std::optional<Move> JacksGame::lastStep() const
{
    const std::span<const Move> all = moves();
    const auto last = std::find_if(all.rbegin(), all.rend(),
                                   [](const Move& move) { return move.kind != Move::Kind::Wait; });
    return last != all.rend() && last->kind == Move::Kind::Step ? std::optional(*last)
                                                                : std::nullopt;
}

Thought<Move> JacksGame::thought() const
{
    return decided(parMove(state()));
}

QString JacksGame::explain(const Move& move) const
{
    switch (*state().check(move)) {
    case Fault::ImpossibleThrow:
        return tr("The jacks and the ball need eight different cells of the floor, and some time");
    case Fault::TooSoon:
        return tr("Tick %1 is too soon after the last move").arg(move.tick);
    case Fault::TooLate:
        return tr("The ball lands at tick %1").arg(state().thrown.flightTicks);
    case Fault::IntoWall:
        return tr("The hand cannot go through the wall");
    case Fault::OutOfOrder:
        break;
    }
    return state().phase == Phase::Ready    ? tr("Throw the jacks first")
           : state().phase == Phase::Thrown ? tr("Bounce the ball first")
                                            : tr("The ball is still in the air");
}

Summary JacksGame::summary() const
{
    return {isOver() ? Summary::Outcome::Won : Summary::Outcome::Unfinished, state().cleared};
}

QJsonObject JacksGame::resultFields() const
{
    return {{"won", isOver()},
            {"level", state().level},
            {"cleared", state().cleared},
            {"misses", state().misses}};
}

void JacksGame::announce()
{
    const Move& move = moves().back();
    if (move.kind == Move::Kind::Throw)
        emit happened(Event::Thrown);
    else if (move.kind == Move::Kind::Bounce)
        emit happened(Event::Bounced);
    else if (state().outcome)
        emit happened(state().outcome == Outcome::Caught ? Event::Caught : Event::Missed);
    else if (state().held != stateAt(position() - 1).held)
        emit happened(Event::PickedUp);
}

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::jacks

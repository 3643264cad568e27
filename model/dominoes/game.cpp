// SPDX-License-Identifier: MIT
#include "model/dominoes/game.h"

#include "model/dominoes/players.h"

namespace parlour::dominoes {
namespace {

class Kind : public GameKind
{
    QString id() const override { return "dominoes"; }
    QStringList ruleSets() const override { return {"classic"}; }
    std::unique_ptr<Game> create(const Record& setup) const override
    {
        return std::make_unique<DominoesGame>(setup);
    }
};

} // namespace

DominoesGame::DominoesGame(const Record& setup)
    : DominoesGame(setup, Setup::fromDetails(setup.details))
{
}

DominoesGame::DominoesGame(const Record& setup, Setup seating)
    : TypedGame(setup, State::deal(seating.table(), setup.deal.value_or(DealNumber()))),
      m_seating(std::move(seating))
{
}

Event DominoesGame::eventAt(int index) const
{
    const State& next = states()[index + 1];
    return {(next.turn + next.table.seats - 1) % next.table.seats, moves()[index], next.line};
}

std::vector<Event> DominoesGame::events() const
{
    std::vector<Event> all;
    all.reserve(position());
    for (int index = 0; index < position(); ++index)
        all.push_back(eventAt(index));
    return all;
}

bool DominoesGame::awaitsComputer() const
{
    return !isOver() && (state().line.isEmpty() || !m_seating.isHuman(state().turn));
}

int DominoesGame::openingMoves() const
{
    int count = 1;
    while (count < position() && !m_seating.isHuman(states()[count].turn))
        ++count;
    return count;
}

Move DominoesGame::automaticMove() const
{
    if (state().line.isEmpty())
        return Move::lead(state().opening);
    Random random(setup().deal.value_or(DealNumber()), Random::Stream::Player, position());
    return randomMove(state().observation(), random);
}

QString DominoesGame::explain(const Move& move) const
{
    const QString tile = move.tile.toText();
    switch (*state().check(move)) {
    case Fault::NeedsLead:
        return tr("The hand must open with a double");
    case Fault::NeedsEnd:
        return tr("%1 needs an end, A or B").arg(tile);
    case Fault::NotHeld:
        return tr("%1 is not in the player's hand").arg(tile);
    case Fault::DoesNotFit:
        return tr("%1 does not fit end %2").arg(tile, letterOf(move.end));
    case Fault::MustPlay:
        break;
    }
    return tr("Everyone else has passed, so you must play");
}

void DominoesGame::announce(const State& /*before*/, const Move& /*move*/)
{
    emit happened(eventAt(position() - 1));
}

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::dominoes

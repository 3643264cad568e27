// SPDX-License-Identifier: MIT
#include "model/golf/game.h"

#include "model/golf/players.h"

namespace parlour::golf {
namespace {

class Kind : public GameKind
{
    QString id() const override { return "golf"; }
    QStringList ruleSets() const override { return {"wrap"}; }
    std::unique_ptr<Game> create(const Record& setup) const override
    {
        return std::make_unique<GolfGame>(setup);
    }
};

} // namespace

GolfGame::GolfGame(const Record& setup)
    : TypedGame(setup, State::from(Board::deal(setup.deal.value_or(DealNumber()))))
{
}

std::vector<Card> GolfGame::pile() const
{
    std::vector<Card> cards;
    for (const State& past : states()) {
        if (!past.gaveUp)
            cards.push_back(past.seen.top);
    }
    return cards;
}

Move GolfGame::automaticMove() const
{
    return greedyMove(state().seen);
}

QString GolfGame::explain(const Move& move) const
{
    const Observation& seen = state().seen;
    if (state().check(move) == Fault::EmptyColumn)
        return tr("Column %1 is empty").arg(move.toText());
    return tr("The %1 is not one rank from the %2")
        .arg(seen.exposed(*move.column)->name(), seen.top.name());
}

void GolfGame::announce(const State& /*before*/, const Move& move)
{
    const Event::Kind stockMove = state().gaveUp ? Event::Kind::GaveUp : Event::Kind::Turned;
    emit happened({move.column ? Event::Kind::Played : stockMove, state().seen.top});
}

const GameKind& gameKind()
{
    static const Kind kind;
    return kind;
}

} // namespace parlour::golf

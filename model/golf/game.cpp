// SPDX-License-Identifier: MIT
#include "model/golf/game.h"

#include "model/golf/players/caddie.h"
#include "model/golf/players/players.h"
#include "model/golf/players/review.h"
#include "model/golf/players/solver.h"

#include <algorithm>
#include <cmath>

namespace parlour::golf {
namespace {

constexpr auto SolverName = "solver";

State startOf(const Record& setup, const Board& board)
{
    State state = State::from(board, ruleSetNamed(setup.rules));
    if (isRound(setup.details))
        state.round = Round{*setup.deal};
    return state;
}

} // namespace

QString roundCategory(RuleSet rules)
{
    return nameOf(rules) + "-round";
}

QJsonArray toJson(const Line& line)
{
    QJsonArray texts;
    for (const Move& move : line)
        texts.append(move.toText());
    return texts;
}

bool isRound(const QJsonObject& details)
{
    const QString holes = field::text(details["holes"], "holes").trimmed();
    if (holes == QString::number(Round::Holes))
        return true;
    if (!holes.isEmpty() && holes != u"1")
        throw BadRecord{GolfGame::tr("“holes” must be 1 or 9, not %1").arg(field::quoted(holes))};
    return false;
}

GolfGame::GolfGame(const Record& setup, const Board& board)
    : TypedGame(setup, startOf(setup, board)), m_board(board)
{
}

int GolfGame::holeStart() const
{
    const std::span<const Move> all = moves();
    return int(std::find(all.rbegin(), all.rend(), Move::nextHole()).base() - all.begin());
}

std::optional<int> GolfGame::lastWinnablePosition() const
{
    const std::optional<int> inHole = lastWinnable(holeStates());
    return inHole ? std::optional(holeStart() + *inHole) : std::nullopt;
}

Record GolfGame::solution() const
{
    // A hole that was won, or never could be, is shown from its start once it is over.
    int from = state().isHoleOver() ? holeStart() : position();
    if (!state().isWon())
        from = lastWinnablePosition().value_or(from);

    Record shown = record();
    shown.moves.resize(from);
    shown.undone.clear();
    for (const Move& move : solve(stateAt(from)).line)
        shown.undone.append(move.toText());
    shown.details["player"] = SolverName;
    shown.helped = shown.practice = true;
    return shown;
}

bool GolfGame::isSolution() const
{
    return header().details["player"] == SolverName;
}

QJsonObject GolfGame::detailsForHuman() const
{
    QJsonObject details = header().details;
    details.remove("player");
    return details;
}

Thought<Move> GolfGame::thought() const
{
    return thoughtOf(header().details["player"].toString());
}

Thought<Move> GolfGame::thoughtOf(const QString& player) const
{
    if (state().isHoleOver())
        return decided(Move::nextHole());
    if (player == u"greedy")
        return decided(greedyMove(state().seen));
    if (player == u"random") {
        Random random(header().deal.value_or(DealNumber()), Random::Stream::Player, position());
        return decided(randomMove(state().seen, random));
    }
    return [seen = state().seen](const std::stop_token& stop) { return caddieMove(seen, stop); };
}

QJsonObject GolfGame::hint(const QString& player) const
{
    if (state().isHoleOver() || (!player.isEmpty() && player != u"caddie"))
        return {{"move", thoughtOf(player)({}).toText()}};
    const Advice advice = advise(state().seen);
    return {{"move", advice.move().toText()},
            {"run", toJson(advice.run)},
            {"chance", std::round(advice.chance * 100) / 100}};
}

Summary GolfGame::summary() const
{
    const State& now = state();
    const Summary::Outcome outcome =
        now.isGameWon() ? Summary::Outcome::Won : Summary::Outcome::Lost;
    return {.outcome = isOver() ? outcome : Summary::Outcome::Unfinished,
            .score = now.gameScore(),
            .category = now.round ? roundCategory(now.seen.rules) : QString()};
}

QString GolfGame::boardText() const
{
    return (state().round ? Board::deal(state().round->deal()) : m_board).toText();
}

QJsonObject GolfGame::resultFields() const
{
    QJsonObject fields = {{"won", state().isWon()},
                          {"left", state().seen.cardsLeft()},
                          {"stock", state().seen.stockLeft},
                          {"score", state().score()},
                          {"legal", QJsonArray::fromStringList(legalMoves())}};
    if (state().round) {
        QJsonArray scores;
        std::ranges::copy(state().scores(), std::back_inserter(scores));
        fields["hole"] = state().round->hole + 1;
        fields["scores"] = scores;
        fields["total"] = state().total();
        fields["par"] = parOf(state().seen.rules);
    }
    return fields;
}

QString GolfGame::explain(const Move& move) const
{
    const Observation& seen = state().seen;
    switch (*state().check(move)) {
    case Fault::EmptyColumn:
        return tr("Column %1 is empty").arg(move.toText());
    case Fault::HoleIsOver:
        return tr("This hole is over");
    case Fault::NoNextHole:
        return state().round ? tr("This hole is not over yet") : tr("This game is not a round");
    case Fault::DoesNotFollow:
        break;
    }
    const Card card = *seen.exposed(*move.column);
    if (seen.rules == RuleSet::Strict && seen.top.rank == Rank::King)
        return tr("Under these rules nothing goes on a king");
    if (follows(RuleSet::Wrap, seen.top.rank, card.rank))
        return tr("Under these rules king and ace are not neighbours");
    return tr("The %1 is not one rank from the %2").arg(card.name(), seen.top.name());
}

void GolfGame::emitEvent()
{
    Event::Kind kind = state().gaveUp ? Event::Kind::GaveUp : Event::Kind::Turned;
    if (moves().back().column)
        kind = Event::Kind::Played;
    else if (moves().back().startsHole)
        kind = Event::Kind::Dealt;
    emit happened({kind, state().seen.top});
}

} // namespace parlour::golf

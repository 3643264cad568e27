// SPDX-License-Identifier: MIT
#include "model/golf/game.h"

#include "model/golf/courses/course.h"
#include "model/golf/players/caddie.h"
#include "model/golf/players/players.h"
#include "model/golf/players/solver.h"
#include "model/session/help_ledger.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace parlour::golf {
namespace {

State startOf(const Setup& setup)
{
    State state =
        State::from(setup.board, setup.course ? setup.course->holes[0].rules : setup.rules);
    if (setup.isRound)
        state.round = Round{.number = *setup.deal, .course = setup.course};
    return state;
}

QString categoryOf(const Setup& setup)
{
    if (setup.course)
        return setup.course->category();
    return setup.isRound ? roundCategory(setup.rules) : QString();
}

} // namespace

QString roundCategory(RuleSet rules)
{
    return nameOf(rules) + "-round";
}

GolfGame::GolfGame(const Record& record, const Setup& setup)
    : TypedGame(record, startOf(setup)), m_setup(setup)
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

    Setup solved = m_setup;
    solved.player = Player::Solver;
    Record shown = solved.appliedTo(record());
    shown.moves.resize(from);
    shown.undone.clear();
    for (const Move& move : solve(stateAt(from)).line)
        shown.undone.append(move.toText());
    return HelpLedger::asPractice(shown);
}

Record GolfGame::headerForHuman() const
{
    Setup setup = m_setup;
    setup.player.reset();
    return setup.appliedTo(header());
}

Thought<Move> GolfGame::thoughtOf(Player player) const
{
    if (state().isHoleOver())
        return decided(Move::nextHole());
    if (player == Player::Greedy)
        return decided(greedyMove(state().seen));
    if (player == Player::Random) {
        Random random(header().deal.value_or(DealNumber()), Random::Stream::Player, position());
        return decided(randomMove(state().seen, random));
    }
    return [seen = state().seen, aim = aimIn(state())](const std::stop_token& stop) {
        return caddieMove(seen, aim, stop);
    };
}

std::chrono::milliseconds GolfGame::pauseBeforeMove() const
{
    if (state().isHoleOver())
        return 4s;
    return state().run > 0 ? 450ms : Game::pauseBeforeMove();
}

bool GolfGame::revealsAt(int position) const
{
    const Move& move = moveAt(position);
    return move.startsHole || (!move.column && stateAt(position).seen.stockLeft > 0);
}

QStringList GolfGame::dealKeys() const
{
    QStringList boards = {m_setup.board.toText()};
    for (int position = 0; position < length(); ++position) {
        if (moveAt(position).startsHole)
            boards << stateAt(position + 1).board().toText();
    }
    return boards;
}

Summary GolfGame::summary() const
{
    const State& now = state();
    const Summary::Outcome outcome =
        now.isGameWon() ? Summary::Outcome::Won : Summary::Outcome::Lost;
    return {.outcome = isOver() ? outcome : Summary::Outcome::Unfinished,
            .score = now.gameScore(),
            .category = categoryOf(m_setup),
            .holesPlayed =
                now.round && !isOver() ? std::optional(int(now.scores().size())) : std::nullopt};
}

QString GolfGame::boardText() const
{
    return stateAt(holeStart()).board().toText();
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
        return tr("Under these rules nothing fits on a king");
    if (follows(RuleSet::Wrap, seen.top.rank, card.rank)) {
        return card.rank == Rank::Ace ? tr("Under these rules an ace does not fit on a king")
                                      : tr("Under these rules a king does not fit on an ace");
    }
    return tr("The %1 is not one higher or lower than the %2").arg(card.name(), seen.top.name());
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

// SPDX-License-Identifier: MIT
#include "model/jacks/game.h"

#include "model/core/line_of_play.h"
#include "model/jacks/earlier_play.h"
#include "model/jacks/players.h"

#include <algorithm>

namespace parlour::jacks {
namespace {

State firstState(const Record& record, const Setup& setup)
{
    const State start = State::start(record.deal.value_or(DealNumber()), setup);
    const std::optional<EarlierPlay> earlier = EarlierPlay::of(record, setup);
    return earlier ? earlier->appliedTo(start) : start;
}

/// Whether EarlierPlay can say all there is to this position.
bool isBetweenThrows(const State& state)
{
    return state.phase == Phase::Ready && state.rules != RuleSet::Fancies && !state.keptFloors[0] &&
           !state.keptFloors[1] && state.seats[0].cleared < TopLevel;
}

} // namespace

JacksGame::JacksGame(const Record& record, const Setup& setup)
    : TypedGame(record, firstState(record, setup)), m_setup(setup)
{
}

std::span<const State> JacksGame::flight() const
{
    const std::span<const Move> all = moves();
    const auto last = std::find_if(all.rbegin(), all.rend(), [](const Move& move) {
        return move.kind != Move::Kind::Step && move.kind != Move::Kind::Wait;
    });
    const bool isBounced = last != all.rend() && last->kind == Move::Kind::Bounce;
    return states().last(isBounced ? last - all.rbegin() + 1 : 0);
}

Thought<Move> JacksGame::thought() const
{
    return decided(isHumanSeat(state().turn) ? parMove(state())
                                             : rivalMove(state(), *m_setup.rival));
}

std::chrono::milliseconds JacksGame::pauseBeforeMove() const
{
    // Someone is waiting for their turn, so a rival takes only a glance at its floor.
    const bool isGlance = m_setup.rival && state().phase == Phase::Thrown;
    return std::chrono::milliseconds(isGlance ? 600 : 1200);
}

bool JacksGame::allowsUndo() const
{
    return state().pace == Pace::Puzzle && state().phase == Phase::InFlight &&
           isHumanSeat(state().turn) && moves().back().kind != Move::Kind::Bounce;
}

bool JacksGame::revealsAt(int position) const
{
    return state().pace != Pace::Puzzle || moveAt(position).kind != Move::Kind::Step;
}

QString JacksGame::explain(const Move& move) const
{
    switch (*state().check(move)) {
    case Fault::ImpossibleThrow:
        return tr("The jacks and the ball need eight different cells of the floor, and some time");
    case Fault::TooSoon:
        return tr("Tick %1 is too soon after the last move").arg(move.tick);
    case Fault::TooLate:
        return tr("The ball lands at tick %1").arg(state().deadline());
    case Fault::IntoWall:
        return tr("The hand cannot go through the wall");
    case Fault::WrongTrick:
        return state().rules == RuleSet::Fancies
                   ? tr("This throw does not suit stage %1 of Fancies").arg(state().level())
                   : tr("Only Fancies has such a throw");
    case Fault::ImpossibleTrick:
        return tr("The trick needs free cells of the floor, a number of jacks that can be taken, "
                  "and a low bounce that fits within the flight");
    case Fault::WrongBounce:
        return move.isLow ? tr("Only Fancies has a low bounce")
                          : tr("In Fancies the throw says how long the ball stays up");
    case Fault::OutOfOrder:
        break;
    }
    if (state().phase == Phase::Ready && state().keptFloors[state().turn])
        return tr("This player has jacks left on the floor, so the next move is “resume”");
    return state().phase == Phase::Ready    ? tr("Throw the jacks first")
           : state().phase == Phase::Thrown ? tr("Bounce the ball first")
                                            : tr("The ball is still in the air");
}

Summary JacksGame::summary() const
{
    const bool isWon = state().phase == Phase::Won;
    Summary summary{!isOver()                            ? Summary::Outcome::Unfinished
                    : isWon && isHumanSeat(state().turn) ? Summary::Outcome::Won
                                                         : Summary::Outcome::Lost};
    if (!m_setup.hasPoints()) {
        summary.score = state().player().cleared;
        return summary;
    }
    summary.category = m_setup.category.id();
    // The rival is left out, so that the best scores are people's.
    for (int seat = 0; seat < state().seatCount && isHumanSeat(seat); ++seat) {
        const int score = state().seats[seat].score;
        summary.score = std::max(summary.score, score);
        summary.players.append({m_setup.storedName(seat), isWon && seat == state().turn, score});
    }
    return summary;
}

bool JacksGame::isInMidAction() const
{
    // A wait in mid-flight notes the time of a pause.
    return state().phase == Phase::InFlight && moves().back().kind != Move::Kind::Wait;
}

QList<Record> JacksGame::takeEarlierParts()
{
    QList<Record> parts;
    Record next = header();
    int start = 0;
    for (int end = PartLength; end <= position() - PartLength; ++end) {
        if (end - start < PartLength || !isBetweenThrows(stateAt(end)))
            continue;
        parts.append(next);
        for (const Move& move : moves().subspan(start, end - start))
            parts.back().moves.append(move.toText());
        next = EarlierPlay::at(stateAt(end), line_of_play::earlierMoves(header()) + end)
                   .appliedTo(header());
        start = end;
    }
    forgetMoves(start, next);
    return parts;
}

void JacksGame::emitEvent()
{
    const Move& move = moves().back();
    if (move.kind == Move::Kind::Throw)
        emit happened(Event::Thrown);
    else if (move.kind == Move::Kind::Resume)
        emit happened(Event::Resumed);
    else if (move.kind == Move::Kind::Bounce)
        emit happened(Event::Bounced);
    else if (state().outcome)
        emit happened(state().outcome == Outcome::Caught ? Event::Caught : Event::Missed);
    else if (state().held != stateAt(position() - 1).held)
        emit happened(Event::PickedUp);
    else if (state().stopsMade != stateAt(position() - 1).stopsMade)
        emit happened(Event::Stopped);
    else if (move.kind == Move::Kind::Step)
        emit happened(Event::Stepped);
}

} // namespace parlour::jacks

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

} // namespace

JacksGame::JacksGame(const Record& record, const Setup& setup)
    : TypedGame(record, firstState(record, setup)), m_setup(setup)
{
}

std::span<const State> JacksGame::flight() const
{
    const std::span<const Move> all = moves();
    const auto last = std::find_if(all.rbegin(), all.rend(), [](const Move& move) {
        return move.kind == Move::Kind::Throw || move.kind == Move::Kind::Bounce;
    });
    const bool isBounced = last != all.rend() && last->kind == Move::Kind::Bounce;
    return states().last(isBounced ? last - all.rbegin() + 1 : 0);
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
    Summary summary{isOver() ? Summary::Outcome::Won : Summary::Outcome::Unfinished,
                    state().player().cleared};
    if (!m_setup.hasPoints())
        return summary;
    summary.category = m_setup.category.id();
    summary.score = std::ranges::max(state().seats, {}, &Progress::score).score;
    for (int seat = 0; seat < state().seatCount; ++seat) {
        summary.players.append({m_setup.storedName(seat), isOver() && seat == state().turn,
                                state().seats[seat].score});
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
        if (end - start < PartLength || stateAt(end).phase != Phase::Ready)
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
    else if (move.kind == Move::Kind::Bounce)
        emit happened(Event::Bounced);
    else if (state().outcome)
        emit happened(state().outcome == Outcome::Caught ? Event::Caught : Event::Missed);
    else if (state().held != stateAt(position() - 1).held)
        emit happened(Event::PickedUp);
    else if (move.kind == Move::Kind::Step)
        emit happened(Event::Stepped);
}

} // namespace parlour::jacks

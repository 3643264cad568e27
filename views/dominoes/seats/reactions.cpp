// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/reactions.h"

#include <QCoreApplication>

namespace parlour::dominoes {
namespace {

struct Reactions {
    Q_DECLARE_TR_FUNCTIONS(Reactions)
};

constexpr int ManyDraws = 3;

} // namespace

std::vector<Event> lastRound(const PublicState& state, const std::vector<Event>& events)
{
    if (state.isHandOver())
        return {events.back()};
    const auto lastTurn = std::find_if(events.rbegin(), events.rend(), [&](const Event& event) {
        return event.seat == state.turn && event.move != Move::draw();
    });
    return {lastTurn.base(), events.end()};
}

QString reactionOf(Seat seat, const PublicState& state, const std::vector<Event>& events,
                   int tilesLeft)
{
    std::vector<Event> turn = lastRound(state, events);
    std::erase_if(turn, [seat](const Event& event) { return event.seat != seat; });
    if (turn.empty() || turn.back().move == Move::draw())
        return {};
    if (state.twist.kind == Twist::Kind::Capicua)
        return Reactions::tr("Capicúa!");
    if (state.isHandOver())
        return tilesLeft == 0 ? Reactions::tr("Domino!") : QString();
    if (turn.back().move == Move::pass())
        return Reactions::tr("Knock!");
    if (turn.back().twist.kind == Twist::Kind::Bust)
        return Reactions::tr("Too many!");
    if (turn.back().points > 0)
        return Reactions::tr("%1 for me!").arg(turn.back().points);
    if (tilesLeft == 1)
        return Reactions::tr("One left!");
    return std::ssize(turn) > ManyDraws ? Reactions::tr("At last!") : QString();
}

} // namespace parlour::dominoes

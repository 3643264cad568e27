// SPDX-License-Identifier: MIT
#include "model/dominoes/rules.h"

#include "model/core/random.h"

#include <climits>

namespace parlour::dominoes {
namespace {

/// A seat of the side that has least by this measure, unless two sides tie for that.
std::optional<Seat> sideWithLeast(const Variant& variant, const auto& measure)
{
    std::optional<Seat> found;
    int least = INT_MAX;
    for (Seat side = 0; side < variant.sides(); ++side) {
        const int amount = measure(side);
        if (amount <= least)
            found = amount < least ? std::optional(side) : std::nullopt;
        least = std::min(least, amount);
    }
    return found;
}

int awardFor(const State& state, Seat winner)
{
    const int pips = state.pipsAgainst(winner);
    if (state.variant.rules == RuleSet::Fives)
        return (pips + 2) / 5 * 5;
    return pips - (state.variant.partners ? 0 : state.pipsOfSide(winner));
}

std::optional<Fault> checkLead(const State& state, const Move& move)
{
    const bool isLead = move.kind == Move::Kind::Lead;
    if (state.opening) {
        const bool opens =
            isLead && std::ranges::count(openings(state.variant, state.hands), move.tile) > 0;
        return opens ? std::nullopt : std::optional(Fault::NeedsOpening);
    }
    if (!isLead)
        return Fault::NeedsLead;
    if (!state.hands[state.turn].contains(move.tile))
        return Fault::NotHeld;
    return std::nullopt;
}

} // namespace

std::optional<Seat> PublicState::matchWinner() const
{
    for (Seat side = 0; variant.isMatch() && side < variant.sides(); ++side) {
        if (scores[side] >= variant.target)
            return side;
    }
    return std::nullopt;
}

std::optional<Seat> PublicState::gameWinner() const
{
    if (variant.isMatch())
        return matchWinner();
    if (variant.scoresInPlay() && isHandOver())
        return sideWithLeast(variant, [this](Seat side) { return -scores[side]; });
    return winner;
}

std::vector<Seat> PublicState::sideWith(std::optional<Seat> seat) const
{
    std::vector<Seat> side;
    for (Seat each = 0; seat && each < variant.seats; ++each) {
        if (variant.isSameSide(each, *seat))
            side.push_back(each);
    }
    return side;
}

int PublicState::pointsOf(Seat seat) const
{
    return pointsInPlay[seat] + (winner && variant.isSameSide(seat, *winner) ? award : 0);
}

State State::start(const Variant& variant, const Deal& deal, DealNumber number)
{
    State state;
    state.variant = variant;
    state.number = number;
    state.beginHand(deal, std::nullopt);
    return state;
}

void State::beginHand(const Deal& deal, std::optional<Seat> freeLeader)
{
    line = Line(variant.hasSpinner() ? Line::Shape::WithSpinner : Line::Shape::TwoEnds);
    hands = deal.hands;
    std::ranges::reverse_copy(deal.boneyard, boneyard.begin());
    tilesToDraw = variant.hasDrawing() ? int(deal.boneyard.size()) : 0;
    if (!freeLeader) {
        Random random(number, Random::Stream::Opening, handNumber - 1);
        opening = random.pick(openings(variant, hands));
    }
    turn = leader = freeLeader ? *freeLeader : *holderOf(*opening);
}

void State::nextHand()
{
    std::optional<Seat> freeLeader;
    if (variant.rules == RuleSet::Block || variant.rules == RuleSet::Draw)
        freeLeader = variant.seatAfter(leader);
    else if (variant.rules == RuleSet::Fives && ending == Ending::WentOut)
        freeLeader = winner;

    State next;
    next.variant = variant;
    next.number = number;
    next.scores = scores;
    next.handNumber = handNumber + 1;
    next.beginHand(Deal::numbered(variant, number, next.handNumber), freeLeader);
    *this = next;
}

std::optional<Seat> State::holderOf(Tile tile) const
{
    for (Seat seat = 0; seat < variant.seats; ++seat) {
        if (hands[seat].contains(tile))
            return seat;
    }
    return std::nullopt;
}

int State::pipsOfSide(Seat seat) const
{
    return (variant.partners ? hands[seat] | hands[Variant::seatOpposite(seat)] : hands[seat])
        .pips();
}

int State::pipsAgainst(Seat seat) const
{
    return allOf(hands).pips() - pipsOfSide(seat);
}

std::optional<Fault> State::check(const Move& move) const
{
    if (isHandOver() != (move.kind == Move::Kind::NextHand))
        return isHandOver() ? Fault::HandIsOver : Fault::HandIsNotOver;
    if (isHandOver())
        return std::nullopt;
    if (line.isEmpty())
        return checkLead(*this, move);
    if (move.kind == Move::Kind::Draw && tilesToDraw == 0)
        return Fault::NothingToDraw;
    if (!move.laysTile()) {
        const bool isFree = variant.hasFreePass() && passesInARow < variant.seats - 1;
        if (!isFree && canPlay(turn))
            return Fault::MustPlay;
        return move == moveWhenNothingFits() ? std::nullopt : std::optional(Fault::MustDraw);
    }
    if (!hands[turn].contains(move.tile))
        return Fault::NotHeld;
    if (move.kind == Move::Kind::Lead)
        return Fault::NeedsEnd;
    if (!line.isOpen(move.end))
        return Fault::EndClosed;
    return line.fits(move.tile, move.end) ? std::nullopt : std::optional(Fault::DoesNotFit);
}

std::vector<Move> State::legalMoves() const
{
    if (isHandOver())
        return isOver() ? std::vector<Move>() : std::vector{Move::nextHand()};
    std::vector<Move> moves = line.playsFrom(hands[turn]);
    if (line.isEmpty()) {
        std::ranges::transform(opening ? openings(variant, hands) : hands[turn].tiles(),
                               std::back_inserter(moves), &Move::lead);
    }
    if (!check(moveWhenNothingFits()))
        moves.push_back(moveWhenNothingFits());
    return moves;
}

State State::after(const Move& move) const
{
    State next = *this;
    next.apply(move);
    return next;
}

void State::apply(const Move& move)
{
    switch (move.kind) {
    case Move::Kind::NextHand:
        nextHand();
        return;
    case Move::Kind::Draw:
        hands[turn].insert(boneyard[--tilesToDraw]);
        lacks[turn] = line.numbers(); // the new tiles may have what it lacked before
        endIfBlocked();
        return;
    case Move::Kind::Pass:
        ++passesInARow;
        lacks[turn].insert(line.numbers());
        break;
    case Move::Kind::Lead:
        turn = leader = *holderOf(move.tile);
        [[fallthrough]];
    case Move::Kind::Play:
        lay(move);
        break;
    }
    turn = variant.seatAfter(turn);
}

void State::lay(const Move& move)
{
    line.lay(move);
    hands[turn].erase(move.tile);
    passesInARow = 0;
    if (variant.hasFreePass()) {
        // A pass on either number has turned out to be a bluff.
        lacks[turn].erase(move.tile.low());
        lacks[turn].erase(move.tile.high());
    }
    const int points = pointsForLeaving(line);
    if (points > 0) {
        credit(pointsInPlay, turn, points);
        credit(scores, turn, points);
    }
    if (hands[turn].isEmpty())
        end(Ending::WentOut, turn);
    else if (points > 0 && matchWinner())
        end(Ending::TargetReached, std::nullopt);
    else
        endIfBlocked();
}

void State::endIfBlocked()
{
    if (tilesToDraw == 0 && (allOf(hands) & line.fitting()).isEmpty())
        end(Ending::Blocked,
            sideWithLeast(variant, [this](Seat side) { return pipsOfSide(side); }));
}

void State::end(Ending how, std::optional<Seat> winningSeat)
{
    ending = how;
    winner = winningSeat;
    if (winner) {
        award = awardFor(*this, *winner);
        credit(scores, *winner, award);
    }
}

void State::credit(PerSeat<int>& tally, Seat seat, int points) const
{
    tally[seat] += points;
    if (variant.partners)
        tally[Variant::seatOpposite(seat)] += points;
}

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#include "model/dominoes/rules.h"

#include "model/core/random.h"
#include "model/dominoes/verdict.h"

namespace parlour::dominoes {
namespace {

Line::Shape shapeFor(const Variant& variant)
{
    return variant.hasSpinner()     ? Line::Shape::WithSpinner
           : variant.scoresInPlay() ? Line::Shape::TwoCountedEnds
                                    : Line::Shape::TwoEnds;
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
        return sideWithMostPoints(*this);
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
    state.beginHand(deal, deal.leader);
    return state;
}

void State::beginHand(const Deal& deal, std::optional<Seat> freeLeader)
{
    line = Line(shapeFor(variant));
    hands = deal.hands;
    tilesToDraw =
        variant.hasDrawing() ? std::max(0, int(deal.boneyard.size()) - variant.reserve()) : 0;
    std::ranges::reverse_copy(std::span(deal.boneyard).first(tilesToDraw), boneyard.begin());
    if (!freeLeader) {
        Random random(number, Random::Stream::Opening, handNumber - 1);
        opening = random.pick(openings(variant, hands));
    }
    turn = leader = freeLeader ? *freeLeader : *holderOf(*opening);
}

void State::nextHand()
{
    State next;
    next.variant = variant;
    next.number = number;
    next.scores = scores;
    next.handNumber = handNumber + 1;
    const Deal deal = Deal::numbered(variant, number, next.handNumber);
    const std::optional<Seat> earned = nextLeader(*this);
    next.beginHand(deal, earned ? earned : deal.leader);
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
    return (hands[seat] | hands[variant.partnerOf(seat)]).pips();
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
    if (move.kind == Move::Kind::Draw && !canDraw())
        return tilesToDraw == 0 ? Fault::NothingToDraw : Fault::HasDrawn;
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
    if (!isHandOver())
        twist = {};
    switch (move.kind) {
    case Move::Kind::NextHand:
        nextHand();
        return;
    case Move::Kind::Draw:
        hasDrawn = true;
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
    hasDrawn = false;
    turn = variant.seatAfter(turn);
}

void State::lay(const Move& move)
{
    hands[turn].erase(move.tile);
    const bool goesOut = hands[turn].isEmpty();
    if (goesOut && variant.capicua() > 0 && line.fitsEitherEnd(move.tile))
        twist = {Twist::Kind::Capicua, variant.capicua()};
    line.lay(move);
    lastToLay = turn;
    passesInARow = 0;
    if (variant.hasFreePass()) {
        // A pass on either number has turned out to be a bluff.
        lacks[turn].erase(move.tile.low());
        lacks[turn].erase(move.tile.high());
    }
    if (variant.scoresInPlay())
        scoreEnds(goesOut);
    if (goesOut)
        end(Ending::WentOut, turn);
    else if (variant.isMatch() && scores[turn] >= variant.target)
        end(Ending::TargetReached, std::nullopt);
    else
        endIfBlocked();
}

void State::scoreEnds(bool goesOut)
{
    if (const int worth = worthOfLeaving(line, goesOut); isBust(turn, worth)) {
        twist = {Twist::Kind::Bust, worth};
        return;
    }
    if (goesOut && variant.hasChip())
        twist = {Twist::Kind::Chip, 1};
    const int points = variant.pointsFor(line.total());
    credit(pointsInPlay, turn, points);
    credit(scores, turn, points);
}

void State::endIfBlocked()
{
    if (tilesToDraw == 0 && (allOf(hands) & line.fitting()).isEmpty())
        end(Ending::Blocked, winnerOfBlock(*this));
}

void State::end(Ending how, std::optional<Seat> winningSeat)
{
    ending = how;
    winner = winningSeat;
    if (!winner)
        return;
    if (const int lost = scores[variant.seatAfter(*winner)]; lost > 0 && variant.hasReset()) {
        twist = {Twist::Kind::Reset, lost};
        scores = {};
        return;
    }
    award = awardFor(*this, *winner) + (twist.kind == Twist::Kind::Bust ? 0 : twist.points);
    credit(scores, *winner, award);
}

void State::credit(PerSeat<int>& tally, Seat seat, int points) const
{
    tally[seat] += points;
    if (variant.partners)
        tally[Variant::seatOpposite(seat)] += points;
}

} // namespace parlour::dominoes

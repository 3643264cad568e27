// SPDX-License-Identifier: MIT
#include "model/dominoes/rules.h"

#include "model/core/random.h"

namespace parlour::dominoes {
namespace {

std::vector<Tile> doublesDealt(const State& state)
{
    std::vector<Tile> doubles;
    for (int number = 0; number <= HighestNumber; ++number) {
        if (state.holderOf({number, number}))
            doubles.emplace_back(number, number);
    }
    return doubles;
}

std::optional<Seat> seatThatIsOut(const State& state)
{
    for (Seat seat = 0; seat < state.table.seats; ++seat) {
        if (state.hands[seat].isEmpty())
            return seat;
    }
    return std::nullopt;
}

bool isBlocked(const State& state)
{
    for (Seat seat = 0; seat < state.table.seats; ++seat) {
        if (state.canPlay(seat))
            return false;
    }
    return !state.line.isEmpty();
}

int pipsOfSide(const State& state, Seat member)
{
    int total = 0;
    for (Seat seat = 0; seat < state.table.seats; ++seat)
        total += state.table.isSameSide(seat, member) ? state.hands[seat].pips() : 0;
    return total;
}

/// A seat of the side with the fewest pips, unless two sides tie for that.
std::optional<Seat> lightestSide(const State& state)
{
    Seat best = 0;
    for (Seat seat = 1; seat < state.table.seats; ++seat) {
        if (pipsOfSide(state, seat) < pipsOfSide(state, best))
            best = seat;
    }
    for (Seat seat = 0; seat < state.table.seats; ++seat) {
        if (!state.table.isSameSide(seat, best) &&
            pipsOfSide(state, seat) == pipsOfSide(state, best))
            return std::nullopt;
    }
    return best;
}

} // namespace

std::vector<Move> Line::playsFrom(TileSet hand) const
{
    std::vector<Move> plays;
    for (const Tile tile : hand.tiles()) {
        for (const End end : Ends) {
            if (fits(tile, end))
                plays.push_back(Move::play(tile, end));
        }
    }
    return plays;
}

State State::deal(const Table& table, DealNumber number)
{
    Random random(number, Random::Stream::Deal);
    State state{.table = table};
    while (doublesDealt(state).empty()) {
        std::vector<Tile> tiles = TileSet::whole().tiles();
        random.shuffle(tiles);
        state.hands = {};
        for (int index = 0; index < table.seats * HandSize; ++index)
            state.hands[index / HandSize].insert(tiles[index]);
    }
    state.opening = Random(number, Random::Stream::Opening).pick(doublesDealt(state));
    state.turn = *state.holderOf(state.opening);
    return state;
}

std::optional<Seat> State::holderOf(Tile tile) const
{
    for (Seat seat = 0; seat < table.seats; ++seat) {
        if (hands[seat].contains(tile))
            return seat;
    }
    return std::nullopt;
}

Observation State::observation() const
{
    Observation seen{.table = table, .seat = turn, .hand = hands[turn], .line = line};
    std::ranges::transform(hands, seen.handSizes.begin(), &TileSet::size);
    return seen;
}

bool State::isOver() const
{
    return seatThatIsOut(*this) || isBlocked(*this);
}

Result State::result() const
{
    Result result;
    int allPips = 0;
    for (Seat seat = 0; seat < table.seats; ++seat)
        allPips += result.pips[seat] = hands[seat].pips();
    if (!isOver())
        return result;

    result.isBlocked = !seatThatIsOut(*this);
    const std::optional<Seat> winner =
        result.isBlocked ? lightestSide(*this) : seatThatIsOut(*this);
    for (Seat seat = 0; winner && seat < table.seats; ++seat) {
        if (!table.isSameSide(seat, *winner))
            continue;
        const int own = pipsOfSide(*this, seat);
        result.winners.push_back(seat);
        result.points[seat] = allPips - own - (table.partners ? 0 : own);
    }
    return result;
}

std::optional<Fault> State::check(const Move& move) const
{
    if (line.isEmpty()) {
        if (move.kind != Move::Kind::Lead || !move.tile.isDouble())
            return Fault::NeedsLead;
        return holderOf(move.tile) ? std::nullopt : std::optional(Fault::NotHeld);
    }
    if (move.kind == Move::Kind::Pass) {
        const bool othersPassed = passesInARow >= table.seats - 1;
        return othersPassed && canPlay(turn) ? std::optional(Fault::MustPlay) : std::nullopt;
    }
    if (!hands[turn].contains(move.tile))
        return Fault::NotHeld;
    if (move.kind == Move::Kind::Lead)
        return Fault::NeedsEnd;
    return line.fits(move.tile, move.end) ? std::nullopt : std::optional(Fault::DoesNotFit);
}

std::vector<Move> State::legalMoves() const
{
    if (isOver())
        return {};
    std::vector<Move> moves = line.playsFrom(hands[turn]);
    if (line.isEmpty())
        std::ranges::transform(doublesDealt(*this), std::back_inserter(moves), &Move::lead);
    if (!check(Move::pass()))
        moves.push_back(Move::pass());
    return moves;
}

State State::after(const Move& move) const
{
    State next = *this;
    if (move.kind == Move::Kind::Pass) {
        ++next.passesInARow;
    } else {
        int& number = next.line.ends[int(move.end)];
        if (move.kind == Move::Kind::Lead) {
            next.turn = *holderOf(move.tile);
            next.line.ends.fill(move.tile.high());
        }
        number = move.tile.opposite(number);
        next.line.tiles.insert(move.tile);
        next.hands[next.turn].erase(move.tile);
        next.passesInARow = 0;
    }
    next.turn = (next.turn + 1) % table.seats;
    return next;
}

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#include "model/dominoes/rules.h"

#include "model/core/random.h"

namespace parlour::dominoes {
namespace {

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

State State::start(const Table& table, const PerSeat<TileSet>& hands, DealNumber number)
{
    State state{.table = table, .hands = hands};
    state.opening = Random(number, Random::Stream::Opening).pick(state.openings());
    state.turn = *state.holderOf(state.opening);
    return state;
}

std::vector<Tile> State::openings() const
{
    std::vector<Tile> tiles = TileSet::whole().tiles();
    std::erase_if(tiles, [this](Tile tile) {
        return !holderOf(tile) || (table.rules == RuleSet::Classic && !tile.isDouble());
    });
    if (table.rules == RuleSet::Classic || tiles.empty())
        return tiles;
    return {std::ranges::max(tiles, {},
                             [](Tile tile) { return std::pair(tile.isDouble(), tile.weight()); })};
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
    return {.table = table, .seat = turn, .hand = hands[turn], .line = line};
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
        const bool opens =
            move.kind == Move::Kind::Lead && std::ranges::count(openings(), move.tile) > 0;
        return opens ? std::nullopt : std::optional(Fault::NeedsLead);
    }
    if (move.kind == Move::Kind::Pass) {
        const bool isFree = table.rules == RuleSet::Classic && passesInARow < table.seats - 1;
        return !isFree && canPlay(turn) ? std::optional(Fault::MustPlay) : std::nullopt;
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
        std::ranges::transform(openings(), std::back_inserter(moves), &Move::lead);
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

// SPDX-License-Identifier: MIT
#include "model/dominoes/players/guesser.h"

#include "model/dominoes/players/club.h"

#include <numeric>

namespace parlour::dominoes {
namespace {

constexpr int SwapsToSettle = 300;
constexpr int SwapsPerGuess = 8;

// In the order of Styles: what is believed before a seat has moved, and how often each style is
// taken to stray from its rule.
constexpr std::array OpponentStyles = {0.25, 0.3, 0.45};
constexpr std::array PartnerStyles = {0.1, 0.1, 0.8};
constexpr double HeaviestStrays = 0.05;
constexpr double ClubStrays = 0.3;
/// The chance of passing with a tile that fits, which classic allows.
constexpr double Bluff = 0.02;

double sumOf(std::span<const double> numbers)
{
    return std::accumulate(numbers.begin(), numbers.end(), 0.0);
}

/// From 0 up to 1.
double fraction(Random& random)
{
    return double(random.next() >> 11) * 0x1p-53;
}

/// The tiles that would have opened in place of this one, had anyone been dealt them.
TileSet outranking(Tile opening)
{
    TileSet tiles;
    for (const Tile tile : AllTiles) {
        if (tile.openingRank() > opening.openingRank())
            tiles.insert(tile);
    }
    return tiles;
}

/// How likely each style was to make this move with this hand.
std::array<double, 3> chancesOf(const Observation::Step& step, TileSet hand)
{
    const Line& line = step.before.line;
    const TileSet fitting = line.isEmpty() ? hand : hand & line.fitting();
    if (!step.move.laysTile()) {
        const double chance = fitting.isEmpty() ? 1 : Bluff;
        return {chance, chance, chance};
    }
    TileSet laid;
    laid.insert(step.move.tile);
    int ways = 0;
    line.forEachChoice(laid, [&](const Move&) { ++ways; });
    const double byChance = 1.0 / (fitting.size() * ways);
    if (byChance == 1)
        return {1, 1, 1};
    const bool isHeaviest = heaviestMove(step.before, hand).tile == step.move.tile;
    const bool isClubs = line.isSameChoice(clubMove(step.before, hand), step.move);
    return {byChance, HeaviestStrays * byChance + (isHeaviest ? (1 - HeaviestStrays) / ways : 0),
            ClubStrays * byChance + (isClubs ? 1 - ClubStrays : 0)};
}

} // namespace

Guesser::Guesser(const Observation& seen, Random& random) : m_seen(seen), m_random(random)
{
    readThePast();
    m_heldCount = int(m_slots.size());
    const TileSet unseen = seen.now.unseenBy(seen.hand);
    m_slots.resize(unseen.size());
    // The true deal fits, so every tile finds a place.
    std::vector<bool> isFilled(m_slots.size());
    for (const Tile tile : unseen) {
        std::vector<bool> isTried(m_slots.size());
        place(tile, isFilled, isTried);
    }
    for (Seat seat = 0; seat < seen.now.variant.seats; ++seat)
        m_odds[seat] = oddsOf(seat);
    for (int count = 0; count < SwapsToSettle; ++count)
        trySwap();
}

void Guesser::readThePast()
{
    const PublicState& now = m_seen.now;
    const bool isClassic = now.variant.rules == RuleSet::Classic;
    const TileSet dealable =
        TileSet::whole() - (now.opening && !isClassic ? outranking(*now.opening) : TileSet());
    for (Seat seat = 0; seat < now.variant.seats; ++seat) {
        if (seat != now.turn)
            m_slots.insert(m_slots.end(), now.variant.handSize(), {seat, dealable});
    }

    for (int index = 0; index < int(m_seen.past.size()); ++index) {
        const auto& [before, move] = m_seen.past[index];
        const Seat seat = index == 0 ? now.leader : before.turn;
        if (seat == now.turn)
            continue;
        // Only in classic is a pass mere evidence; elsewhere it is proof, as a draw is.
        if (move.laysTile() ? !before.isOpeningDue() : isClassic)
            m_clues[seat].push_back({index, {}});
        if (move.laysTile()) {
            noteLaid(seat, move.tile);
        } else if (!isClassic) {
            for (Slot& slot : m_slots) {
                if (slot.owner == seat)
                    slot.allowed = slot.allowed - before.line.fitting();
            }
        }
        if (move.kind == Move::Kind::Draw)
            m_slots.push_back({seat, TileSet::whole(), index + 1});
    }
}

/// Takes the tile from the oldest slot that allows it, which rules out least for the rest.
void Guesser::noteLaid(Seat seat, Tile tile)
{
    const auto slot = std::ranges::find_if(m_slots, [&](const Slot& each) {
        return each.owner == seat && each.allowed.contains(tile);
    });
    for (Clue& clue : m_clues[seat]) {
        if (clue.step >= slot->since)
            clue.laidSince.insert(tile);
    }
    m_slots.erase(slot);
}

/// Finds the tile a slot, moving others along if it must.
bool Guesser::place(Tile tile, std::vector<bool>& isFilled, std::vector<bool>& isTried)
{
    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        if (isTried[index] || !m_slots[index].allowed.contains(tile))
            continue;
        isTried[index] = true;
        if (!isFilled[index] || place(m_slots[index].tile, isFilled, isTried)) {
            isFilled[index] = true;
            m_slots[index].tile = tile;
            return true;
        }
    }
    return false;
}

Guesser::PerStyle Guesser::oddsOf(Seat seat) const
{
    PerStyle odds =
        m_seen.now.variant.isSameSide(seat, m_seen.now.turn) ? PartnerStyles : OpponentStyles;
    TileSet held;
    int next = 0;
    for (const Clue& clue : m_clues[seat]) {
        for (; next < m_heldCount && m_slots[next].since <= clue.step; ++next) {
            if (m_slots[next].owner == seat)
                held.insert(m_slots[next].tile);
        }
        const PerStyle chances = chancesOf(m_seen.past[clue.step], held | clue.laidSince);
        std::ranges::transform(odds, chances, odds.begin(), std::multiplies());
    }
    return odds;
}

void Guesser::trySwap()
{
    Slot& one = m_slots[m_random.below(m_heldCount)];
    Slot& other = m_slots[m_random.below(int(m_slots.size()))];
    if ((one.owner == other.owner && one.since == other.since) ||
        !one.allowed.contains(other.tile) || !other.allowed.contains(one.tile))
        return;
    std::swap(one.tile, other.tile);
    PerSeat<PerStyle> odds = m_odds;
    double ratio = 1;
    for (Seat seat = 0; seat < MostSeats; ++seat) {
        if (seat == one.owner || seat == other.owner) {
            odds[seat] = oddsOf(seat);
            ratio *= sumOf(odds[seat]) / sumOf(m_odds[seat]);
        }
    }
    if (ratio >= 1 || fraction(m_random) < ratio)
        m_odds = odds;
    else
        std::swap(one.tile, other.tile);
}

Guess Guesser::next()
{
    for (int count = 0; count < SwapsPerGuess; ++count)
        trySwap();

    Guess guess;
    State& state = guess.state;
    static_cast<PublicState&>(state) = m_seen.now;
    state.hands[state.turn] = m_seen.hand;
    for (const Slot& slot : std::span(m_slots).first(m_heldCount))
        state.hands[slot.owner].insert(slot.tile);
    std::span boneyard = std::span(state.boneyard).first(state.tilesToDraw);
    std::ranges::transform(std::span(m_slots).last(boneyard.size()), boneyard.begin(), &Slot::tile);
    m_random.shuffle(boneyard);

    for (Seat seat = 0; seat < state.variant.seats; ++seat) {
        double mark = fraction(m_random) * sumOf(m_odds[seat]);
        std::size_t style = 0;
        for (; style + 1 < Styles.size() && mark >= m_odds[seat][style]; ++style)
            mark -= m_odds[seat][style];
        guess.styles[seat] = seat == state.turn ? Player::Club : Styles[style];
    }
    return guess;
}

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#include "model/dominoes/players/guesser.h"

#include "model/dominoes/players/club.h"
#include "model/dominoes/players/players.h"

#include <cmath>
#include <numeric>

namespace parlour::dominoes {
namespace {

constexpr int SwapsToSettle = 300;
constexpr int SwapsPerGuess = 8;

// In the order of Style: what is believed before a seat has moved, and how often each style is
// taken to stray from its rule.
constexpr std::array OpponentStyles = {0.17, 0.2, 0.18, 0.45};
constexpr std::array PartnerStyles = {0.04, 0.04, 0.17, 0.75};
constexpr double HeaviestStrays = 0.05;
constexpr double ClubStrays = 0.1;
constexpr double ThoughtfulStrays = 0.05;
/// A player who looks ahead often goes against a first glance. This fits Expert's own moves best.
constexpr float ThoughtfulSureness = 0.5;
/// The chance of passing with a tile that fits, which classic allows.
constexpr double Bluff = 0.02;

double sumOf(std::span<const double> numbers)
{
    return std::accumulate(numbers.begin(), numbers.end(), 0.0);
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

} // namespace

Guesser::Guesser(const Observation& seen, Random& random)
    : m_seen(seen), m_random(random), m_instinct(seen.now.variant, ThoughtfulSureness),
      m_memories{Memory::atDeal(seen.now.variant)}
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
    const bool mayBluff = now.variant.hasFreePass();
    const bool openedHighest = now.opening && now.variant.book().firstLead == FirstLead::Highest;
    const TileSet dealable =
        TileSet::whole() - (openedHighest ? outranking(*now.opening) : TileSet());
    for (Seat seat = 0; seat < now.variant.seats; ++seat) {
        if (seat != now.turn)
            m_slots.insert(m_slots.end(), now.variant.handSize(), {seat, dealable});
    }

    for (int index = 0; index < int(m_seen.past.size()); ++index) {
        const auto& [before, move] = m_seen.past[index];
        const Seat seat = index == 0 ? now.leader : before.turn;
        m_memories.push_back(m_memories.back());
        m_memories.back().note(seat, before.line, move);
        if (seat == now.turn)
            continue;
        // Only in classic is a pass mere evidence; elsewhere it is proof, as a draw is.
        if (move.laysTile() ? !before.isOpeningDue() : mayBluff)
            m_clues[seat].push_back({index, {}});
        if (move.laysTile()) {
            noteLaid(seat, move.tile);
        } else if (!mayBluff) {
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

/// How likely each style was to make that step's move with this hand.
Guesser::PerStyle Guesser::chancesOf(int step, TileSet hand) const
{
    const PublicState& before = m_seen.past[step].before;
    const Move& move = m_seen.past[step].move;
    const Line& line = before.line;
    const TileSet fitting = line.isEmpty() ? hand : hand & line.fitting();
    if (!move.laysTile()) {
        const double chance = fitting.isEmpty() ? 1 : Bluff;
        return {chance, chance, chance, chance};
    }
    int ways = 0;
    double byInstinct = 0;
    for (const Instinct::Option& option : m_instinct.optionsFor(before, m_memories[step], hand)) {
        ways += option.move.tile == move.tile ? 1 : 0;
        if (line.isSameChoice(option.move, move))
            byInstinct = option.chance;
    }
    const double byChance = 1.0 / (fitting.size() * ways);
    if (byChance == 1)
        return {1, 1, 1, 1};
    const bool isHeaviest = heaviestMove(before, hand).tile == move.tile;
    const bool isClubs = line.isSameChoice(clubMove(before, hand), move);
    return {byChance, std::lerp(isHeaviest ? 1.0 / ways : 0, byChance, HeaviestStrays),
            std::lerp(isClubs ? 1.0 : 0, byChance, ClubStrays),
            std::lerp(byInstinct, byChance, ThoughtfulStrays)};
}

Guesser::PerStyle Guesser::oddsOf(Seat seat)
{
    PerStyle odds =
        m_seen.now.variant.isSameSide(seat, m_seen.now.turn) ? PartnerStyles : OpponentStyles;
    TileSet held;
    int next = 0;
    for (Clue& clue : m_clues[seat]) {
        for (; next < m_heldCount && m_slots[next].since <= clue.step; ++next) {
            if (m_slots[next].owner == seat)
                held.insert(m_slots[next].tile);
        }
        const auto [known, isNew] = clue.chances.try_emplace(held.key());
        if (isNew)
            known->second = chancesOf(clue.step, held | clue.laidSince);
        std::ranges::transform(odds, known->second, odds.begin(), std::multiplies());
    }
    return odds;
}

void Guesser::trySwap()
{
    ++m_swapsTried;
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
    if (ratio >= 1 || m_random.fraction() < ratio)
        m_odds = odds;
    else
        std::swap(one.tile, other.tile);
}

Guess Guesser::next()
{
    for (int count = 0; count < SwapsPerGuess; ++count)
        trySwap();

    Guess guess{{}, m_memories.back()};
    State& state = guess.state;
    static_cast<PublicState&>(state) = m_seen.now;
    state.hands[state.turn] = m_seen.hand;
    for (const Slot& slot : std::span(m_slots).first(m_heldCount))
        state.hands[slot.owner].insert(slot.tile);
    std::span boneyard = std::span(state.boneyard).first(state.tilesToDraw);
    std::ranges::transform(std::span(m_slots).last(boneyard.size()), boneyard.begin(), &Slot::tile);
    m_random.shuffle(boneyard);

    for (Seat seat = 0; seat < state.variant.seats; ++seat) {
        double mark = m_random.fraction() * sumOf(m_odds[seat]);
        std::size_t style = 0;
        for (; style + 1 < m_odds[seat].size() && mark >= m_odds[seat][style]; ++style)
            mark -= m_odds[seat][style];
        guess.styles[seat] = seat == state.turn ? Style::Thoughtful : Style(style);
    }
    return guess;
}

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#include "model/dominoes/players/traits.h"

#include "model/dominoes/players/prospects.h"

#include <cmath>

namespace parlour::dominoes {
namespace {

/// Pascal's triangle: the ways to take [k] tiles from [n].
constexpr auto Ways = [] {
    std::array<std::array<float, TileCount + 1>, TileCount + 1> ways = {};
    for (int from = 0; from <= TileCount; ++from) {
        ways[from][0] = 1;
        for (int taken = 1; taken <= from; ++taken)
            ways[from][taken] = ways[from - 1][taken - 1] + ways[from - 1][taken];
    }
    return ways;
}();

} // namespace

Memory Memory::atDeal(const Variant& variant)
{
    Memory memory;
    memory.tileCounts.fill(variant.handSize());
    return memory;
}

Memory Memory::of(const Observation& seen)
{
    Memory memory = atDeal(seen.now.variant);
    for (const auto& [before, move] : seen.past)
        memory.note(before.line.isEmpty() ? seen.now.leader : before.turn, before.line, move);
    return memory;
}

void Memory::note(Seat seat, const Line& before, const Move& move)
{
    tileCounts[seat] += move.laysTile() ? -1 : move.kind == Move::Kind::Draw ? 1 : 0;
    if (move.kind == Move::Kind::Lead) {
        offered[seat].insert(move.tile.low());
        offered[seat].insert(move.tile.high());
    } else if (move.kind == Move::Kind::Play && !move.tile.isDouble()) {
        offered[seat].insert(move.tile.opposite(before.numberAt(move.end)));
    }
}

Outlook::Outlook(const PublicState& seen, const Memory& memory, TileSet hand)
    : m_seen(seen), m_memory(memory), m_hand(hand), m_unseen(seen.unseenBy(hand)),
      m_next(otherAt(seen.variant.seatAfter(seen.turn))),
      m_previous(otherAt(seen.turn == 0 ? seen.variant.seats - 1 : seen.turn - 1)),
      m_partner(seen.variant.partners ? otherAt(Variant::seatOpposite(seen.turn)) : Other())
{
}

Outlook::Other Outlook::otherAt(Seat seat) const
{
    const TileSet mayHold = m_unseen - TileSet::having(m_seen.lacks[seat]);
    const int poolSize = mayHold.size();
    return {seat, mayHold, poolSize, std::min(m_memory.tileCounts[seat], poolSize)};
}

float Outlook::Other::chanceOfNone(TileSet wanted) const
{
    return Ways[(mayHold - wanted).size()][tileCount] / Ways[poolSize][tileCount];
}

/// From -1 to 1: how far this side is likely to be ahead, if the hand is blocked now.
float Outlook::lightnessOf(TileSet kept) const
{
    const auto likelyPips = [](const Other& other) {
        return float(other.mayHold.pips() * other.tileCount) / std::max(other.poolSize, 1);
    };
    const float own = kept.pips();
    const float next = likelyPips(m_next);
    const float previous = likelyPips(m_previous);
    const float partner = m_seen.variant.partners ? likelyPips(m_partner) : own;
    const bool addsHands =
        m_seen.variant.partners && m_seen.variant.blockRule() == BlockRule::LighterSide;
    const float lead = addsHands ? next + previous - own - partner
                                 : std::min(next, previous) - std::min(own, partner);
    return lead / (std::abs(lead) + 5);
}

Traits Outlook::traitsOf(const Move& move) const
{
    using enum Trait;
    Traits traits = {};
    const auto add = [&](Trait trait, float amount) { traits[int(trait)] += amount; };
    const Variant& variant = m_seen.variant;
    const Tile tile = move.tile;
    const Line line = m_seen.line.with(move);
    const TileSet fitting = line.fitting();
    const TileSet kept = m_hand.without(tile);
    const auto lacks = [&](int number) { return (kept & TileSet::having(number)).isEmpty(); };
    const bool isRunner = !variant.partners || m_hand.size() <= m_partner.tileCount;
    const int followUps = (kept & fitting).size();
    const int replies = (m_unseen & fitting).size();

    add(Pips, tile.pips() / 6.F);
    add(LatePips, tile.pips() * line.tiles().size() / 84.F);
    if (tile.isDouble()) {
        add(Double, 1);
        add(DyingDouble, (7 - (m_unseen & TileSet::having(tile.low())).size()) / 4.F);
    }
    add(FollowUps, followUps);
    add(Stranded, followUps == 0);
    add(NumbersLost, lacks(tile.low()) + (!tile.isDouble() && lacks(tile.high())));
    if (move.kind == Move::Kind::Play)
        add(KeptOfCovered, (kept & TileSet::having(m_seen.line.numberAt(move.end))).size());
    add(Squared, fitting == TileSet::having(line.numberAt(End::A)));
    add(Replies, replies / 2.F);

    const float share = 1.F / line.openEnds().size();
    for (const End end : line.openEnds()) {
        const int number = line.numberAt(end);
        if (!lacks(number)) {
            add(EndsHeld, share);
            add(RunnerEndsHeld, isRunner ? share : 0);
            add(FreesDouble, kept.contains({number, number}));
            add(EndsOwned, (m_unseen & TileSet::having(number)).isEmpty());
        }
        add(OwnNumbers, m_memory.offered[m_seen.turn].contains(number));
        add(NextsNumbers, m_memory.offered[m_next.seat].contains(number));
        add(PreviousNumbers, m_memory.offered[m_previous.seat].contains(number));
        add(PartnersNumbers, variant.partners && m_memory.offered[m_partner.seat].contains(number));
    }

    const float nextStuck = m_next.chanceOfNone(fitting);
    add(NextStuck, nextStuck);
    if (variant.seats > 2) {
        const float previousStuck = m_previous.chanceOfNone(fitting);
        add(PreviousStuck, previousStuck);
        add(TheirRunnerStuck, m_next.tileCount <= m_previous.tileCount ? nextStuck : previousStuck);
    }
    if (variant.partners) {
        const float partnerStuck = m_partner.chanceOfNone(fitting);
        add(PartnerStuck, partnerStuck);
        add(OurRunnerStuck, isRunner ? 0 : partnerStuck);
    }
    if (const int left = followUps + replies; left < 3 && variant.award() != Award::None)
        add(Closing, lightnessOf(kept) / (1 + 3 * left));

    if (variant.scoresInPlay()) {
        const float unit = variant.book().counting == Counting::Fives ? 5 : 2;
        const int points = m_seen.pointsForLeaving(line, kept.isEmpty());
        const bool wins =
            variant.isMatch() && m_seen.scores[m_seen.turn] + points >= variant.target;
        add(Points, points / unit + (wins ? 10 : 0));
        add(PointsOffered, pointsOpenTo(m_seen, m_next.seat, m_next.mayHold, line) / unit *
                               m_next.tileCount / std::max(m_next.poolSize, 1));
        add(PointsInReach, pointsOpenTo(m_seen, m_seen.turn, kept, line) / unit);
    }
    return traits;
}

} // namespace parlour::dominoes

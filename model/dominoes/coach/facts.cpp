// SPDX-License-Identifier: MIT
#include "model/dominoes/coach/facts.h"

#include "model/dominoes/players/traits.h"

namespace parlour::dominoes {
namespace {

/// Where passing is free it may be a bluff, and so proves nothing.
NumberSet provenLacks(const PublicState& now, Seat seat)
{
    return now.variant.hasFreePass() ? NumberSet() : now.lacks[seat];
}

/// What the mover knows of the table after one move.
struct Aftermath {
    Aftermath(const Observation& seen, const Move& move);

    bool leaves(int number) const { return line.numbers().contains(number); }
    bool keeps(int number) const { return !(kept & TileSet::having(number)).isEmpty(); }

    Tile tile;
    Line line;
    TileSet kept;
    TileSet followUps;
    int numbersKept = 0;
    int points = 0;
    bool isBust = false;
    bool blocks = false;
    // What the next seat may be able to do.
    TileSet replies;
    TileSet scoringReplies;
    TileSet winningReplies;
    int mostOffered = 0;
};

Aftermath::Aftermath(const Observation& seen, const Move& move)
    : tile(move.tile), line(seen.now.line.with(move)), kept(seen.hand.without(move.tile)),
      followUps(kept & line.fitting()), points(seen.now.pointsForLeaving(line, kept.isEmpty()))
{
    const PublicState& now = seen.now;
    const TileSet unseen = now.unseenBy(seen.hand);
    const Seat next = now.variant.seatAfter(now.turn);
    for (int number = 0; number <= HighestNumber; ++number)
        numbersKept += keeps(number) ? 1 : 0;
    isBust = now.isBust(now.turn, now.worthOfLeaving(line, kept.isEmpty()));
    if (kept.isEmpty())
        return;

    blocks = now.tilesToDraw == 0 && ((unseen | kept) & line.fitting()).isEmpty();
    replies = unseen & line.fitting();
    if (now.tilesToDraw == 0)
        replies = replies - TileSet::having(provenLacks(now, next));
    const bool nextGoesOut = Memory::of(seen).tileCounts[next] == 1;
    for (const Move& reply : line.playsFrom(replies)) {
        const int worth = now.worthOfLeaving(line.with(reply), nextGoesOut);
        if (worth == 0 || now.isBust(next, worth))
            continue;
        scoringReplies.insert(reply.tile);
        mostOffered = std::max(mostOffered, worth);
        if (now.variant.isMatch() && now.scores[next] + worth >= now.variant.target)
            winningReplies.insert(reply.tile);
    }
}

class FactFinder
{
public:
    FactFinder(const Observation& seen, const Move& better, const Move& worse)
        : m_seen(seen), m_now(seen.now), m_memory(Memory::of(seen)),
          m_next(m_now.variant.seatAfter(m_now.turn)), m_better(seen, better), m_worse(seen, worse)
    {
    }

    std::vector<Fact> find()
    {
        findScores();
        findBlocks();
        for (int number = 0; number <= HighestNumber; ++number) {
            if (m_better.leaves(number) != m_worse.leaves(number))
                findAtEnds(number);
        }
        findInHand();
        std::ranges::stable_sort(m_facts, std::greater(),
                                 [](const Fact& each) { return each.weight; });
        return m_facts;
    }

private:
    using Kind = Fact::Kind;

    void addIf(bool holds, const Fact& fact)
    {
        if (holds)
            m_facts.push_back(fact);
    }
    void findScores();
    void findBlocks();
    void findAtEnds(int number);
    void findInHand();

    const Observation& m_seen;
    const PublicState& m_now;
    Memory m_memory;
    Seat m_next;
    Aftermath m_better;
    Aftermath m_worse;
    std::vector<Fact> m_facts;
};

void FactFinder::findScores()
{
    const Variant& variant = m_now.variant;
    const double unit = variant.book().counting == Counting::Fives ? 5 : 1.5;
    if (const int more = m_better.points - m_worse.points; more > 0) {
        const int needed = variant.target - m_now.scores[m_now.turn];
        const bool wins = variant.isMatch() && m_better.points >= needed && m_worse.points < needed;
        const Kind kind = wins ? Kind::Finish : m_worse.isBust ? Kind::Bust : Kind::Points;
        m_facts.push_back(
            {kind, wins ? 100 : 8 + 4 * more / unit, m_better.points, m_worse.points});
    }
    const int winning = m_worse.winningReplies.size();
    addIf(winning > 0 && m_better.winningReplies.isEmpty(),
          {Kind::FinishOffered, 30, 0, winning, 0, m_next});
    const int higher = m_worse.mostOffered - m_better.mostOffered;
    addIf(higher > 0, {Kind::PointsOffered, 3 + 1.5 * higher / unit, m_better.mostOffered,
                       m_worse.mostOffered, 0, m_next});
    const int few = m_better.scoringReplies.size();
    const int many = m_worse.scoringReplies.size();
    addIf(few > 0 && many > few && higher >= 0,
          {Kind::ScoresOffered, 2 + 1.5 * (many - few), few, many, 0, m_next});
}

void FactFinder::findBlocks()
{
    if (m_now.variant.award() != Award::None && m_better.blocks != m_worse.blocks) {
        m_facts.push_back({m_better.blocks ? Kind::BlockMissed : Kind::BlockMade, 20,
                           m_better.kept.pips(), m_worse.kept.pips()});
    }
    if (m_better.blocks || m_better.kept.isEmpty())
        return;
    const TileSet lacked = TileSet::having(provenLacks(m_now, m_next));
    const bool isStuck = (m_better.line.fitting() - lacked).isEmpty();
    const int few = m_better.replies.size();
    const int many = m_worse.replies.size();
    addIf(isStuck && !(m_worse.replies - lacked).isEmpty(),
          {.kind = Kind::NextStuck, .weight = 12, .seat = m_next});
    addIf(4 * few <= 3 * many && many > few,
          {Kind::Replies, 9.0 * (many - few) / (many + 1), few, many, 0, m_next});
}

/// One of the moves leaves this number at an end, and the other does not.
void FactFinder::findAtEnds(int number)
{
    const bool isLeft = m_better.leaves(number);
    const TileSet suit = TileSet::having(number);
    const bool isAllSeen = (m_now.unseenBy(m_seen.hand) & suit).isEmpty();
    addIf(isLeft && isAllSeen && m_better.keeps(number),
          {.kind = Kind::OwnEnd, .weight = 9, .number = number, .tiles = m_better.kept & suit});
    TileSet itsDouble;
    itsDouble.insert({number, number});
    addIf(isLeft && !(itsDouble & m_better.kept & m_worse.kept).isEmpty(),
          {.kind = Kind::DoubleStranded, .weight = 4, .number = number, .tiles = itsDouble});

    for (Seat seat = m_next; seat != m_now.turn; seat = m_now.variant.seatAfter(seat)) {
        const bool lacks = provenLacks(m_now, seat).contains(number);
        const bool likes = !lacks && !isAllSeen && m_memory.offered[seat].contains(number);
        const auto about = [&](Kind kind, double weight) {
            return Fact{.kind = kind, .weight = weight, .number = number, .seat = seat};
        };
        if (m_now.variant.isSameSide(seat, m_now.turn)) {
            addIf(lacks && !isLeft, about(Kind::PartnerShutOut, 7));
            addIf(likes && isLeft, about(Kind::PartnersNumber, 3));
        } else {
            addIf(lacks && isLeft, about(Kind::WeakNumber, seat == m_next ? 7 : 4));
            addIf(likes && !isLeft, about(Kind::TheirNumber, 2));
        }
    }
}

void FactFinder::findInHand()
{
    addIf(m_better.tile.isDouble() && !m_worse.tile.isDouble(), {Kind::DoubleKept, 6});
    const int many = m_better.followUps.size();
    const int few = m_worse.followUps.size();
    addIf(many > few, {.kind = Kind::FollowUps,
                       .weight = (few == 0 ? 5 : 1) + 1.5 * (many - few),
                       .better = many,
                       .worse = few,
                       .tiles = m_better.followUps});
    for (const int number : {m_worse.tile.high(), m_worse.tile.low()}) {
        if (m_better.numbersKept > m_worse.numbersKept && m_better.keeps(number) &&
            !m_worse.keeps(number) &&
            !(m_now.unseenBy(m_seen.hand) & TileSet::having(number)).isEmpty()) {
            m_facts.push_back(
                {Kind::NumberGivenUp, 3.5, m_better.numbersKept, m_worse.numbersKept, number});
            break;
        }
    }
    const int heavier = m_better.tile.pips() - m_worse.tile.pips();
    addIf(heavier >= 2 && m_now.variant.award() != Award::None,
          {Kind::Pips, 0.8 * heavier, m_better.tile.pips(), m_worse.tile.pips()});
}

} // namespace

std::vector<Fact> factsFor(const Observation& seen, const Move& better, const Move& worse)
{
    if (!worse.laysTile())
        return {{Fact::Kind::NeedlessPass}};
    return FactFinder(seen, better, worse).find();
}

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#include "model/golf/coach/point.h"

#include <algorithm>

namespace parlour::golf {
namespace {

using Found = std::optional<Point>;

struct Place {
    int column;
    int row;
};

/// Where the columns stand once a run has been played.
Observation afterRun(Observation seen, const Line& run)
{
    for (const Move& move : run)
        seen = seen.afterPlaying(*move.column);
    return seen;
}

Card cardAt(const Observation& seen, Place place)
{
    return seen.columns[place.column][place.row];
}

std::vector<Place> placesIn(const Observation& seen)
{
    std::vector<Place> places;
    for (int column = 0; column < ColumnCount; ++column) {
        for (int row = 0; row < seen.heights[column]; ++row)
            places.push_back({column, row});
    }
    return places;
}

Observation withTop(Observation seen, int rank)
{
    seen.top.rank = Rank(rank);
    return seen;
}

/// How many of the unseen cards would let a card be played.
int openingsIn(const Observation& seen)
{
    int count = 0;
    for (int rank = 1; rank <= RankCount; ++rank) {
        if (!withTop(seen, rank).playableColumns().empty())
            count += seen.unseen[rank - 1];
    }
    return count;
}

/// How hard a card is to get rid of.
struct Outlook {
    int hosts = 0;
    int rivals = 0; ///< the cards of its rank in the columns, itself too, which each need a host

    Outlook(const Observation& seen, Place place)
    {
        const Rank own = cardAt(seen, place).rank;
        for (int rank = 1; rank <= RankCount; ++rank)
            hosts += follows(seen.rules, Rank(rank), own) ? seen.unseen[rank - 1] : 0;
        for (const Place each : placesIn(seen)) {
            const Rank rank = cardAt(seen, each).rank;
            const bool liesUnder = each.column == place.column && each.row < place.row;
            hosts += int(!liesUnder && follows(seen.rules, rank, own));
            rivals += int(rank == own);
        }
    }

    int spareHosts() const { return hosts - rivals; }
};

/// Looks for each kind of fact. The arguments say how marked it must be.
class Comparison
{
public:
    Comparison(const Observation& seen, const Line& better, const Line& other)
        : m_seen(seen), m_afterBetter(afterRun(seen, better)), m_afterOther(afterRun(seen, other)),
          m_length(int(better.size())), m_otherLength(int(other.size())),
          m_otherColumn(other.empty() ? 0 : *other.front().column)
    {
    }

    Found weightiest() const;

private:
    Found longerRun(int margin) const;
    Found keepsHost(int mostSpare) const;
    Found takesHard(int mostSpare) const;
    Found freesHard(int mostSpare) const;
    Found nextRun(double margin) const;
    Found opens(int margin) const;
    Found tallColumn(int margin) const;
    Found canWait() const;

    Card otherCard() const { return *m_seen.exposed(m_otherColumn); }
    bool keepsOtherCard() const
    {
        return m_afterBetter.heights[m_otherColumn] == m_seen.heights[m_otherColumn];
    }
    /// Whether the better run goes deeper into this column than the other.
    bool digs(int column) const
    {
        return m_afterBetter.heights[column] < m_afterOther.heights[column];
    }
    /// Of these cards, the one with the fewest hosts to spare, if it has few enough.
    static std::optional<Place> hardest(const Observation& seen, const std::vector<Place>& places,
                                        int mostSpare);

    Observation m_seen;
    Observation m_afterBetter;
    Observation m_afterOther;
    int m_length;
    int m_otherLength;
    int m_otherColumn;
};

Found Comparison::weightiest() const
{
    if (m_afterBetter.cardsLeft() == 0)
        return Point{Point::Kind::Clears, m_length};
    if (m_otherLength == 0)
        return Point{Point::Kind::FreeCards, m_length};
    // A card that can never be played outweighs all else. Then come the marked facts, and then the
    // slight ones.
    for (const Found& found :
         {keepsHost(-1), longerRun(2), takesHard(-1), keepsHost(0), longerRun(1), takesHard(0),
          nextRun(0.5), tallColumn(2), keepsHost(1), takesHard(1), opens(2), freesHard(1),
          nextRun(0.1), canWait(), keepsHost(2), tallColumn(1), opens(1)}) {
        if (found)
            return found;
    }
    return std::nullopt;
}

std::optional<Place> Comparison::hardest(const Observation& seen, const std::vector<Place>& places,
                                         int mostSpare)
{
    constexpr int MostHosts = 4; // nobody would call more than these few
    std::optional<Place> found;
    for (const Place place : places) {
        const Outlook outlook(seen, place);
        if (outlook.hosts <= MostHosts && outlook.spareHosts() <= mostSpare) {
            found = place;
            mostSpare = outlook.spareHosts() - 1;
        }
    }
    return found;
}

Found Comparison::longerRun(int margin) const
{
    const int against = 1 + int(longestRunOf(m_seen.afterPlaying(m_otherColumn)).size());
    if (m_length < against + margin)
        return std::nullopt;
    return Point{Point::Kind::LongerRun, m_length, against};
}

Found Comparison::keepsHost(int mostSpare) const
{
    if (!keepsOtherCard())
        return std::nullopt;
    std::vector<Place> needy = placesIn(m_afterOther);
    std::erase_if(needy, [this](Place place) {
        return !follows(m_seen.rules, otherCard().rank, cardAt(m_seen, place).rank) ||
               place.row >= m_afterBetter.heights[place.column] ||
               Outlook(m_afterBetter, place).spareHosts() <=
                   Outlook(m_afterOther, place).spareHosts();
    });
    const std::optional<Place> place = hardest(m_afterOther, needy, mostSpare);
    if (!place)
        return std::nullopt;
    return Point{.kind = Point::Kind::KeepsHost,
                 .count = Outlook(m_seen, *place).hosts,
                 .cards = {otherCard(), cardAt(m_seen, *place)}};
}

Found Comparison::takesHard(int mostSpare) const
{
    const auto countOf = [](const Observation& seen, Rank rank) {
        return std::ranges::count_if(placesIn(seen),
                                     [&](Place each) { return cardAt(seen, each).rank == rank; });
    };
    // It is no gain if the other run takes a twin of the card.
    std::vector<Place> taken = placesIn(m_afterOther);
    std::erase_if(taken, [&](Place place) {
        const Rank rank = cardAt(m_seen, place).rank;
        return place.row < m_afterBetter.heights[place.column] ||
               countOf(m_afterBetter, rank) >= countOf(m_afterOther, rank);
    });
    const std::optional<Place> place = hardest(m_afterOther, taken, mostSpare);
    if (!place)
        return std::nullopt;
    return Point{.kind = Point::Kind::TakesHard,
                 .count = Outlook(m_afterOther, *place).hosts,
                 .cards = {cardAt(m_seen, *place)}};
}

Found Comparison::freesHard(int mostSpare) const
{
    std::vector<Place> freed;
    for (int column = 0; column < ColumnCount; ++column) {
        const Place place{column, m_afterBetter.heights[column] - 1};
        if (digs(column) && place.row >= 0 && Outlook(m_afterBetter, place).hosts > 0)
            freed.push_back(place);
    }
    const std::optional<Place> place = hardest(m_afterBetter, freed, mostSpare);
    if (!place)
        return std::nullopt;
    return Point{.kind = Point::Kind::FreesHard,
                 .count = Outlook(m_afterBetter, *place).hosts,
                 .cards = {cardAt(m_seen, *place)}};
}

Found Comparison::nextRun(double margin) const
{
    Found found;
    int largest = 0;
    int total = 0; // of the cards gained by the end of the next run, over all the unseen cards
    for (int rank = 1; rank <= RankCount; ++rank) {
        const int unseen = m_seen.unseen[rank - 1];
        if (unseen == 0)
            continue;
        const std::vector<Card> run = longestRunOf(withTop(m_afterBetter, rank));
        const auto count = int(run.size());
        const auto against = int(longestRunOf(withTop(m_afterOther, rank)).size());
        const int gain = unseen * (m_length + count - m_otherLength - against);
        total += gain;
        const bool isLink = std::ranges::count(run, otherCard()) > 0;
        if (gain > largest && count > std::max(1, against) && (isLink || m_length > 0)) {
            largest = gain;
            found = {isLink ? Point::Kind::KeepsLink : Point::Kind::Prepares, count, against, run};
        }
    }
    // A card that is kept can wait for its run, so that need not come with the very next card.
    const int headStart = std::max(0, m_otherLength - m_length);
    return total >= (margin - headStart) * m_seen.stockLeft ? found : std::nullopt;
}

Found Comparison::opens(int margin) const
{
    const int count = openingsIn(m_afterBetter);
    const int against = openingsIn(m_afterOther);
    for (int column = 0; column < ColumnCount && count >= against + margin; ++column) {
        Observation without = m_afterBetter;
        without.heights[column] = 0;
        if (digs(column) && openingsIn(without) < count)
            return Point{Point::Kind::Opens, count, against, {*m_afterBetter.exposed(column)}};
    }
    return std::nullopt;
}

Found Comparison::tallColumn(int margin) const
{
    constexpr int Tall = 3;
    const int against = m_seen.heights[m_otherColumn];
    int least = std::max(Tall, against + margin);
    Found found;
    for (int column = 0; column < ColumnCount; ++column) {
        const int height = m_seen.heights[column];
        if (digs(column) && height >= least) {
            found = {Point::Kind::TallColumn, height, against, {*m_seen.exposed(column)}, column};
            least = height + 1;
        }
    }
    return found;
}

Found Comparison::canWait() const
{
    if (!keepsOtherCard() || m_seen.heights[m_otherColumn] > 1 || m_seen.stockLeft == 0)
        return std::nullopt;
    return Point{.kind = Point::Kind::CanWait, .cards = {otherCard()}};
}

} // namespace

std::optional<Point> pointFor(const Observation& seen, const Line& better, const Line& other)
{
    return Comparison(seen, better, other).weightiest();
}

std::vector<Card> longestRunOf(const Observation& seen)
{
    std::vector<Card> longest;
    for (const int column : seen.playableColumns()) {
        const Observation next = seen.afterPlaying(column);
        std::vector<Card> run = longestRunOf(next);
        if (run.size() >= longest.size()) {
            run.insert(run.begin(), next.top);
            longest = std::move(run);
        }
    }
    return longest;
}

} // namespace parlour::golf

// SPDX-License-Identifier: MIT
#include "model/golf/players/solver.h"

#include "model/golf/players/grid.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

// Between two turns of the stock, all that matters is how the columns stand. So the solver keeps
// the set of heights that can be reached, as one bit each, and grows it once for each stock card
// by every run that starts on that card. A word holds all the heights of the two inner columns,
// where a play is a shift; a play from one of the five outer columns leads to a lower word.

namespace parlour::golf {
namespace {

using Slot = Grid::Slot;
using Word = std::uint64_t;
using WordBySlot = std::array<Word, Grid::SlotCount>;

constexpr int InnerCount = 2;
constexpr int OuterCount = ColumnCount - InnerCount;
using InnerWords = std::array<Word, InnerCount>;

/// For one inner column, which of a word's bits have a property.
struct InnerMasks {
    WordBySlot playsOn = {}; ///< its exposed card goes on this top
    WordBySlot accepts = {}; ///< this card goes on the one last taken from it
    InnerWords leadsTo = {}; ///< that inner column's card goes on the one last taken from it
};

/// What one word's bits have in common.
struct OuterCards {
    std::array<Slot, OuterCount> exposed;
    std::array<Slot, OuterCount> taken;
    std::uint8_t count;
};

class Solver
{
public:
    explicit Solver(const State& state);
    Solution solve();

private:
    void describeInner();
    void describeOuter();
    void addRuns(int turn);
    void addRunsInWord(int word, Slot top, Word starts, std::span<Word> reached);
    int fewestCards(int turn) const;
    bool isReached(int turn, int index) const;
    std::optional<int> traceRun(int turn, const Heights& heights, Slot next, Line& line) const;

    /// Turn 0 is the run on the present top, and "turn" -1 is the position itself.
    int rowOf(int turn) const { return (turn + 1) * m_words; }

    Grid m_grid;
    int m_bits;
    int m_words;
    std::vector<Slot> m_tops; ///< for each turn
    std::array<InnerMasks, InnerCount> m_inner;
    std::vector<OuterCards> m_outer;
    std::array<int, OuterCount> m_wordStrides = {};
    /// For each word and outer column, the bits reached by a play from that column.
    std::vector<std::array<Word, OuterCount>> m_arrivals;
    std::vector<Word> m_reached; ///< a row of words for each turn
    WordBySlot m_byTop = {};     ///< the bits of the word in hand that have each top
};

Solver::Solver(const State& state)
    : m_grid(state.seen), m_bits(m_grid.stride(InnerCount)), m_words(m_grid.size() / m_bits),
      m_tops{Slot(state.seen.top.rank)}, m_arrivals(m_words)
{
    for (const Card card : std::span(state.stock).last(state.seen.stockLeft))
        m_tops.push_back(Slot(card.rank));
    m_reached.reserve(rowOf(int(m_tops.size())));
    m_reached.resize(m_words);
    m_reached.back() = Word(1) << (m_bits - 1);
    describeInner();
    describeOuter();
}

void Solver::describeInner()
{
    Heights heights = {};
    for (int bit = 0; bit < m_bits; ++bit, m_grid.advance(heights)) {
        const auto markIfFits = [&](Word& mask, Slot top, Slot card) {
            mask |= Word(m_grid.fits(top, card)) << bit;
        };
        for (int column = 0; column < InnerCount; ++column) {
            InnerMasks& masks = m_inner[column];
            const Slot taken = m_grid.taken(column, heights[column]);
            for (Slot slot = 1; slot < Grid::SlotCount; ++slot) {
                markIfFits(masks.playsOn[slot], slot, m_grid.exposed(column, heights[column]));
                markIfFits(masks.accepts[slot], taken, slot);
            }
            for (int other = 0; other < InnerCount; ++other)
                markIfFits(masks.leadsTo[other], taken, m_grid.exposed(other, heights[other]));
        }
    }
}

void Solver::describeOuter()
{
    for (int outer = 0; outer < OuterCount; ++outer)
        m_wordStrides[outer] = m_grid.stride(InnerCount + outer) / m_bits;
    m_outer.resize(m_words);
    Heights heights = {};
    for (OuterCards& cards : m_outer) {
        for (int outer = 0; outer < OuterCount; ++outer) {
            const int column = InnerCount + outer;
            cards.exposed[outer] = m_grid.exposed(column, heights[column]);
            cards.taken[outer] = m_grid.taken(column, heights[column]);
            cards.count += heights[column];
        }
        m_grid.advance(heights, InnerCount);
    }
}

void Solver::addRuns(int turn)
{
    m_reached.resize(rowOf(turn + 1));
    const auto before = std::span(m_reached).subspan(rowOf(turn - 1), m_words);
    const auto reached = std::span(m_reached).last(m_words);
    std::ranges::copy(before, reached.begin());
    for (int word = m_words - 1; word >= 0; --word) {
        if (reached[word] != 0)
            addRunsInWord(word, m_tops[turn], before[word], reached);
    }
}

/// Carries on the runs that start in this word and those that come into it.
void Solver::addRunsInWord(int word, Slot top, Word starts, std::span<Word> reached)
{
    const OuterCards cards = m_outer[word];
    const auto& [first, second] = m_inner;

    InnerWords plays = {};
    const auto enter = [&](Slot slot, Word bits) {
        m_byTop[slot] |= bits;
        plays[0] |= bits & first.playsOn[slot];
        plays[1] |= bits & second.playsOn[slot];
    };
    enter(top, starts);
    for (int outer = 0; outer < OuterCount; ++outer)
        enter(cards.taken[outer], m_arrivals[word][outer]);

    InnerWords byInner = {};
    while ((plays[0] | plays[1]) != 0) {
        const InnerWords landed = {plays[0] >> 1, plays[1] >> m_grid.stride(1)};
        for (int inner = 0; inner < InnerCount; ++inner) {
            byInner[inner] |= landed[inner];
            plays[inner] = (landed[0] & first.leadsTo[inner]) | (landed[1] & second.leadsTo[inner]);
        }
    }
    reached[word] |= byInner[0] | byInner[1];

    for (int outer = 0; outer < OuterCount; ++outer) {
        const Slot card = cards.exposed[outer];
        if (card == Grid::NoCard)
            continue;
        const auto [one, other] = m_grid.topsFor(card);
        const Word leaving = m_byTop[one] | m_byTop[other] | (byInner[0] & first.accepts[card]) |
                             (byInner[1] & second.accepts[card]);
        const int below = word - m_wordStrides[outer];
        m_arrivals[below][outer] = leaving;
        reached[below] |= leaving;
    }

    // Clearing the whole array for each word took a quarter of the solver's time.
    m_byTop[top] = 0;
    for (const Slot slot : cards.taken)
        m_byTop[slot] = 0;
}

/// The index of the reachable heights that have the fewest cards.
int Solver::fewestCards(int turn) const
{
    int best = 0;
    int fewest = DeckSize;
    for (int word = 0; word < m_words; ++word) {
        const int outerCount = m_outer[word].count;
        Word bits = outerCount < fewest ? m_reached[rowOf(turn) + word] : 0;
        for (; bits != 0; bits &= bits - 1) {
            const int bit = std::countr_zero(bits);
            const int count = outerCount + bit % m_grid.stride(1) + bit / m_grid.stride(1);
            if (count < fewest) {
                fewest = count;
                best = word * m_bits + bit;
            }
        }
    }
    return best;
}

bool Solver::isReached(int turn, int index) const
{
    return (m_reached[rowOf(turn) + index / m_bits] >> index % m_bits & 1) != 0;
}

/// Puts cards back until the turn's run is undone. It adds them to `line`, the last played first,
/// and returns the index that the run began from. `next` is the card put back before, if any.
std::optional<int> Solver::traceRun(int turn, const Heights& heights, Slot next, Line& line) const
{
    const int index = m_grid.indexOf(heights);
    const auto leadsOn = [&](Slot top) { return next == Grid::NoCard || m_grid.fits(top, next); };
    if (leadsOn(m_tops[turn]) && isReached(turn - 1, index))
        return index;
    if (!isReached(turn, index))
        return std::nullopt;
    for (int column = 0; column < ColumnCount; ++column) {
        const Slot card = m_grid.taken(column, heights[column]);
        if (card == Grid::NoCard || !leadsOn(card))
            continue;
        Heights earlier = heights;
        ++earlier[column];
        line.push_back({column});
        if (const std::optional<int> start = traceRun(turn, earlier, card, line))
            return start;
        line.pop_back();
    }
    return std::nullopt;
}

Solution Solver::solve()
{
    const int lastTurn = int(m_tops.size()) - 1;
    int turn = 0;
    addRuns(turn);
    while (turn < lastTurn && !isReached(turn, 0))
        addRuns(++turn);

    int index = fewestCards(turn);
    const Heights left = m_grid.heightsAt(index);
    Solution solution{scoreOf(std::accumulate(left.begin(), left.end(), 0), lastTurn - turn), {}};
    for (; turn >= 0; --turn) {
        index = *traceRun(turn, m_grid.heightsAt(index), Grid::NoCard, solution.line);
        if (turn > 0)
            solution.line.push_back(Move::turnStock());
    }
    std::ranges::reverse(solution.line);
    return solution;
}

} // namespace

Solution solve(const State& state)
{
    if (state.isHoleOver())
        return {state.score(), {}};
    return Solver(state).solve();
}

std::optional<int> lastWinnable(std::span<const State> states)
{
    // No move makes a lost deal winnable again.
    const auto firstLost = std::ranges::partition_point(
        states, [](const State& state) { return solve(state).isWinnable(); });
    if (firstLost == states.begin())
        return std::nullopt;
    return int(firstLost - states.begin()) - 1;
}

} // namespace parlour::golf

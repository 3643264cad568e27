// SPDX-License-Identifier: MIT
#include "model/golf/board.h"

#include <QStringList>

#include <algorithm>
#include <numeric>

namespace parlour::golf {
namespace {

using Deck = std::array<Card, DeckSize>;

/// Slightly uneven, but it is what gives low deal numbers their well-known boards.
void shuffleAsPySol(Deck& deck, DealNumber number)
{
    auto seed = std::uint32_t(number.value());
    for (std::uint32_t left = DeckSize; left > 0; --left) {
        seed = (214013 * seed + 2531011) & 0x7fffffff;
        std::swap(deck[(seed >> 16) % left], deck[left - 1]);
    }
    std::ranges::reverse(deck);
}

Deck shuffled(DealNumber number)
{
    Deck deck;
    for (int index = 0; index < DeckSize; ++index)
        deck[index] = Card::fromIndex(index);
    if (number.value() < DealNumber::FirstUnbiased)
        shuffleAsPySol(deck, number);
    else
        Random(number, Random::Stream::Deal).shuffle(deck);
    return deck;
}

QString lineOf(std::span<const Card> cards)
{
    QStringList words;
    for (const Card card : cards)
        words.append(card.toText());
    return words.join(u' ') + u'\n';
}

} // namespace

int Shape::columnCards() const
{
    return std::accumulate(heights.begin(), heights.end(), 0);
}

Board Board::deal(DealNumber number)
{
    const Deck deck = shuffled(number);
    auto next = deck.begin();
    Board board;
    for (int row = 0; row < ColumnHeight; ++row) {
        for (auto& column : board.columns)
            column[row] = *next++;
    }
    board.pile = *next++;
    std::copy_backward(next, deck.end(), board.stock.end());
    return board;
}

Board Board::deal(const Shape& shape, Random& random)
{
    Deck deck;
    for (int index = 0; index < DeckSize; ++index)
        deck[index] = {Rank(index % RankCount + 1), Suit(index / RankCount)};
    std::span<Card> pack = std::span(deck).last(shape.packSize());
    random.shuffle(pack);

    Board board;
    board.heights = shape.heights;
    board.stockSize = shape.stockSize;
    board.packSize = shape.packSize();
    auto next = pack.begin();
    for (int column = 0; column < ColumnCount; ++column) {
        for (int row = 0; row < shape.heights[column]; ++row)
            board.columns[column][row] = *next++;
    }
    board.pile = *next++;
    std::copy_backward(next, pack.end(), board.stock.end());
    return board;
}

int Board::cardsGone() const
{
    return packSize - Shape{heights, stockSize}.packSize();
}

QString Board::toText() const
{
    QString text = stockSize > 0 ? "Talon: " + lineOf(stockCards()) : QString();
    text += "Foundations: " + lineOf({&pile, 1});
    // A colon rather than a blank line, which mail and chat would drop from the end.
    for (int column = 0; column < ColumnCount; ++column)
        text +=
            heights[column] > 0 ? lineOf(std::span(columns[column]).first(heights[column])) : ":\n";
    return text;
}

DealNumber unbiasedDeal(Random& random)
{
    constexpr int Count = DealNumber::Last - DealNumber::FirstUnbiased + 1;
    return *DealNumber::from(DealNumber::FirstUnbiased + random.below(Count));
}

} // namespace parlour::golf

// SPDX-License-Identifier: MIT
#include "model/golf/board.h"

#include <QStringList>

#include <algorithm>
#include <span>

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
    std::copy(next, deck.end(), board.stock.begin());
    return board;
}

QString Board::toText() const
{
    QString text = "Talon: " + lineOf(stock) + "Foundations: " + lineOf({&pile, 1});
    for (const auto& column : columns)
        text += lineOf(column);
    return text;
}

DealNumber unbiasedDeal(Random& random)
{
    constexpr int Count = DealNumber::Last - DealNumber::FirstUnbiased + 1;
    return *DealNumber::from(DealNumber::FirstUnbiased + random.below(Count));
}

} // namespace parlour::golf

// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace parlour::golf {

enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };
enum class Rank : std::uint8_t {
    Ace = 1,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King
};

constexpr int SuitCount = 4;
constexpr int RankCount = 13;
constexpr int DeckSize = SuitCount * RankCount;

struct Card {
    Rank rank = Rank::Ace;
    Suit suit = Suit::Clubs;

    /// The deck is ordered by rank, and within a rank by suit.
    static constexpr Card fromIndex(int index)
    {
        return {Rank(index / SuitCount + 1), Suit(index % SuitCount)};
    }
    constexpr int index() const { return (int(rank) - 1) * SuitCount + int(suit); }
    constexpr bool isRed() const { return suit == Suit::Diamonds || suit == Suit::Hearts; }

    /// Two letters as boards are written, such as "TH".
    QString toText() const;
    /// Also takes lower case, "10" for "T", and a suit's symbol for its letter.
    static std::optional<Card> fromText(const QString& text);
    /// In the player's language, such as "ten of hearts".
    QString name() const;

    bool operator==(const Card&) const = default;
};

} // namespace parlour::golf

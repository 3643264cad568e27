// SPDX-License-Identifier: MIT
#pragma once

#include <QStringList>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace parlour::dominoes {

constexpr int HighestNumber = 6;
constexpr int TileCount = 28;

/// The same tile whichever way round it is named.
class Tile
{
public:
    constexpr Tile() = default;
    constexpr Tile(int one, int other)
        : m_low(std::uint8_t(std::min(one, other))), m_high(std::uint8_t(std::max(one, other)))
    {
    }

    static std::optional<Tile> fromText(QStringView text);
    QString toText() const;
    /// With any dash or bar between two numbers, and blanks around it, made a plain hyphen.
    static QString tidied(const QString& text);

    constexpr int low() const { return m_low; }
    constexpr int high() const { return m_high; }
    constexpr int pips() const { return m_low + m_high; }
    /// Orders tiles by their pips, and 6-3 above 5-4.
    constexpr int weight() const { return pips() * (HighestNumber + 1) + m_high; }
    /// Of the tiles dealt, the highest by this opens: doubles first, and then by weight.
    constexpr std::pair<bool, int> openingRank() const { return {isDouble(), weight()}; }
    constexpr int index() const { return m_high * (m_high + 1) / 2 + m_low; }
    constexpr bool isDouble() const { return m_low == m_high; }
    constexpr bool has(int number) const { return m_low == number || m_high == number; }
    /// The number across from `number`, which the tile must have.
    constexpr int opposite(int number) const { return pips() - number; }

    bool operator==(const Tile&) const = default;

private:
    std::uint8_t m_low = 0;
    std::uint8_t m_high = 0;
};

/// Every tile, at its index().
inline constexpr std::array<Tile, TileCount> AllTiles = [] {
    std::array<Tile, TileCount> tiles;
    for (int high = 0; high <= HighestNumber; ++high) {
        for (int low = 0; low <= high; ++low)
            tiles[Tile(low, high).index()] = {low, high};
    }
    return tiles;
}();

/// Some of the numbers from blank to six.
class NumberSet
{
public:
    constexpr bool contains(int number) const { return (m_bits >> number & 1) != 0; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr void insert(int number) { m_bits |= 1U << number; }
    constexpr void insert(NumberSet more) { m_bits |= more.m_bits; }
    constexpr void erase(int number) { m_bits &= ~(1U << number); }
    /// From the lowest, with `separator` between.
    QString toText(const QString& separator) const;

    bool operator==(const NumberSet&) const = default;

private:
    friend class TileSet;
    std::uint8_t m_bits = 0;
};

/// One bit a tile, so that Expert can play out thousands of hands in a few milliseconds.
class TileSet
{
public:
    /// Goes in order of the higher number, then the lower.
    struct Iterator {
        std::uint32_t bits;

        constexpr Tile operator*() const { return AllTiles[std::countr_zero(bits)]; }
        constexpr void operator++() { bits &= bits - 1; }
        bool operator==(const Iterator&) const = default;
    };

    static constexpr TileSet whole() { return TileSet((1U << TileCount) - 1); }
    /// The tiles that have any of these numbers.
    static constexpr TileSet having(NumberSet numbers) { return TileSet(Suits[numbers.m_bits]); }
    static constexpr TileSet having(int number) { return TileSet(Suits[1U << number]); }

    constexpr TileSet() = default;

    constexpr bool contains(Tile tile) const { return (m_bits & bit(tile)) != 0; }
    /// Differs for every set.
    constexpr std::uint32_t key() const { return m_bits; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr void insert(Tile tile) { m_bits |= bit(tile); }
    constexpr void erase(Tile tile) { m_bits &= ~bit(tile); }
    constexpr TileSet without(Tile tile) const { return TileSet(m_bits & ~bit(tile)); }

    constexpr TileSet operator&(TileSet other) const { return TileSet(m_bits & other.m_bits); }
    constexpr TileSet operator|(TileSet other) const { return TileSet(m_bits | other.m_bits); }
    constexpr TileSet operator-(TileSet other) const { return TileSet(m_bits & ~other.m_bits); }

    constexpr Iterator begin() const { return {m_bits}; }
    static constexpr Iterator end() { return {0}; }
    constexpr Tile operator[](int index) const
    {
        Iterator each = begin();
        while (index-- > 0)
            ++each;
        return *each;
    }
    std::vector<Tile> tiles() const;
    QStringList texts() const;

    constexpr int pips() const
    {
        int total = 0;
        for (const Tile tile : *this)
            total += tile.pips();
        return total;
    }

    bool operator==(const TileSet&) const = default;

private:
    explicit constexpr TileSet(std::uint32_t bits) : m_bits(bits) {}
    static constexpr std::uint32_t bit(Tile tile) { return 1U << tile.index(); }

    static constexpr auto Suits = [] {
        std::array<std::uint32_t, 2U << HighestNumber> suits = {};
        for (unsigned numbers = 0; numbers < suits.size(); ++numbers) {
            for (const Tile tile : AllTiles)
                suits[numbers] |= ((numbers >> tile.low() | numbers >> tile.high()) & 1)
                                  << tile.index();
        }
        return suits;
    }();

    std::uint32_t m_bits = 0;
};

} // namespace parlour::dominoes

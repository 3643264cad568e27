// SPDX-License-Identifier: MIT
#pragma once

#include <QString>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace parlour::dominoes {

constexpr int HighestNumber = 6;
constexpr int TileCount = 28;

/// The same tile whichever way round it is named.
class Tile
{
public:
    constexpr Tile() = default;
    constexpr Tile(int one, int other) : m_low(std::min(one, other)), m_high(std::max(one, other))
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
    constexpr int index() const { return m_high * (m_high + 1) / 2 + m_low; }
    constexpr bool isDouble() const { return m_low == m_high; }
    constexpr bool has(int number) const { return m_low == number || m_high == number; }
    /// The number across from `number`, which the tile must have.
    constexpr int opposite(int number) const { return pips() - number; }

    bool operator==(const Tile&) const = default;

private:
    int m_low = 0;
    int m_high = 0;
};

class TileSet
{
public:
    static constexpr TileSet whole() { return TileSet((1U << TileCount) - 1); }

    constexpr TileSet() = default;

    constexpr bool contains(Tile tile) const { return (m_bits & bit(tile)) != 0; }
    constexpr int size() const { return std::popcount(m_bits); }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr void insert(Tile tile) { m_bits |= bit(tile); }
    constexpr void erase(Tile tile) { m_bits &= ~bit(tile); }

    /// In order of the higher number, then the lower.
    std::vector<Tile> tiles() const;
    int pips() const;

    bool operator==(const TileSet&) const = default;

private:
    explicit constexpr TileSet(std::uint32_t bits) : m_bits(bits) {}
    static constexpr std::uint32_t bit(Tile tile) { return 1U << tile.index(); }

    std::uint32_t m_bits = 0;
};

} // namespace parlour::dominoes

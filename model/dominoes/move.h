// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/tile.h"

#include <array>

namespace parlour::dominoes {

/// C and D are the spinner's arms, in All Fives.
enum class End : std::uint8_t { A, B, C, D };
inline constexpr std::array Ends = {End::A, End::B, End::C, End::D};
template <class T>
using PerEnd = std::array<T, Ends.size()>;
QString letterOf(End end);

/// The way that a player steered a tile. It is kept for the table's sake; no rule looks at it.
enum class Direction : std::uint8_t { Left, Right, Up, Down, Unsteered };

struct Move {
    enum class Kind : std::uint8_t { Lead, Play, Pass, Draw, NextHand };

    Kind kind = Kind::Pass;
    Tile tile = {};
    /// Where a play goes. A lead lies with its lower number at this end.
    End end = End::A;
    Direction direction = Direction::Unsteered;

    static constexpr Move pass() { return {}; }
    static constexpr Move draw() { return {Kind::Draw}; }
    static constexpr Move nextHand() { return {Kind::NextHand}; }
    static constexpr Move lead(Tile tile) { return {Kind::Lead, tile}; }
    static constexpr Move play(Tile tile, End end, Direction direction = Direction::Unsteered)
    {
        return {Kind::Play, tile, end, direction};
    }

    constexpr bool isSteered() const { return direction != Direction::Unsteered; }
    constexpr bool laysTile() const { return kind == Kind::Lead || kind == Kind::Play; }

    /// "6-6", "2-6 B down", "pass", "draw" or "deal".
    QString toText() const;
    static std::optional<Move> fromText(const QString& text);

    bool operator==(const Move&) const = default;
};

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/tile.h"

#include <array>

namespace parlour::dominoes {

enum class End : std::uint8_t { A, B };
inline constexpr std::array Ends = {End::A, End::B};
QString letterOf(End end);

/// The way that a player steered a tile. It is kept for the table's sake; no rule looks at it.
enum class Direction : std::uint8_t { Left, Right, Up, Down };

struct Move {
    enum class Kind : std::uint8_t { Lead, Play, Pass };

    Kind kind = Kind::Pass;
    Tile tile = {};
    /// Where a play goes. A lead lies with its lower number at this end.
    End end = End::A;
    std::optional<Direction> direction = {};

    static constexpr Move pass() { return {}; }
    static constexpr Move lead(Tile tile) { return {Kind::Lead, tile}; }
    static constexpr Move play(Tile tile, End end, std::optional<Direction> direction = {})
    {
        return {Kind::Play, tile, end, direction};
    }

    /// "6-6", "2-6 B down" or "pass".
    QString toText() const;
    static std::optional<Move> fromText(const QString& text);

    bool operator==(const Move&) const = default;
};

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/move.h"

#include <span>

namespace parlour::dominoes {

/// The tiles that have been laid, as far as the rules care.
class Line
{
public:
    /// Where ends are counted, a double at one makes it differ from another with the same number.
    enum class Shape : std::uint8_t { TwoEnds, TwoCountedEnds, WithSpinner };

    constexpr Line() = default;
    explicit constexpr Line(Shape shape)
        : m_shape(shape), m_awaitsSpinner(shape == Shape::WithSpinner)
    {
    }

    TileSet tiles() const { return m_tiles; }
    bool isEmpty() const { return m_tiles.isEmpty(); }
    /// None before the lead, then A and B, and all four once both the spinner's sides are covered.
    std::span<const End> openEnds() const { return std::span(Ends).first(m_openEnds); }
    bool isOpen(End end) const { return int(end) < m_openEnds; }
    int numberAt(End end) const { return m_tips[int(end)].number; }
    bool fits(Tile tile, End end) const { return isOpen(end) && tile.has(numberAt(end)); }
    /// Whether it makes no difference at which of the two a tile is laid.
    bool areAlike(End one, End other) const
    {
        return m_shape == Shape::TwoEnds ? numberAt(one) == numberAt(other)
                                         : m_tips[int(one)] == m_tips[int(other)];
    }

    NumberSet numbers() const
    {
        NumberSet all;
        for (const End end : openEnds())
            all.insert(numberAt(end));
        return all;
    }
    /// All the tiles of the set that match an end.
    TileSet fitting() const { return TileSet::having(numbers()); }

    /// What an end adds to the total: both halves of a double, and nothing for an unstarted arm.
    int countAt(End end) const { return m_tips[int(end)].count; }
    int total() const
    {
        return countAt(End::A) + countAt(End::B) + countAt(End::C) + countAt(End::D);
    }
    /// What the other ends will count once a tile lies at this one.
    int totalBesides(End end) const { return isLoneDouble() ? total() : total() - countAt(end); }

    /// What the ends will come to after a play of this tile at this end.
    int totalWith(Tile tile, End end) const
    {
        return totalBesides(end) + (tile.isDouble() ? tile.pips() : tile.opposite(numberAt(end)));
    }
    /// Going out with such a tile is a capicúa.
    bool fitsEitherEnd(Tile tile) const
    {
        return !tile.isDouble() && fits(tile, End::A) && fits(tile, End::B);
    }

    /// Every way in which `hand` can add to the line.
    std::vector<Move> playsFrom(TileSet hand) const;
    /// Visits the leads or plays of `hand` that differ in their effect.
    void forEachChoice(TileSet hand, auto visit) const
    {
        if (isEmpty()) {
            for (const Tile tile : hand)
                visit(Move::lead(tile));
        }
        for (const End end : openEnds()) {
            const auto isAlike = [&](End earlier) { return areAlike(earlier, end); };
            if (std::ranges::any_of(openEnds().first(int(end)), isAlike))
                continue;
            const TileSet matching = hand & TileSet::having(numberAt(end));
            for (const Tile tile : matching)
                visit(Move::play(tile, end));
        }
    }
    std::vector<Move> choicesFrom(TileSet hand) const;
    bool isSameChoice(const Move& one, const Move& other) const;

    /// A lead, or a play that fits.
    void lay(const Move& move);
    Line with(const Move& move) const
    {
        Line next = *this;
        next.lay(move);
        return next;
    }

    bool operator==(const Line&) const = default;

private:
    struct Tip {
        std::uint8_t number = 0;
        std::uint8_t count = 0;
        bool isSpinnerSide = false;
        bool isLoneDouble = false; ///< the lead, whose halves are counted one at each end

        bool operator==(const Tip&) const = default;
    };

    bool isLoneDouble() const { return m_tips[0].isLoneDouble; }

    TileSet m_tiles;
    PerEnd<Tip> m_tips = {};
    std::uint8_t m_openEnds = 0;
    Shape m_shape = Shape::TwoEnds;
    bool m_awaitsSpinner = false;
};

} // namespace parlour::dominoes

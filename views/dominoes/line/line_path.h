// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/line.h"

#include <QRect>

namespace parlour::dominoes {

/// Cells along one side of half a tile.
constexpr int Square = 2;

/// Where one tile lies, on a grid whose cells are a quarter of a tile's length.
struct Placement {
    QRect near; ///< the half against the tile before; for a double, its middle
    QRect far;  ///< the half that the line goes on from; for a double, its middle again
    QPoint heading;

    bool isCrosswise() const { return near == far; }
    QRect cells() const;
    Placement reversed() const { return {far, near, -heading}; }
    /// Where the next tile lies if it goes that way.
    Placement followed(QPoint way, bool byDouble) const;
};

/// Tiles on a grid, each touching only its neighbours, and the search for room for more.
struct LinePath {
    static constexpr int SearchBudget = 300;

    struct Tip {
        Placement last;
        std::size_t index = 0;
    };
    /// A tile to come.
    struct Step {
        End end = End::B;
        bool isDouble = false;
        std::optional<std::size_t> move = {}; ///< its place among the moves; none for spare room
    };

    QRect grid;
    std::vector<Placement> tiles = {};
    PerEnd<Tip> tips = {};
    std::optional<std::size_t> spinner = {};

    std::span<const End> ends() const { return std::span(Ends).first(spinner ? 4 : 2); }
    /// Starts an empty path.
    void open(const Placement& placement, bool isSpinner);
    void extend(End end, const Placement& placement);
    /// Searches depth first, for at most `budget` tiles. If it fails, the path is as it was.
    bool extendAll(std::span<const Step> steps, int& budget);
    std::vector<Placement> freeSpots(End end, bool isDouble) const;
    /// A free square beside each end, for its letter, if there is one.
    std::optional<PerEnd<QRect>> markers() const;

private:
    bool isUnstartedArm(End end) const { return end >= End::C && tips[int(end)].index == spinner; }
    std::vector<QPoint> headings(End end) const;
};

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/line.h"

#include <QRect>

namespace parlour::dominoes {

/// Nothing for an unsteered tile.
QPoint stepOf(Direction direction);

/// Where the tiles of the line lie, on a grid whose cells are a quarter of a tile's length.
///
/// A tile goes where it was steered if there is room, and otherwise where the line can best go
/// on. It touches only its neighbours. When an end has no room the whole line is laid out again,
/// as it is to bring a spinner to the middle, where its four arms can grow.
class LineLayout
{
public:
    static constexpr int Square = 2; ///< cells along one side of half a tile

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

    explicit LineLayout(QSize grid, Line::Shape shape = Line::Shape::TwoEnds)
        : m_grid({}, grid), m_shape(shape)
    {
    }

    /// Adds a lead or a play. False only if the grid is too small for the line in any shape.
    bool lay(const Move& move);

    /// In the order laid. The lead heads from A to B.
    const std::vector<Placement>& placements() const { return m_path.tiles; }
    /// Where the next tile could go, the table's own choice first. Empty if there is no room.
    std::vector<Placement> spots(End end, bool isDouble) const;
    /// A free square beside each end, for its letter.
    PerEnd<QRect> markers() const;

private:
    static constexpr int SearchBudget = 300;

    struct Tip {
        Placement last;
        std::size_t index = 0;
    };
    struct Path {
        std::vector<Placement> tiles;
        PerEnd<Tip> tips;
        std::optional<std::size_t> spinner;

        std::span<const End> ends() const { return std::span(Ends).first(spinner ? 4 : 2); }
        bool isUnstartedArm(End end) const
        {
            return end >= End::C && tips[int(end)].index == spinner;
        }
        void extend(End end, const Placement& placement);
        /// Starts an empty path.
        void open(const Placement& placement, bool isSpinner);
    };
    /// A tile to come.
    struct Step {
        End end = End::B;
        bool isDouble = false;
        std::optional<std::size_t> move = {}; ///< its place in m_moves; none for spare room
    };

    std::vector<QPoint> headings(const Path& path, End end) const;
    std::vector<Placement> freeSpots(const Path& path, End end, bool isDouble) const;
    bool extendAll(Path& path, std::span<const Step> steps, int& budget) const;
    int prospects(const Path& path, End end) const;
    std::optional<PerEnd<QRect>> markersOf(const Path& path) const;

    // In line_winding.cpp.
    bool layAgain();
    /// The moves of the line between A and B, in that order.
    std::vector<std::size_t> mainLine() const;
    bool facesA(std::size_t move) const { return move != 0 && m_moves[move].end == End::A; }
    std::vector<Placement> wind(std::span<const Step> steps) const;
    bool windAgain(int spareTiles);
    std::vector<Step> stepsFromSpinner(int spareTiles) const;
    bool spreadAgain(int spareTiles);

    QRect m_grid;
    Line::Shape m_shape;
    Path m_path;
    std::vector<Move> m_moves;
};

} // namespace parlour::dominoes

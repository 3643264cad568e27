// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/line/line_path.h"

namespace parlour::dominoes {

/// Lays a whole line out afresh: wound in rows or, with a spinner, spread out from the middle.
class LineWinder
{
public:
    /// `moves` are the lead and the plays, and `spinner` is an index among them.
    LineWinder(const QRect& grid, std::span<const Move> moves, std::optional<std::size_t> spinner)
        : m_grid(grid), m_moves(moves), m_spinner(spinner)
    {
    }

    /// With room to go on at every end. None if the grid is too small for that.
    std::optional<LinePath> path() const;

private:
    using Step = LinePath::Step;

    /// The moves of the line between A and B, in that order.
    std::vector<std::size_t> mainLine() const;
    bool facesA(std::size_t move) const { return move != 0 && m_moves[move].end == End::A; }
    std::vector<Placement> wind(std::span<const Step> steps) const;
    std::optional<LinePath> wound(int spareTiles) const;
    std::vector<Step> stepsFromSpinner(int spareTiles) const;
    std::optional<LinePath> spread(int spareTiles) const;

    QRect m_grid;
    std::span<const Move> m_moves;
    std::optional<std::size_t> m_spinner;
};

} // namespace parlour::dominoes

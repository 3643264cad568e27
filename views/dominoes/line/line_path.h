// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/move.h"
#include "views/dominoes/line/placement.h"

#include <QVarLengthArray>

#include <optional>
#include <span>
#include <vector>

namespace parlour::dominoes {

/// Tiles on the grid, and the proof that no end is shut in.
///
/// An end has a way out if a level lane, wide enough for doubles, runs from it for ever without
/// touching a tile or another end's lane. A tile that is laid along its lane leaves the rest of
/// that lane free. So if every end has a way out, then whichever tile comes next, there is a place
/// for it after which every end has a way out again. Lanes are level because the felt is wide.
class LinePath
{
public:
    /// Ways in which an end might go on, the most wanted first.
    using Headings = QVarLengthArray<QPoint, 3>;

    /// In the order laid.
    const std::vector<Placement>& tiles() const { return m_tiles; }
    /// The cells that the tiles span.
    QRect bounds() const { return m_bounds; }
    /// A and B, and the spinner's arms from the moment that it is laid.
    std::span<const End> ends() const { return std::span(Ends).first(m_spinner ? 4 : 2); }
    /// The last tile at that end, heading outwards.
    const Placement& tip(End end) const { return m_tips[int(end)].last; }
    bool isOnSpinner(End end) const { return m_tips[int(end)].index == m_spinner; }
    /// Every way in which a tile could be joined to that end, whether there is room or not.
    Headings headings(End end) const;

    void open(const Placement& lead);
    void extend(End end, const Placement& placement);
    /// Gives the newest tile its two arms.
    void makeSpinner();

    /// One of its `wanted` headings for each end, such that all the ends have a way out at once.
    std::optional<PerEnd<QPoint>> waysOut(const PerEnd<Headings>& wanted) const;
    /// Whether a tile there would touch only its neighbour, and leave every end a way out.
    bool allows(End end, const Placement& placement) const;

private:
    struct Tip {
        Placement last;
        std::size_t index = 0;
    };

    bool isClear(const QRect& cells, End end) const;

    std::vector<Placement> m_tiles;
    /// Each tile's cells, and one more all round.
    std::vector<QRect> m_taken;
    QRect m_bounds;
    PerEnd<Tip> m_tips = {};
    std::optional<std::size_t> m_spinner;
};

} // namespace parlour::dominoes

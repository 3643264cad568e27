// SPDX-License-Identifier: MIT
#pragma once

#include "model/session/coach.h"
#include "views/dominoes/layout.h"
#include "views/dominoes/seats/rack_layout.h"
#include "views/dominoes/turn/turn_input.h"

namespace parlour::dominoes {

/// One seat's tiles: face up if they may be seen, and under a button while they wait to be.
class RackPainter
{
    Q_DECLARE_TR_FUNCTIONS(RackPainter)

public:
    /// What all the racks are drawn from.
    struct Context {
        Stage& stage;
        const Layout& layout;
        const Viewpoint& view;
        TurnInput& input;
        const RackOrder& order;
        const std::optional<Pointer::Drag>& drag;
        QPoint boneyard;
        bool isDealing;
        /// Whether people's tiles can be taken up, rather than only seen.
        bool isInPlay;
        std::optional<Coach::Marks> marks;
    };

    RackPainter(const Context& context, Seat seat);

    void compose() const;

private:
    void composeBacks() const;
    void composeCover() const;
    void composeFaces() const;
    void composeFace(Tile tile, int index) const;
    void composeKey(int index, bool isOffered) const;
    void addTarget(Tile tile, int index) const;
    /// How a tile that is new to the stage gets to that place.
    Journey arrival(int index, bool isDrawn) const;
    /// Whether the tile is drawn as one that can be laid now.
    bool isOffered(Tile tile) const;
    bool isChoosing() const { return m_view.isChoosing() && m_view.isTurnOf(m_seat); }

    const Context& m_context;
    Stage& m_stage;
    const Viewpoint& m_view;
    Seat m_seat;
    QRect m_box;
    bool m_isAtSide;
    RackLayout m_places;
};

} // namespace parlour::dominoes

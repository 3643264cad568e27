// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/event.h"
#include "views/dominoes/line/line_layout.h"
#include "views/stage/stage.h"

namespace parlour::dominoes {

/// The line in art pixels, with the largest tiles that its area allows.
class LineView
{
    Q_DECLARE_TR_FUNCTIONS(LineView)

public:
    /// A place where a tile could be laid.
    struct Spot {
        Move move;
        QRect area;
        /// None when the line must be laid out again first.
        std::optional<Placement> placement;

        static QString idOf(const Move& move) { return "spot " + move.toText(); }
        QString id() const { return idOf(move); }
    };

    /// Lays out the tiles that are new since last time, or the whole line if anything else is.
    void update(const std::vector<Event>& events, const QRect& area, const Variant& variant);

    int half() const { return 2 * m_cell; }
    QRect tileArea(int index) const { return toPixels(m_layout.placements()[index].cells()); }
    QRect markerArea(End end) const { return toPixels(m_layout.markers()[int(end)]); }
    /// The numbers that tile `index` shows, the left or top one first.
    std::array<int, 2> numbersOn(int index) const;
    /// At least one, the table's own choice first. Only the others name a direction.
    std::vector<Spot> spots(Tile tile, End end) const;

    /// The newest tile travels from `source`, if it is not on the stage already, and is ringed.
    void compose(Stage& stage, QPoint source, Ink ring) const;
    void composePreview(Stage& stage, const Spot& spot) const;
    /// The outline of a move that is only suggested.
    void composeSuggestion(Stage& stage, const Move& move) const;

private:
    QRect toPixels(const QRect& cells) const;
    QPixmap faceOf(const Theme& theme, std::array<int, 2> numbers, const QRect& area) const;

    std::vector<Event> m_laid;
    QRect m_area;
    QPoint m_origin;
    int m_cell = 0;
    LineLayout m_layout{QSize()};
};

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
#pragma once

#include "model/dominoes/event.h"
#include "views/dominoes/line/line_layout.h"

namespace parlour::dominoes {

/// The line in art pixels: a camera on a LineLayout.
///
/// It shows the largest tiles that its area allows, and moves only when something would otherwise
/// be out of sight.
class LineView
{
public:
    /// The least area in which every unsteered line with two ends has halves of 12 pixels.
    static constexpr QSize SmallestArea{312, 140};

    /// A place where a tile could be laid.
    struct Spot {
        Move move;
        QRect area;
        Placement placement;

        static QString idOf(const Move& move) { return "spot " + move.toText(); }
        QString id() const { return idOf(move); }
    };

    /// A tile as it is shown.
    struct Shown {
        Move move;
        QRect area;
        /// The left or top one first.
        std::array<int, 2> numbers = {};
    };

    /// Shows the tiles that `events` laid. Call it before each use; it does only what is new.
    void update(const std::vector<Event>& events, const QRect& area, const Variant& variant);

    /// For a line that is finished, and so needs no room to grow. It lasts until the area changes.
    void closeUp();

    const LineLayout& layout() const { return m_layout; }
    QRect area() const { return m_area; }
    /// The side of half a tile.
    int half() const;
    /// From one half to the next along the line.
    int pitch() const;
    /// In the order laid.
    std::vector<Shown> tiles() const;
    Shown preview(const Spot& spot) const;
    /// The square beyond an open end in which its letter stands.
    QRect letterArea(End end) const;
    /// The tiles and the letters.
    QRect bounds() const;
    /// At least one, the usual spot first. Only the others name a direction.
    std::vector<Spot> spots(Tile tile, End end) const;
    /// Where that play would lie.
    Spot spotFor(const Move& move) const;

private:
    void aim(const QRect& extent);
    QRect tileArea(const Placement& placement) const;
    QRect toPixels(const QRect& cells) const;

    Line::Shape m_shape = Line::Shape::TwoEnds;
    LineLayout m_layout;
    std::vector<Event> m_laid;
    QRect m_area;
    QPoint m_origin;
    std::size_t m_zoom = 0; ///< counted from the largest tiles
};

} // namespace parlour::dominoes

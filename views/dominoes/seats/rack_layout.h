// SPDX-License-Identifier: MIT
#pragma once

#include "views/dominoes/seats/place.h"

#include <QRect>

namespace parlour::dominoes {

/// Where the tiles stand in one rack, as large as their number allows.
class RackLayout
{
public:
    /// A person's tiles need room for their keys too.
    enum class Facing : std::uint8_t { Up, UpWithKeys, Down };

    /// The ledge along a rack at the top or the bottom, on which the tiles' keys are written.
    static constexpr int Ledge = 10;
    static constexpr int UsualCount = 7;

    /// What so many faces need in such a rack, to be comfortable or only to be read.
    static int widthFor(int count, bool isComfortable);

    RackLayout(const QRect& rack, Place place, int count, Facing facing);

    int half() const { return m_half; }
    Qt::Orientation orientation() const { return m_orientation; }
    QRect tile(int index) const;
    /// Where the number of its key goes; empty if there is no room for that.
    QRect key(int index) const;
    /// The place nearest to `point`.
    int indexAt(QPoint point) const;

private:
    void arrangeAcross(const QRect& rack, Facing facing);
    void arrangeFacesAtSide(const QRect& room, bool hasKeys);

    int m_count;
    int m_half = 0;
    Qt::Orientation m_orientation = Qt::Vertical;
    QRect m_first;
    QRect m_firstKey;
    QSize m_pitch;
    int m_columns = 1;
};

} // namespace parlour::dominoes

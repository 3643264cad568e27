// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/rack_layout.h"

#include "views/dominoes/tile_art.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {
namespace {

constexpr int RackPadding = 3;
constexpr int LargestSideHalf = 16;
constexpr int KeyWidth = 12;

} // namespace

int RackLayout::widthFor(int count, bool isComfortable)
{
    return count * (isComfortable ? 18 : SmallHalf + 1) + 2 * RackPadding;
}

RackLayout::RackLayout(const QRect& rack, Place place, int count, Facing facing) : m_count(count)
{
    if (!isAtSide(place)) {
        arrangeAcross(rack, facing);
    } else if (facing != Facing::Down) {
        arrangeFacesAtSide(rack.adjusted(0, 2, 0, -2), facing == Facing::UpWithKeys);
    } else {
        // Seen from above, standing on their edges.
        const QRect room = grown(rack, -2).adjusted(1, 0, -1, 0);
        m_first = {room.topLeft(),
                   QSize(room.width(), std::max(6, room.height() / UsualCount - 1))};
        m_pitch = {0, (room.height() - m_first.height()) / (std::max(count, UsualCount) - 1)};
    }
}

void RackLayout::arrangeAcross(const QRect& rack, Facing facing)
{
    const int room = rack.width() - 2 * RackPadding;
    const int tallest = (rack.height() - Ledge - 1) / 2;
    m_columns = std::max(m_count, UsualCount);
    // Backs may overlap, so they keep their size.
    int pitch = std::min(tallest + 5, room / (facing == Facing::Down ? UsualCount : m_columns));
    m_half = std::min(tallest, pitch > SmallHalf + 1 ? pitch - 2 : pitch - 1);
    const QSize size = tileSize(m_half, Qt::Vertical);
    const int left = rack.left() + RackPadding + (pitch - size.width() + 1) / 2;
    if (facing == Facing::Down)
        pitch = std::min(pitch, (room - pitch) / (m_columns - 1));
    m_pitch = {pitch, 0};
    m_first = {QPoint(left, rack.bottom() + 1 - Ledge - size.height()), size};
    m_firstKey = centredOn({middleOf(m_first).x(), m_first.bottom() + 1 + Ledge / 2},
                           {std::min(pitch - 1, KeyWidth + 3), Ledge - 1});
}

void RackLayout::arrangeFacesAtSide(const QRect& room, bool hasKeys)
{
    const int width = room.width() - (hasKeys ? KeyWidth + 1 : 2);
    const auto fitsInAColumn = [&] {
        const QSize size = tileSize(m_half, Qt::Horizontal);
        return size.width() <= width && size.height() * m_count <= room.height();
    };
    m_half = LargestSideHalf;
    while (m_half >= SmallHalf && !fitsInAColumn())
        --m_half;
    if (m_half >= SmallHalf) {
        m_orientation = Qt::Horizontal;
        const QSize size = tileSize(m_half, m_orientation);
        m_pitch = {0, std::min(size.height() + 1, room.height() / std::max(1, m_count))};
        QRect row(room.topLeft(), QSize(room.width(), size.height()));
        if (hasKeys)
            m_firstKey = centredIn(takeLeft(row, KeyWidth), {KeyWidth - 1, Ledge - 1});
        m_first = centredIn(row, size);
        return;
    }

    // Too many for that, so they stand upright in rows.
    for (m_half = SmallHalf + 2;; --m_half) {
        m_pitch = tileSize(m_half, Qt::Vertical);
        m_columns = room.width() / m_pitch.width();
        if (m_columns * (room.height() / m_pitch.height()) >= m_count)
            break;
    }
    const int indent = (room.width() - m_columns * m_pitch.width()) / 2;
    m_first = {room.topLeft() + QPoint(indent, 0), m_pitch};
}

QRect RackLayout::tile(int index) const
{
    return m_first.translated(index % m_columns * m_pitch.width(),
                              index / m_columns * m_pitch.height());
}

QRect RackLayout::key(int index) const
{
    return m_firstKey.translated(tile(index).topLeft() - m_first.topLeft());
}

int RackLayout::indexAt(QPoint point) const
{
    const auto distance = [&](int index) {
        return (middleOf(tile(index)) - point).manhattanLength();
    };
    int nearest = 0;
    for (int index = 1; index < m_count; ++index)
        nearest = distance(index) < distance(nearest) ? index : nearest;
    return nearest;
}

} // namespace parlour::dominoes

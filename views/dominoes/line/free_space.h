// SPDX-License-Identifier: MIT
#pragma once

#include <QList>
#include <QRect>

namespace parlour::dominoes {

/// Finds places for labels on the felt, where they hide nothing.
class FreeSpace
{
public:
    explicit FreeSpace(const QRect& area) : m_area(area) {}

    void take(const QRect& place) { m_taken.append(place); }
    bool isFree(const QRect& place) const { return costOf(place) == 0; }
    /// The best place next to `anchor`, on the side `first` if that is as free as any. It hides as
    /// little as it can if none is free.
    QRect beside(const QRect& anchor, QSize size, QPoint first) const;

private:
    int costOf(const QRect& place) const;

    QRect m_area;
    QList<QRect> m_taken;
};

/// A place of that size against the middle of one side of `anchor`.
QRect placeAgainst(const QRect& anchor, QSize size, QPoint side);

} // namespace parlour::dominoes

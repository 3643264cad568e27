// SPDX-License-Identifier: MIT
#pragma once

#include <QRect>

#include <cstdint>

namespace parlour::golf {

/// Where everything on the Golf table lies, with the largest cards that there is room for.
class Layout
{
public:
    /// What lies under the columns. A review is so tall that it hides all but the cards' tops.
    enum class Footer : std::uint8_t { Status, Review };

    Layout(const QRect& table, bool isFlat, Footer below = Footer::Status);

    QRect card(int column, int row) const;
    /// The column's number.
    QRect key(int column) const;
    /// From the number down to where a full column ends.
    QRect column(int column) const;

    QSize cardSize;
    QRect columns;
    QRect footer;
    QRect side;
    QRect pileLabel;
    QRect pile;
    QRect stockLabel;
    QRect stock;
    QRect stockCount;

private:
    int m_pitch = 0;
    int m_overlap = 0;
};

} // namespace parlour::golf

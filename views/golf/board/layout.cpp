// SPDX-License-Identifier: MIT
#include "views/golf/board/layout.h"

#include "model/golf/board.h"
#include "views/style/shapes.h"

#include <algorithm>
#include <span>

namespace parlour::golf {
namespace {

// Odd widths put the middle column of pips in the middle.
constexpr std::array RichSizes = {QSize(65, 89), QSize(57, 77), QSize(51, 69), QSize(45, 63)};
constexpr std::array FlatSizes = {QSize(72, 120), QSize(48, 80), QSize(44, 72)};

constexpr int KeyRow = 18;
constexpr int StatusHeight = 28;
constexpr int SideLabels = 52;
constexpr int SidePadding = 10;

QSize largestCard(std::span<const QSize> sizes, QSize table)
{
    const auto fitting = std::ranges::find_if(sizes, [&](QSize card) {
        const int width = ColumnCount * (card.width() + 3) + card.width() + SidePadding + 8;
        const int columns = KeyRow + 2 * card.height() + StatusHeight + 12;
        return width <= table.width() &&
               std::max(columns, 2 * card.height() + SideLabels + 8) <= table.height();
    });
    return fitting == sizes.end() ? sizes.back() : *fitting;
}

/// How much of a card's top must show for its rank and suit to be read.
int indexHeight(QSize card, bool isFlat)
{
    if (card.width() <= 60)
        return 18;
    return isFlat ? 29 : 21;
}

} // namespace

Layout::Layout(const QRect& table, bool isFlat, Footer below)
    : cardSize(isFlat ? largestCard(FlatSizes, table.size()) : largestCard(RichSizes, table.size()))
{
    // A tall window has room for taller cards, though not for wider ones.
    cardSize.rheight() += std::clamp((table.height() - 3 * cardSize.height() - 44) / 2, 0, 8);
    const int width = cardSize.width();
    const int height = cardSize.height();
    const int gap = std::min(14, (table.width() - 8 * width - SidePadding) / (ColumnCount + 2));
    m_pitch = width + gap;
    QRect rest = centredIn(table, {ColumnCount * m_pitch + width + SidePadding,
                                   std::min(table.height() - 8, 3 * height + 70)});

    side = takeRight(rest, width + SidePadding);
    takeRight(rest, gap);
    const bool isReview = below == Footer::Review;
    const int index = indexHeight(cardSize, isFlat);
    const int reviewHeight =
        std::clamp(rest.height() - KeyRow - ColumnHeight * index - 16, 84, 116);
    footer = takeBottom(rest, isReview ? reviewHeight : StatusHeight);
    columns = rest;
    const int lastCard = isReview ? index : height;
    m_overlap =
        std::min(height * 2 / 5, (rest.height() - KeyRow - lastCard - 5) / (ColumnHeight - 1));

    QRect slot = side;
    const int spare = side.height() - 2 * height - SideLabels;
    pileLabel = takeTop(slot, spare > 4 ? KeyRow : 14);
    pile = centredIn(takeTop(slot, height), cardSize);
    takeTop(slot, spare / 4);
    stockLabel = takeTop(slot, 16);
    stock = centredIn(takeTop(slot, height), cardSize);
    takeTop(slot, 3);
    stockCount = takeTop(slot, std::min(slot.height(), 22));
}

QRect Layout::card(int column, int row) const
{
    return {columns.topLeft() + QPoint(column * m_pitch, KeyRow + row * m_overlap), cardSize};
}

QRect Layout::key(int column) const
{
    return centredIn({columns.topLeft() + QPoint(column * m_pitch, 0), QSize(cardSize.width(), 13)},
                     {15, 13});
}

QRect Layout::column(int column) const
{
    return key(column) | card(column, ColumnHeight - 1);
}

} // namespace parlour::golf

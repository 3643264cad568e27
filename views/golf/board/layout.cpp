// SPDX-License-Identifier: MIT
#include "views/golf/board/layout.h"

#include "model/golf/board.h"
#include "views/golf/card_art.h"
#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::golf {
namespace {

// Odd widths put the middle column of pips in the middle.
constexpr int NarrowestCard = 45;
constexpr int WidestCard = 85;

constexpr int Covered = ColumnHeight - 1;
constexpr int Margin = 2;
constexpr int Gap = 4;
constexpr int LeastCardGap = 3;
constexpr int MostCardGap = 20;
constexpr int KeyRow = 14;
constexpr int LabelRow = 13;
constexpr int TrayLip = 3;
constexpr QSize TallySize(221, 34);
constexpr int ReviewRow = 24; ///< under the columns, for a ribbon or two lines
constexpr int ResultWidth = 392;

QSize cardOf(int width)
{
    return {width, (width * 137 + 50) / 100};
}

/// The largest card for which `needs` gives no more than `room`.
template <class Needs>
QSize largestCard(QSize room, Needs needs)
{
    const auto fits = [&](QSize card) { return needs(card).expandedTo(room) == room; };
    int width = WidestCard;
    while (width > NarrowestCard && !fits(cardOf(width)))
        width -= 2;
    return cardOf(width);
}

QSize needsWithTray(QSize card)
{
    return {ColumnCount * (card.width() + LeastCardGap) + 2 * Gap,
            KeyRow + Covered * indexHeight(card) + 2 * card.height() + Gap + LabelRow + TrayLip +
                2 * Margin};
}

QSize needsInReview(QSize card)
{
    return needsWithTray(card) + QSize(0, ReviewRow);
}

QSize needsWithSide(QSize card)
{
    return {ColumnCount * (card.width() + LeastCardGap) + card.width() + 4 * Gap,
            std::max(2 * (LabelRow + card.height() + TrayLip + Gap),
                     KeyRow + Covered * indexHeight(card) + card.height() + ReviewRow + 3 * Gap)};
}

/// The original draws in square cells: a card is three by five, and three of its rows show.
/// Returns the largest cell that leaves `footer` pixels under the columns.
int largestCell(QSize room, int footer)
{
    for (const int cell : {24, 16}) {
        const int index = cell * 17 / 8;
        const int columns = cell * 5 / 4 + Covered * index + 5 * cell;
        if (28 * cell <= room.width() && columns + footer + 2 * Margin <= room.height())
            return cell;
    }
    return 12;
}

} // namespace

Layout::Layout(const QRect& table, const Options& options) : m_options(options)
{
    if (options.isFlat)
        arrangeOriginal(table);
    else if (options.isReview && table.height() < needsInReview(cardOf(NarrowestCard)).height())
        arrangeSide(table);
    else
        arrangeTray(table);
}

void Layout::arrangeTray(const QRect& table)
{
    const auto needs = m_options.isReview ? needsInReview : needsWithTray;
    cardSize = largestCard(table.size(), needs);
    const int width = cardSize.width();
    const int least = needs(cardSize).height();
    const int mostOverlap = cardSize.height() * 2 / 5;
    const int spare = std::min(table.height() - least, Covered * mostOverlap - 30);
    const int air = std::min(spare / 8, 6); // above the numbers, below them, and round the tray
    const int gap = std::min(MostCardGap, (table.width() - 3 * Gap - ColumnCount * width) / 6);
    QRect rest = centredIn(
        table, {ColumnCount * (width + gap) - gap + 2 * Gap, least + spare - 2 * (Margin + air)});

    tray = takeBottom(rest, LabelRow + cardSize.height() + TrayLip + air);
    takeBottom(rest, Gap + air);
    if (m_options.isReview)
        message = takeBottom(rest, ReviewRow);
    m_keyRow = KeyRow + air;
    placeColumns(rest.adjusted(Gap, 0, -Gap, 0), indexHeight(cardSize), mostOverlap);

    QRect inside = tray.adjusted(Gap, air / 2, -Gap, 0);
    const auto slot = [&](QRect& label, QRect& place) {
        QRect strip = takeNear(inside, width);
        label = takeTop(strip, LabelRow).adjusted(-Gap, 1, Gap, 0);
        place = takeTop(strip, cardSize.height());
    };
    slot(stockLabel, stock);
    takeNear(inside, 2 * Gap + air);
    const int roomForWords = m_options.isReview ? TallySize.width() + 4 * Gap : 300;
    fanDepth = std::clamp((inside.width() - width - roomForWords) / FanStep,
                          m_options.isReview ? 0 : 2, 6);
    // The fan always opens to the left, so that its ranks are read in the order played.
    takeLeft(inside, m_options.isLeftHanded ? fanDepth * FanStep : 0);
    slot(pileLabel, pile);
    takeNear(inside, (m_options.isLeftHanded ? 0 : fanDepth * FanStep) + Gap + air);

    if (m_options.isReview) {
        tally = centredIn(inside, {inside.width() - Gap, TallySize.height() + 10});
        return;
    }
    const int inset = std::max(air, fanDepth - 2);
    inside.adjust(inset, 2, -inset, -2 - air / 2);
    const int slack = inside.height() - 12 - MessageHeight - TallySize.height();
    counts = takeTop(inside, slack >= 16 ? 20 : 12);
    if (m_options.hasTally)
        tally = takeBottom(inside, TallySize.height() + std::clamp(slack - 8, 0, 10));
    message = inside;
    QRect strip = tray;
    result = takeFar(strip, std::min(strip.width(), ResultWidth));
}

void Layout::arrangeSide(const QRect& table)
{
    cardSize = largestCard(table.size(), needsWithSide);
    const int width = cardSize.width();
    const int gap =
        std::min(MostCardGap, (table.width() - 8 * width - 3 * Gap) / (ColumnCount + 1));
    QRect rest =
        centredIn(table, {ColumnCount * (width + gap) + width + 2 * Gap, table.height() - 2 * Gap});

    tray = takeNear(rest, width + 2 * Gap);
    takeNear(rest, gap);
    message = takeBottom(rest, ReviewRow);
    m_keyRow = KeyRow + Gap;
    placeColumns(rest, indexHeight(cardSize), cardSize.height() * 2 / 5);

    QRect strip = tray.adjusted(0, 1, 0, 0);
    pileLabel = takeTop(strip, m_keyRow - 1);
    pile = centredIn(takeTop(strip, cardSize.height()), cardSize);
    stockLabel = takeTop(strip, m_keyRow);
    stock = centredIn(takeTop(strip, cardSize.height()), cardSize);
}

void Layout::arrangeOriginal(const QRect& table)
{
    constexpr int Counts = 18;
    const bool hasCounts = table.height() >= 200; // only a review can leave less
    const bool hasTally = m_options.isReview ? table.height() >= 260 : m_options.hasTally;
    const bool isTallyBeside = hasTally && !m_options.isReview && table.width() >= 600;
    const int footer = (m_options.isReview ? ReviewRow : Margin + MessageHeight) +
                       (hasCounts ? Counts : 0) +
                       (hasTally && !isTallyBeside ? TallySize.height() : 0);
    const int cell = largestCell(table.size(), footer);
    cardSize = {3 * cell, 5 * cell};
    m_keyRow = cell * 5 / 4;
    const int gap = std::min(cell, (table.width() - 24 * cell - 2 * Gap) / ColumnCount);
    const int height = std::min(table.height() - 2 * Margin, 19 * cell + footer + cell / 2);
    QRect rest = centredIn(table, {24 * cell + ColumnCount * gap, height});
    QRect below = takeBottom(rest, footer);
    if (height - footer >= 19 * cell) {
        m_keyRow = 2 * cell;
        takeBottom(rest, height - footer - 19 * cell);
    }

    const QRect side = takeNear(rest, cardSize.width());
    takeNear(rest, gap);
    placeColumns(rest, cell / 8 * 17, 3 * cell);
    const int drop = std::clamp(columns.height() - m_keyRow - 13 * cell, 0, 4 * cell);
    pile = {side.topLeft() + QPoint(0, m_keyRow + drop), cardSize};
    stock = pile.translated(0, 6 * cell);
    stock.moveBottom(std::min(stock.bottom(), side.bottom()));
    result = centredIn({table.left(), below.top(), table.width(), footer}, {ResultWidth, footer});

    if (m_options.isReview) {
        message = takeTop(below, ReviewRow);
        counts = takeTop(below, hasCounts ? Counts : 0);
        tally = below;
        return;
    }
    takeTop(below, Margin);
    if (isTallyBeside) {
        below = centredIn(below, {std::max(below.width(), 596), below.height()});
        tally = centredIn(takeRight(below, TallySize.width()), TallySize + QSize(0, 6));
        takeRight(below, 2 * Gap);
    } else if (hasTally) {
        tally = takeBottom(below, TallySize.height());
    }
    counts = takeTop(below, Counts);
    message = below;
}

void Layout::placeColumns(const QRect& area, int leastOverlap, int mostOverlap)
{
    columns = area;
    m_pitch = (area.width() - cardSize.width()) / (ColumnCount - 1);
    overlap = std::clamp((area.height() - m_keyRow - cardSize.height()) / Covered, leastOverlap,
                         mostOverlap);
}

QRect Layout::takeNear(QRect& box, int width) const
{
    return m_options.isLeftHanded ? takeLeft(box, width) : takeRight(box, width);
}

QRect Layout::takeFar(QRect& box, int width) const
{
    return m_options.isLeftHanded ? takeRight(box, width) : takeLeft(box, width);
}

QRect Layout::card(int column, int row) const
{
    return {columns.topLeft() + QPoint(column * m_pitch, m_keyRow + row * overlap), cardSize};
}

QRect Layout::key(int column) const
{
    return {card(column, 0).left(), columns.top(), cardSize.width(),
            m_options.isFlat ? std::min(m_keyRow - 2, cardSize.width() / 3) : 12};
}

QRect Layout::column(int column) const
{
    return key(column) | card(column, Covered);
}

QRect Layout::freeArea(int width) const
{
    const QRect words = counts | message | tally;
    if (m_options.isFlat || words.width() >= width)
        return words;
    // A full column's last card has nothing that matters under its index.
    const int top = card(0, Covered).top() + indexHeight(cardSize);
    return {columns.left(), top, columns.width(), pile.top() - top};
}

QRect Layout::resultArea(int width) const
{
    if (m_options.isFlat)
        return result;
    const int beside =
        m_options.isLeftHanded ? result.right() - pile.right() : pile.left() - result.left();
    QRect strip = result;
    return takeFar(strip, std::min(result.width(), std::max(width, beside)));
}

QRect Layout::pileCard(int depth) const
{
    return pile.translated(-FanStep * std::min(depth, fanDepth), 0);
}

} // namespace parlour::golf

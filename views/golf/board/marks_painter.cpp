// SPDX-License-Identifier: MIT
#include "views/golf/board/marks_painter.h"

#include "views/golf/board/ribbon.h"
#include "views/style/shapes.h"

#include <algorithm>

namespace parlour::golf {
namespace {

Line movesFrom(const QStringList& texts)
{
    Line line;
    for (const QString& text : texts)
        line.push_back(*Move::fromText(text));
    return line;
}

} // namespace

Line MarksPainter::numberedRun(const Coach::Marks& marks)
{
    return marks.better.size() > 1 ? movesFrom(marks.better) : Line();
}

QStringList MarksPainter::description(const Observation& seen, const Coach::Marks& marks)
{
    const auto named = [&](const QStringList& texts) {
        QStringList names;
        Observation now = seen;
        for (const Move& move : movesFrom(texts)) {
            if (move.column)
                now = now.afterPlaying(*move.column);
            names << (move.column ? tr("%1 from column %2").arg(now.top.name(), move.toText())
                                  : tr("the stock"));
        }
        return names.join(", ");
    };
    QStringList phrases = {tr("You played: %1").arg(named(marks.played))};
    return marks.better.isEmpty() ? phrases : phrases << tr("Better: %1").arg(named(marks.better));
}

void MarksPainter::compose(const Coach::Marks& marks) const
{
    pointOut(marks.pieces);
    const bool isRoomy = stage.widthOf(tr("You played")) + 2 <= layout.pitch();
    composeTag(movesFrom(marks.played).front(), isRoomy ? tr("You played") : tr("Played"),
               marks.better.isEmpty() ? Ink::Hue6 : Ink::Warning);
    if (!marks.better.isEmpty())
        composeTag(movesFrom(marks.better).front(), tr("Better"), AdviceInk);
}

void MarksPainter::pointOut(const QStringList& cards) const
{
    for (int column = 0; column < ColumnCount; ++column) {
        for (int row = 0; row < seen.heights[column]; ++row) {
            if (!cards.contains(seen.columns[column][row].toText()))
                continue;
            QRect shown = layout.card(column, row);
            if (row + 1 < seen.heights[column])
                shown.setHeight(layout.overlap - 1);
            composeRing(stage, shown, Ink::Hue5);
        }
    }
}

void MarksPainter::composeTag(const Move& move, const QString& text, Ink ink) const
{
    const std::optional<int> column = move.column;
    const QRect card = column ? layout.card(*column, seen.heights[*column] - 1) : layout.stock;
    composeRing(stage, card, ink);
    const int width = std::clamp(stage.widthOf(text) + 10, card.width(), layout.pitch());
    QRect place = centredIn(card, {width, RibbonHeight});
    if (column)
        place.moveTop(card.bottom() + 4);
    composeRibbon(stage, place, text, ink);
}

} // namespace parlour::golf

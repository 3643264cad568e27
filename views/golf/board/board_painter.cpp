// SPDX-License-Identifier: MIT
#include "views/golf/board/board_painter.h"

#include "views/golf/card_art.h"
#include "views/input/keyboard.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::golf {
namespace {

constexpr QPoint ShadowOffset(2, 2);
constexpr int PileDepthShown = 4; // enough that quick moves never cut a card's journey short
constexpr int BadgeHeight = 15;

QString columnId(int column)
{
    return "column-" + Move{column}.toText();
}

/// Outlined, so that it shows on a card and on the felt.
void badge(Stage& stage, const QRect& area, const QString& text, Ink ink)
{
    stage.panel(area, Ink::Outline, 3);
    stage.panel(grown(area, -1), ink, 2);
    stage.label(grown(area, -1), text, {Ink::OnAccent, Qt::AlignHCenter});
}

} // namespace

void BoardPainter::compose() const
{
    if (!stage.theme().isFlat())
        stage.panel(layout.side, Ink::Panel);
    composePile();
    for (int column = 0; column < ColumnCount; ++column)
        composeColumn(column);
    composeStock();
    for (const Tag& tag : tags)
        composeTag(tag);
}

bool BoardPainter::showsFocus(const QString& id) const
{
    return onMove && stage.targets().showsFocus(id) && id != draggedId &&
           !states.back().isHoleOver();
}

std::optional<int> BoardPainter::numberOn(int column, int row) const
{
    int height = seen().heights[column];
    for (int step = 0; step < std::ssize(run); ++step) {
        if (run[step].column == column && --height == row)
            return firstNumber + step;
    }
    return std::nullopt;
}

QString BoardPainter::detailOf(int column) const
{
    QStringList under;
    for (int row = seen().heights[column] - 2; row >= 0; --row)
        under << seen().columns[column][row].name();
    const bool isMarked = marksPlayable && seen().canPlay(column);
    const bool isAdvised = !run.empty() && run.front().column == column;
    return asSentences({(isMarked ? tr("Column %1, playable") : tr("Column %1")).arg(column + 1),
                        isAdvised ? tr("Next in the run") : QString(),
                        under.isEmpty() ? QString() : tr("Then: %1").arg(under.join(", "))});
}

void BoardPainter::composeCard(int column, int row) const
{
    const Card card = seen().columns[column][row];
    const QPixmap face = cardFace(stage.theme(), card, layout.cardSize);
    const QRect place = layout.card(column, row);
    const int above = seen().heights[column] - 1 - row;
    if (above > 0) {
        stage.describe(card.toText(), place, card.name(),
                       tr("Column %1, under %n card(s)", nullptr, above).arg(column + 1));
    } else if (draggedId == columnId(column)) {
        stage.carry(card.toText(), place.topLeft() + dragOffset, face);
        return;
    }
    const QRect from = states.size() == 1 ? layout.stock : place;
    stage.piece(card.toText(), place.topLeft(), face,
                {from.topLeft(), 9ms * (row * ColumnCount + column)});

    // Over the suit, which never matters.
    if (const std::optional<int> number = numberOn(column, row)) {
        constexpr int Width = 19;
        badge(stage, {place.right() - Width, place.top() + 1, Width, BadgeHeight + 2},
              QString::number(*number), *number == firstNumber ? Ink::Accent : Ink::Hue3);
    }
}

void BoardPainter::composeColumn(int column) const
{
    const QString id = columnId(column);
    const int height = seen().heights[column];
    const bool isMarked =
        run.empty() ? marksPlayable && seen().canPlay(column) : run.front().column == column;
    const bool isDragged = draggedId == id;
    const QRect exposed = layout.card(column, std::max(0, height - 1));

    stage.panel(layout.key(column), isMarked ? Ink::Accent : Ink::Panel, 1);
    stage.label(layout.key(column), Move{column}.toText(),
                {isMarked ? Ink::OnAccent : Ink::Text, Qt::AlignHCenter});
    stage.frame(layout.card(column, 0), Ink::Panel);
    if (const int resting = height - (isDragged ? 1 : 0); resting > 0) {
        const QRect outline = layout.card(column, 0) | layout.card(column, resting - 1);
        // Only its rim, since the cards hide the rest.
        stage.frame(outline.translated(ShadowOffset), Ink::TableShadow, 2 * ShadowOffset.x());
    }
    for (int row = 0; row < height; ++row)
        composeCard(column, row);
    const auto& cards = seen().columns[column];
    for (int row = 1; row < height; ++row)
        stage.fan(cards[row - 1].toText(), cards[row].toText());
    if (isMarked && !isDragged)
        stage.frame(grown(exposed, 2), Ink::Accent, 2, 3);
    if (showsFocus(id))
        chrome::focusMark(stage, exposed);

    const auto play = [onMove = onMove, column] { onMove({column}); };
    Target target{.id = id,
                  .name = height > 0 ? seen().exposed(column)->name() : tr("empty"),
                  .area = layout.column(column),
                  .activate = play,
                  .keys = {digitKey(column + 1)},
                  .detail = detailOf(column)};
    if (height > 0) {
        target.drop = [play, zone = grown(layout.side, 12)](QPoint point) {
            if (zone.contains(point))
                play();
        };
    }
    stage.targets().add(target);
}

void BoardPainter::composePile() const
{
    stage.label(layout.pileLabel, tr("Pile").toUpper(), {Ink::TableText, Qt::AlignHCenter});
    const std::vector<Card> pile = pileOf(states);
    const int depth = std::min(int(pile.size()), PileDepthShown);
    for (const Card card : std::span(pile).last(depth)) {
        // Only a card from the stock is new to the stage, and only on top.
        const QRect from = card == pile.back() ? layout.stock : layout.pile;
        stage.piece(card.toText(), layout.pile.topLeft(),
                    cardFace(stage.theme(), card, layout.cardSize), {from.topLeft()});
    }
    stage.describe("pile", layout.pileLabel | layout.pile, pile.back().name(), tr("Pile"));
    if (!draggedId.isEmpty())
        stage.frame(grown(layout.pile, 2), Ink::Focus, 2, 3);
}

void BoardPainter::composeStock() const
{
    const Theme& theme = stage.theme();
    const int left = seen().stockLeft;
    stage.label(layout.stockLabel, tr("Stock").toUpper(), {Ink::TableText, Qt::AlignHCenter});
    if (left == 0) {
        stage.frame(layout.stock, Ink::TableText);
        stage.paragraph(grown(layout.stock, -2),
                        onMove && !states.back().isHoleOver() ? tr("Give up") : QString(),
                        {Ink::TableText, Qt::AlignHCenter});
    }
    const int layers = theme.isFlat() ? std::min(1, left) : (left + 7) / 8;
    for (int layer = layers - 1; layer >= 0; --layer)
        stage.picture(layout.stock.topLeft() + layer * ShadowOffset,
                      cardBack(theme, layout.cardSize));
    stage.label(layout.stockCount, QString::number(left),
                {theme.isFlat() ? Ink::TableText : Ink::Accent, Qt::AlignHCenter, Face::Title});

    const bool isAdvised = !run.empty() && !run.front().column;
    if (isAdvised || (marksPlayable && seen().playableColumns().empty()))
        stage.frame(grown(layout.stock, 2), Ink::Accent, 2, 3);
    if (!run.empty() && !run.back().column) {
        badge(stage, centredIn(layout.stock, {19, BadgeHeight}),
              QString::number(firstNumber + run.size() - 1), isAdvised ? Ink::Accent : Ink::Hue3);
    }
    if (showsFocus("stock"))
        chrome::focusMark(stage, layout.stock);
    stage.targets().add(
        {.id = "stock",
         .name = tr("Stock"),
         .area = layout.stockLabel | layout.stockCount,
         .activate = [onMove = onMove] { onMove(Move::turnStock()); },
         .keys = {Qt::Key_0},
         .detail = left > 0 ? tr("%n card(s), face down", nullptr, left) : tr("Give up")});
}

void BoardPainter::composeTag(const Tag& tag) const
{
    const std::optional<int> column = tag.move.column;
    const QRect card = column ? layout.card(*column, seen().heights[*column] - 1) : layout.stock;
    stage.frame(grown(card, 2), tag.ink, 2, 3);
    badge(stage, centredIn(column ? layout.key(*column) : card, {card.width() + 2, BadgeHeight}),
          tag.text, tag.ink);
}

} // namespace parlour::golf

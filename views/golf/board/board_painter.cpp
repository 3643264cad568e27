// SPDX-License-Identifier: MIT
#include "views/golf/board/board_painter.h"

#include "views/golf/board/ribbon.h"
#include "views/golf/card_art.h"
#include "views/golf/words.h"
#include "views/input/keyboard.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace parlour::golf {
namespace {

constexpr QPoint ShadowOffset(2, 2);
constexpr int HiddenPileDepth = 3; // enough that quick moves never cut a card's journey short
constexpr auto TimeToPile = 220ms;
constexpr int DropMargin = 12;

QString columnId(int column)
{
    return "column-" + Move{column}.toText();
}

/// Only the two edges that show, since a whole shadow would be painted over for nothing.
void shade(Stage& stage, const QRect& cards)
{
    const QRect shadow = cards.translated(ShadowOffset);
    stage.fill({QPoint(cards.right() + 1, shadow.top()), shadow.bottomRight() - QPoint(0, 1)},
               Ink::TableShadow);
    stage.fill({QPoint(shadow.left(), cards.bottom() + 1), shadow.bottomRight() - QPoint(1, 0)},
               Ink::TableShadow);
}

/// Under the card's index if `shown` rows leave room for that. Otherwise it lies beside the rank,
/// where on a narrow card it hides the suit, which never matters.
QRect ribbonOn(const QRect& card, int shown, bool isFlat)
{
    const int index = isFlat ? card.width() * 2 / 3 : indexHeight(card.size());
    if (shown > index + RibbonHeight + 2)
        return {card.left() + 2, card.top() + index + 2, card.width() - 4, RibbonHeight};
    const int rank = isFlat ? card.width() / 24 * 8 + 1 : 19;
    const int suit = card.width() >= 67 && !isFlat ? 19 : 2;
    const int drop = hasFinestArt(card.size()) ? 4 : 2;
    return {card.left() + rank, card.top() + drop, card.width() - rank - suit, RibbonHeight};
}

} // namespace

void BoardPainter::compose(const QRect& table) const
{
    chrome::felt(stage, table);
    if (!stage.theme().isFlat())
        stage.panel(layout.tray, Ink::Panel, 3);
    composePile();
    for (int column = 0; column < ColumnCount; ++column)
        composeColumn(column);
    composeStock();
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
                        isAdvised ? tr("This is the card to play next") : QString(),
                        under.isEmpty() ? QString() : tr("Then: %1").arg(under.join(", "))});
}

Journey BoardPainter::dealt(int order) const
{
    if (states.size() > 1 || !onMove)
        return {};
    return {.from = layout.stock.topLeft(),
            .delay = 22ms * order,
            .duration = 240ms,
            .back = style.back(layout.cardSize),
            .flip = Journey::Flip::OnArrival};
}

Journey BoardPainter::journeyToPile() const
{
    if (states.size() == 1)
        return dealt(ColumnCount * ColumnHeight);
    if (states.back().run > 0 || !onMove)
        return {.duration = TimeToPile};
    return {.from = layout.stock.topLeft() + turnOffset,
            .duration = TimeToPile,
            .arc = 4,
            .back = style.back(layout.cardSize)};
}

void BoardPainter::composeCard(int column, int row) const
{
    const Card card = seen().columns[column][row];
    const QRect place = layout.card(column, row);
    const int above = seen().heights[column] - 1 - row;
    const bool isLifted = draggedId == columnId(column);
    const QPixmap face = above > (isLifted ? 1 : 0)
                             ? coveredCardFace(stage.theme(), card, layout.cardSize, layout.overlap)
                             : cardFace(stage.theme(), card, layout.cardSize);
    if (above > 0) {
        stage.describe(card.toText(), place, card.name(),
                       tr("Column %1, under %n card(s)", nullptr, above).arg(column + 1));
    } else if (isLifted) {
        stage.carry(card.toText(), place.topLeft() + dragOffset, face);
        return;
    }
    stage.piece(card.toText(), place.topLeft(), face, dealt(row * ColumnCount + column));

    if (const std::optional<int> number = numberOn(column, row)) {
        const int shown = above > 0 ? layout.overlap : place.height();
        composeRibbon(stage, ribbonOn(place, shown, stage.theme().isFlat()),
                      GolfWords::ordinal(*number), AdviceInk);
    }
}

void BoardPainter::composeKey(int column, bool isMarked) const
{
    const QString digit = Move{column}.toText();
    const QRect place = layout.key(column);
    if (stage.theme().isFlat()) {
        stage.label(place, digit,
                    {Ink::TableText, Qt::AlignHCenter, Face::Title, layout.cardSize.width() / 24});
        return;
    }
    const QRect key = centredIn(place, {15, 11});
    stage.panel(key, isMarked ? Ink::Accent : Ink::Panel, 1);
    stage.label(key, digit, {isMarked ? Ink::OnAccent : Ink::Text, Qt::AlignHCenter});
}

void BoardPainter::composeColumn(int column) const
{
    const QString id = columnId(column);
    const int height = seen().heights[column];
    const bool isMarked =
        run.empty() ? marksPlayable && seen().canPlay(column) : run.front().column == column;
    const bool isDragged = draggedId == id;
    const QRect exposed = layout.card(column, std::max(0, height - 1));

    composeKey(column, isMarked);
    if (!stage.theme().isFlat())
        stage.frame(layout.card(column, 0), Ink::Panel);
    for (int row = 0; row < height; ++row)
        composeCard(column, row);
    const auto& cards = seen().columns[column];
    for (int row = 1; row < height; ++row)
        stage.fan(cards[row - 1].toText(), cards[row].toText());

    int resting = 0;
    while (resting < height - (isDragged ? 1 : 0) && !stage.isLanding(cards[resting].toText()))
        ++resting;
    if (resting > 0)
        shade(stage, layout.card(column, 0) | layout.card(column, resting - 1));
    if (isMarked && resting == height)
        composeRing(stage, exposed, run.empty() ? Ink::Accent : AdviceInk);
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
        target.drop = [play, zone = grown(layout.fan() | layout.stock, DropMargin)](QPoint point) {
            if (zone.contains(point))
                play();
        };
    }
    stage.targets().add(target);
}

void BoardPainter::composePile() const
{
    const Theme& theme = stage.theme();
    if (!theme.isFlat()) {
        stage.label(layout.pileLabel, tr("Pile"), {Ink::TableText, Qt::AlignHCenter});
        stage.frame(layout.fan(), Ink::Table);
    }
    const std::vector<Card> pile = pileOf(states);
    const int count = std::min(int(pile.size()), 1 + layout.fanDepth + HiddenPileDepth);
    QStringList fanned;
    for (int depth = count - 1; depth > 0; --depth) {
        const Card card = pile[pile.size() - 1 - depth];
        const QPoint place = layout.pileCard(depth).topLeft();
        const QPixmap whole = cardFace(theme, card, layout.cardSize);
        stage.piece(card.toText(), place,
                    layout.fanDepth > 0 ? fannedCardFace(theme, card, layout.cardSize) : whole,
                    {.duration = TimeToPile});
        if (depth == 1 && stage.isLanding(card.toText())) // all of it shows until it is covered
            stage.piece(card.toText(), place, whole);
        if (depth <= layout.fanDepth)
            fanned.prepend(card.name());
    }

    const Card top = pile.back();
    stage.piece(top.toText(), layout.pile.topLeft(), cardFace(theme, top, layout.cardSize),
                journeyToPile());
    stage.describe("pile", layout.pileLabel | layout.fan(), top.name(),
                   fanned.isEmpty() ? tr("Pile")
                                    : tr("Pile, on top of: %1").arg(fanned.join(", ")));
    if (!draggedId.isEmpty())
        composeRing(stage, layout.pile, Ink::Focus);
}

void BoardPainter::composeStock() const
{
    const bool isFlat = stage.theme().isFlat();
    const int left = seen().stockLeft;
    const bool isDragged = draggedId == StockId && left > 0;
    const int resting = left - (isDragged ? 1 : 0);
    const QPixmap back = style.back(layout.cardSize);
    if (!isFlat) {
        stage.label(layout.stockLabel, tr("Stock: %1").arg(left),
                    {Ink::TableText, Qt::AlignHCenter});
    }
    if (resting == 0)
        stage.frame(layout.stock, Ink::TableText);
    if (left == 0 && onMove && !states.back().isHoleOver())
        stage.paragraph(grown(layout.stock, -1), tr("Give up"), {Ink::TableText, Qt::AlignHCenter});
    const int layers = isFlat ? std::min(1, resting) : (resting + 7) / 8;
    for (int layer = layers - 1; layer >= 0; --layer)
        stage.picture(layout.stock.topLeft() + layer * ShadowOffset, back);
    if (isDragged)
        stage.carry(draggedId, layout.stock.topLeft() + dragOffset, back);

    if (!run.empty() && !run.front().column)
        composeRing(stage, layout.stock, AdviceInk);
    else if (marksPlayable && seen().playableColumns().empty())
        composeRing(stage, layout.stock, Ink::Accent);
    // A turn that is the only move has no order to show.
    const int lastNumber = firstNumber + int(run.size()) - 1;
    if (!run.empty() && !run.back().column && lastNumber > 1) {
        composeRibbon(stage, centredIn(layout.stock, {layout.stock.width() - 4, RibbonHeight}),
                      GolfWords::ordinal(lastNumber), AdviceInk);
    }
    if (showsFocus(StockId.toString()))
        chrome::focusMark(stage, layout.stock);
    addStockTarget();
}

void BoardPainter::addStockTarget() const
{
    const int left = seen().stockLeft;
    const auto turn = [onMove = onMove] { onMove(Move::turnStock()); };
    Target target{.id = StockId.toString(),
                  .name = tr("Stock"),
                  .area = layout.stock,
                  .activate = turn,
                  .keys = {Qt::Key_0},
                  .detail = left > 0 ? tr("%n card(s), face down", nullptr, left) : tr("Give up")};
    if (left > 0) {
        target.drop = [turn, zone = grown(layout.fan(), DropMargin),
                       home = target.area](QPoint point) {
            if (zone.contains(point) && !home.contains(point))
                turn();
        };
    }
    stage.targets().add(target);
}

} // namespace parlour::golf

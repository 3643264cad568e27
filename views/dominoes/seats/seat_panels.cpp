// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/seat_panels.h"

#include "views/dominoes/tile_art.h"
#include "views/dominoes/words.h"
#include "views/shell/chrome.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {
namespace {

constexpr QSize BackSize(7, 17);
constexpr QMargins Padding(9, 2, 4, 2);
constexpr int OpenPitch = SmallHalf + 3;

struct SeatText {
    Q_DECLARE_TR_FUNCTIONS(SeatText)
};

void composeOpenHand(Stage& stage, const QRect& room, TileSet hand, const QString& holder,
                     std::optional<Tile> marked)
{
    if (hand.isEmpty()) {
        stage.label(room, SeatText::tr("went out"), {Ink::Accent});
        return;
    }
    const QSize size = tileSize(SmallHalf, Qt::Vertical);
    const bool needsTwoRows = hand.size() * OpenPitch > room.width() + 2;
    const int rows = needsTwoRows && room.height() >= 2 * size.height() ? 2 : 1;
    const int columns = (hand.size() + rows - 1) / rows;
    const int pitch = std::min(OpenPitch, (room.width() + 2) / columns);
    const int top = centredIn(room, size * rows).top();
    for (int index = 0; index < hand.size(); ++index) {
        const Tile tile = hand[index];
        const QRect place(
            {room.left() + index % columns * pitch, top + index / columns * size.height()}, size);
        stage.piece(tile.toText(), place.topLeft(),
                    tileFace(stage.theme(), tile.high(), tile.low(), SmallHalf, Qt::Vertical));
        stage.describe(tile.toText(), place, tile.toText(),
                       SeatText::tr("Left in the hand of %1").arg(holder));
        if (tile == marked)
            stage.frame(grown(place, 2), Ink::Accent, 2);
    }
}

/// From the right of `room`, out of which it takes what it uses. Too many to count get a number.
void composeBacks(Stage& stage, QRect& room, Seat seat, int count, std::optional<QPoint> drawnFrom)
{
    const int roomy = BackSize.width() + 1;
    const int pitch = std::clamp((room.width() - 72) / std::max(1, count), 2, roomy);
    const QPixmap back = tileBack(stage.theme(), BackSize);
    const int top = centredIn(room, BackSize).top();
    takeRight(room, BackSize.width() - pitch);
    for (int index = 0; index < count; ++index) {
        const bool isNew = index == count - 1 && drawnFrom;
        stage.piece(QString("back %1 %2").arg(seat).arg(index),
                    {takeRight(room, pitch).left(), top}, back,
                    {.from = isNew ? drawnFrom : std::nullopt, .duration = 220ms});
    }
    if (count > 7)
        stage.label(takeRight(room, 14), QString::number(count));
    takeRight(room, 2);
}

void composeHiddenHand(Stage& stage, QRect room, const Viewpoint& view, Seat seat,
                       const SeatLook& look)
{
    const DominoesWords words(view);
    const QString passes = look.showsPasses ? words.passes(seat) : QString();
    stage.describe("seat-" + QString::number(seat), room, words.hand(seat), passes);
    composeBacks(stage, room, seat, view.tileCount(seat), look.drawnFrom);
    if (!passes.isEmpty()) {
        const QString brief = SeatText::tr("no %1").arg(view.state().lacks[seat].toText(" "));
        stage.label(takeBottom(room, chrome::LineHeight),
                    stage.widthOf(passes) <= room.width() ? passes : brief, {Ink::Accent});
    }
    stage.label(room, words.lastDeed(seat), {Ink::Dim});
}

} // namespace

Ink hueOf(const Variant& variant, Seat seat)
{
    return Theme::hue(variant.sideOf(seat));
}

void composeSeatBox(Stage& stage, const QRect& box, const Viewpoint& view, Seat seat)
{
    const PublicState& state = view.state();
    stage.panel(box, Ink::Panel);
    stage.fill({box.left() + 3, box.top() + 4, 3, box.height() - 8}, hueOf(state.variant, seat));
    const std::optional<Seat> winner = state.latestWinner();
    if (state.isHandOver() ? winner && state.variant.isSameSide(seat, *winner)
                           : state.turn == seat && !state.isOpeningDue())
        stage.frame(box, Ink::Accent);
}

void composeScore(Stage& stage, QRect& heading, const Viewpoint& view, Seat seat)
{
    if (!view.state().variant.keepsScore())
        return;
    const QString score = QString::number(view.state().scores[seat]);
    const QSize size(std::max(16, stage.widthOf(score) + 6), 11);
    const QRect badge = centredIn(takeRight(heading, size.width()), size);
    takeRight(heading, 4);
    stage.panel(badge, Ink::Bar, 1);
    stage.label(badge, score, {Ink::Accent, Qt::AlignHCenter});
    stage.describe("score-" + QString::number(seat), badge, DominoesWords(view).scores()[seat]);
}

int widthForOpenTiles(int count)
{
    return count * OpenPitch - 2 + Padding.left() + Padding.right();
}

void composeSeat(Stage& stage, const QRect& box, const Viewpoint& view, Seat seat,
                 const SeatLook& look)
{
    composeSeatBox(stage, box, view, seat);
    const std::optional<TileSet> hand = view.hand(seat);
    const QString name = view.setup().nameOf(seat);
    QRect rest = box - Padding;
    QRect heading = takeTop(rest, chrome::LineHeight);
    composeScore(stage, heading, view, seat);
    if (view.state().isHandOver()) {
        // Beside a score there is seldom room for the pips, which then go by the tiles if they can.
        const QString pips = DominoesWords::pips(hand->pips());
        const int width = stage.widthOf(pips) + 4;
        if (!view.state().variant.keepsScore() || stage.widthOf(name) + width <= heading.width())
            stage.label(takeRight(heading, width), pips, {Ink::Accent, Qt::AlignRight});
        else if (!hand->isEmpty() && widthForOpenTiles(hand->size()) + width <= box.width())
            stage.label(takeRight(rest, width), pips, {Ink::Accent, Qt::AlignRight});
    }
    stage.label(heading, name);
    if (hand)
        composeOpenHand(stage, rest, *hand, name, look.marked);
    else
        composeHiddenHand(stage, rest, view, seat, look);
}

} // namespace parlour::dominoes

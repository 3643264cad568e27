// SPDX-License-Identifier: MIT
#include "views/dominoes/seat_panels.h"

#include "views/common/chrome.h"
#include "views/common/shapes.h"
#include "views/dominoes/narration.h"
#include "views/dominoes/tile_art.h"

namespace parlour::dominoes {
namespace {

constexpr QSize BackSize(7, 17);

struct SeatText {
    Q_DECLARE_TR_FUNCTIONS(SeatText)
};

void composeOpenHand(Stage& stage, QRect row, TileSet hand, const QString& holder)
{
    if (hand.isEmpty())
        stage.label(row, SeatText::tr("went out"), {Ink::Accent});
    for (const Tile tile : hand.tiles()) {
        const QPixmap face =
            tileFace(stage.theme(), tile.high(), tile.low(), SmallHalf, Qt::Vertical);
        const QRect place = centredIn(takeLeft(row, face.width() + 2), face.size());
        stage.piece(tile.toText(), place.topLeft(), face);
        stage.describe(tile.toText(), place, tile.toText(),
                       SeatText::tr("Left in the hand of %1").arg(holder));
    }
}

} // namespace

Ink hueOf(const Table& table, Seat seat)
{
    return Theme::hue(table.partners ? seat % 2 : seat);
}

void composeSeatBox(Stage& stage, const QRect& box, const DominoesGame& game, Seat seat)
{
    const State& state = game.state();
    stage.panel(box, Ink::Panel);
    stage.fill({box.left() + 3, box.top() + 4, 3, box.height() - 8}, hueOf(state.table, seat));
    const bool isRinged = state.isOver() ? std::ranges::count(state.result().winners, seat) > 0
                                         : state.turn == seat && !state.line.isEmpty();
    if (isRinged)
        stage.frame(box, Ink::Accent);
}

void composeSeat(Stage& stage, const QRect& box, const DominoesGame& game, Seat seat)
{
    composeSeatBox(stage, box, game, seat);
    const TileSet hand = game.state().hands[seat];
    QRect rest = box.adjusted(9, 2, -4, -2);
    QRect heading = takeTop(rest, chrome::LineHeight);
    if (game.isOver()) {
        const QString pips = SeatText::tr("%n pip(s)", nullptr, hand.pips());
        stage.label(takeRight(heading, stage.widthOf(pips) + 4), pips,
                    {Ink::Accent, Qt::AlignRight});
        composeOpenHand(stage, rest, hand, game.seating().nameOf(seat));
    } else {
        stage.describe("seat-" + QString::number(seat), box,
                       Narration(game, stage.theme().font(Face::Text)).hiddenHand(seat));
        for (int count = 0; count < hand.size(); ++count)
            stage.pictureIn(takeRight(rest, BackSize.width() + 1),
                            tileBack(stage.theme(), BackSize));
        stage.label(rest, Narration(game, stage.theme().font(Face::Text)).lastDeed(seat),
                    {Ink::Dim});
    }
    stage.label(heading, game.seating().nameOf(seat));
}

} // namespace parlour::dominoes

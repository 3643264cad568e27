// SPDX-License-Identifier: MIT
#include "views/dominoes/seats/rack_painter.h"

#include "views/dominoes/aids.h"
#include "views/dominoes/seats/seat_panels.h"
#include "views/dominoes/side_panels.h"
#include "views/dominoes/tile_art.h"
#include "views/dominoes/words.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {

QString RackPainter::detailOf(Tile tile, int index) const
{
    QStringList ends;
    for (const End end : input.showsFitting() ? input.chooser().endsFor(tile) : std::vector<End>())
        ends << letterOf(end);
    return ends.isEmpty() ? tr("Tile %1 in hand").arg(index + 1)
                          : tr("Tile %1 in hand, fits %2")
                                .arg(index + 1)
                                .arg(QLocale().createSeparatedList(ends));
}

void RackPainter::compose() const
{
    const Seat seat = view.nearSeat();
    const std::optional<TileSet> hand = view.hand(seat);
    const QString name = view.setup().nameOf(seat);
    composeSeatBox(stage, layout.nearSeat, view, seat);
    QRect left = layout.nearLeft;
    QRect heading = layout.isHandLong ? takeLeft(left, std::min(96, stage.widthOf(name) + 30))
                                      : takeTop(left, 16);
    composeScore(stage, heading, view, seat);
    stage.label(heading, name, {.face = layout.isHandLong ? Face::Text : Face::Title});
    if (hand && !layout.isHandLong && !view.canOpenHands()) { // the viewer's keys go there
        stage.label(takeTop(left, chrome::LineHeight),
                    tr("%n pip(s) in hand", nullptr, hand->pips()), {Ink::Dim});
    }
    stage.paragraph(left, input.instruction(),
                    {Ink::Accent, layout.isHandLong ? Qt::AlignRight : Qt::AlignLeft});
    composeBesideHand(layout.nearRight);

    // Backwards, so that the focus prefers the first tile that fits.
    for (int index = view.tileCount(seat) - 1; index >= 0; --index) {
        if (!hand) {
            const QRect slot = layout.handTile(index);
            stage.picture(slot.topLeft(), tileBack(stage.theme(), slot.size()));
            stage.describe("covered-" + QString::number(index), slot, tr("Covered tile"));
        } else {
            composeTile((*hand)[index], index);
        }
    }
}

void RackPainter::composeBesideHand(QRect area) const
{
    if (button) {
        // Ready keeps clear of Pass, where the last player's pointer may still be.
        const QRect place = view.isCovered() ? takeTop(area, chrome::ButtonHeight)
                                             : takeBottom(area, chrome::ButtonHeight);
        chrome::buttons(stage, place, {*button});
        stage.targets().preferFocus(button->id);
    }
    // A plain message only repeats what the seats and the line show, so the count may replace it.
    const bool isPlain = table.message().ink == Ink::Text;
    if (const std::optional<Remark> said = view.remark(); said && isPlain) {
        stage.paragraph(area, DominoesWords(view, stage.theme().font(Face::Text)).remark(*said),
                        {Ink::Accent, Qt::AlignHCenter});
        stage.speakOnce(DominoesWords(view).remark(*said));
    } else if (!button && isPlain && !view.isCovered() &&
               table.screen().preferences().get(aids::Unseen)) {
        composeUnseen(stage, area, view.state().unseenBy(*view.hand(view.nearSeat())));
    } else {
        stage.paragraph(area, table.message().text, {table.message().ink, Qt::AlignHCenter});
    }
}

void RackPainter::composeTile(Tile tile, int index) const
{
    const std::optional<Pointer::Drag>& drag = table.screen().drag();
    const QString id = tile.toText();
    const QRect slot = layout.handTile(index);
    const bool hasChoice = view.isChoosing() && !view.isStuck() && !input.chooser().tile();
    const bool isOffered =
        view.isChoosing() && (!input.showsFitting() || input.chooser().fits(tile));
    const bool isChosen = tile == input.chooser().tile() || tile == input.focusedTile();
    const QRect place = slot.translated(0, isChosen && isOffered ? -3 : 0);
    const QPixmap face =
        tileFace(stage.theme(), tile.high(), tile.low(), layout.handHalf, Qt::Vertical,
                 view.isChoosing() && !isOffered ? Shade::Dimmed : Shade::Bright);
    // Under the longest hands two-digit numbers would run together, so only some are shown.
    const bool isCrowded = index >= 9 && layout.handHalf < 14;
    if (!isCrowded || (input.showsFitting() && !view.isStuck() ? isOffered : index % 2 == 1)) {
        stage.label({slot.left() - 1, slot.bottom() + 2, slot.width() + 2, 10},
                    QString::number(index + 1),
                    {isOffered ? Ink::Accent : Ink::Dim, Qt::AlignHCenter});
    }
    if (drag && drag->id == id) {
        // Over the line it shrinks and steps aside, so that the preview shows.
        if (isOffered && layout.line.contains(drag->pointer))
            stage.carry(id, drag->pointer + QPoint(8, 8),
                        tileFace(stage.theme(), tile.high(), tile.low(), SmallHalf, Qt::Vertical));
        else
            stage.carry(id, place.topLeft() + drag->offset, face);
    } else {
        Journey journey;
        if (view.state().line.isEmpty() && !view.wasUncovered())
            journey = {middleOf(layout.line), 40ms * index};
        else if (view.hasJustDrawn())
            journey = {middleOf(layout.boneyard)};
        stage.piece(id, place.topLeft(), face, journey);
        if (isChosen)
            chrome::focusMark(stage, grown(place, -1));
        else if (const std::optional<Move> move = input.suggestion();
                 move && move->laysTile() && move->tile == tile)
            stage.frame(grown(place, 2), Ink::Accent, 2);
    }

    const auto drop = [&input = input, tile, zone = layout.line](QPoint point) {
        if (zone.contains(point))
            input.dropTile(tile, point);
    };
    stage.targets().add({.id = id,
                         .name = id,
                         .area = slot.adjusted(-2, -3, 2, 11),
                         .activate = [&input = input, tile] { input.clickTile(tile); },
                         .reach = hasChoice ? Target::Reach::Arrows : Target::Reach::KeyOrPointer,
                         .drop = drop,
                         .detail = detailOf(tile, index),
                         .isChosen = tile == input.chooser().tile()});
    if (isOffered && hasChoice)
        stage.targets().preferFocus(id);
}

} // namespace parlour::dominoes

// SPDX-License-Identifier: MIT
// The part of DominoesScreen that draws the near seat.
#include "views/dominoes/aids.h"
#include "views/dominoes/screen.h"
#include "views/dominoes/seat_panels.h"
#include "views/dominoes/side_panels.h"
#include "views/dominoes/tile_art.h"
#include "views/style/shapes.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {

bool DominoesScreen::showsFitting() const
{
    return isChoosing() && preferences().get(aids::Fitting);
}

std::optional<Tile> DominoesScreen::focusedTile() const
{
    return isChoosing() ? Tile::fromText(stage().targets().shownFocus()) : std::nullopt;
}

QString DominoesScreen::instruction() const
{
    const State& state = m_game.state();
    if (!isHumansTurn())
        return {};
    if (isCovered())
        return tr("Your turn. Others, look away!");
    if (isStuck())
        return state.tilesToDraw > 0 ? tr("Nothing fits, so you must draw")
                                     : tr("Nothing fits, so you must pass");
    if (state.line.isEmpty())
        return tr("Lead any tile");
    const QString whichEnd =
        state.line.isOpen(End::C) ? tr("Choose the end") : tr("Choose end A or B");
    if (m_chooser.tile())
        return m_chooser.end() ? tr("Steer it with arrows or pointer") : whichEnd;
    if (m_chooser.end())
        return tr("Choose a tile for end %1").arg(letterOf(*m_chooser.end()));
    const std::optional<Tile> tile = showsFitting() ? focusedTile() : std::nullopt;
    const std::vector<End> ends = tile ? m_chooser.endsFor(*tile) : std::vector<End>();
    if (ends.size() == 1)
        return tr("Enter or click lays it at %1").arg(letterOf(ends[0]));
    if (ends.empty())
        return tr("Choose a tile");
    return state.line.isOpen(End::C) ? whichEnd : tr("Fits both ends: choose A or B");
}

QString DominoesScreen::detailOf(Tile tile, int index) const
{
    QStringList ends;
    for (const End end : showsFitting() ? m_chooser.endsFor(tile) : std::vector<End>())
        ends << letterOf(end);
    return ends.isEmpty() ? tr("Tile %1 in hand").arg(index + 1)
                          : tr("Tile %1 in hand, fits %2")
                                .arg(index + 1)
                                .arg(QLocale().createSeparatedList(ends));
}

void DominoesScreen::composeNearSeat(Stage& stage, const Layout& layout)
{
    const Seat seat = nearSeat();
    const TileSet hand = m_game.state().hands[seat];
    const QString name = m_game.setup().nameOf(seat);
    composeSeatBox(stage, layout.nearSeat, m_game, seat);
    QRect left = layout.nearLeft;
    QRect heading = layout.isHandLong ? takeLeft(left, std::min(96, stage.widthOf(name) + 30))
                                      : takeTop(left, 16);
    composeScore(stage, heading, m_game, seat);
    stage.label(heading, name, {.face = layout.isHandLong ? Face::Text : Face::Title});
    if (!isCovered() && !layout.isHandLong && !canOpenHands()) { // the viewer's keys go there
        stage.label(takeTop(left, chrome::LineHeight),
                    tr("%n pip(s) in hand", nullptr, hand.pips()), {Ink::Dim});
    }
    stage.paragraph(left, instruction(),
                    {Ink::Accent, layout.isHandLong ? Qt::AlignRight : Qt::AlignLeft});
    composeBesideHand(stage, layout.nearRight);

    // Backwards, so that the focus prefers the first tile that fits.
    for (int index = hand.size() - 1; index >= 0; --index) {
        if (isCovered()) {
            const QRect slot = layout.handTile(index);
            stage.picture(slot.topLeft(), tileBack(theme(), slot.size()));
            stage.describe("covered-" + QString::number(index), slot, tr("Covered tile"));
        } else {
            composeTileInHand(stage, layout, index);
        }
    }
}

void DominoesScreen::composeBesideHand(Stage& stage, QRect area)
{
    std::optional<chrome::Command> button;
    if (isHumansTurn() && isCovered() && !m_isChangingHands)
        button = chrome::command("ready", Qt::Key_Return, tr("Ready"), [this] { uncover(); });
    else if (isStuck())
        button = stuckCommand();
    if (button) {
        // Ready keeps clear of Pass, where the last player's pointer may still be.
        const QRect place = isCovered() ? takeTop(area, chrome::ButtonHeight)
                                        : takeBottom(area, chrome::ButtonHeight);
        chrome::buttons(stage, place, {*button});
        stage.targets().preferFocus(button->id);
    }
    // A plain message only repeats what the seats and the line show, so the count may replace it.
    const bool isPlain = message().ink == Ink::Text;
    if (const std::optional<Remark> said = remark(); said && isPlain) {
        stage.paragraph(area, shortNarration().remark(*said), {Ink::Accent, Qt::AlignHCenter});
        stage.speakOnce(narration().remark(*said));
    } else if (!button && isPlain && !isCovered() && preferences().get(aids::Unseen)) {
        composeUnseen(stage, area, m_game.state().unseenBy(m_game.state().hands[nearSeat()]));
    } else {
        stage.paragraph(area, message().text, {message().ink, Qt::AlignHCenter});
    }
}

void DominoesScreen::composeTileInHand(Stage& stage, const Layout& layout, int index)
{
    const State& state = m_game.state();
    const Tile tile = state.hands[nearSeat()][index];
    const QString id = tile.toText();
    const QRect slot = layout.handTile(index);
    const bool hasChoice = isChoosing() && !isStuck() && !m_chooser.tile();
    const bool isOffered = isChoosing() && (!showsFitting() || m_chooser.fits(tile));
    const bool isChosen = tile == m_chooser.tile() || tile == focusedTile();
    const QRect place = slot.translated(0, isChosen && isOffered ? -3 : 0);
    const QPixmap face = tileFace(theme(), tile.high(), tile.low(), layout.handHalf, Qt::Vertical,
                                  isChoosing() && !isOffered ? Shade::Dimmed : Shade::Bright);
    // Under the longest hands two-digit numbers would run together, so only some are shown.
    const bool isCrowded = index >= 9 && layout.handHalf < 14;
    if (!isCrowded || (showsFitting() && !isStuck() ? isOffered : index % 2 == 1)) {
        stage.label({slot.left() - 1, slot.bottom() + 2, slot.width() + 2, 10},
                    QString::number(index + 1),
                    {isOffered ? Ink::Accent : Ink::Dim, Qt::AlignHCenter});
    }
    if (drag() && drag()->id == id) {
        // Over the line it shrinks and steps aside, so that the preview shows.
        if (isOffered && layout.line.contains(drag()->pointer))
            stage.carry(id, drag()->pointer + QPoint(8, 8),
                        tileFace(theme(), tile.high(), tile.low(), SmallHalf, Qt::Vertical));
        else
            stage.carry(id, place.topLeft() + drag()->offset, face);
    } else {
        Journey journey;
        if (state.line.isEmpty() && !m_isReady)
            journey = {middleOf(layout.line), 40ms * index};
        else if (hasJustDrawn())
            journey = {middleOf(layout.boneyard)};
        stage.piece(id, place.topLeft(), face, journey);
        if (isChosen)
            chrome::focusMark(stage, grown(place, -1));
        else if (const std::optional<Move> move = suggestion();
                 move && move->laysTile() && move->tile == tile)
            stage.frame(grown(place, 2), Ink::Accent, 2);
    }

    const auto drop = [this, tile, zone = layout.line](QPoint point) {
        if (zone.contains(point))
            choose([&] { return m_chooser.dropTile(tile, point); });
    };
    stage.targets().add(
        {.id = id,
         .name = id,
         .area = slot.adjusted(-2, -3, 2, 11),
         .activate = [this, tile] { choose([&] { return m_chooser.clickTile(tile); }); },
         .reach = hasChoice ? Target::Reach::Arrows : Target::Reach::KeyOrPointer,
         .drop = drop,
         .detail = detailOf(tile, index),
         .isChosen = tile == m_chooser.tile()});
    if (isOffered && hasChoice)
        stage.targets().preferFocus(id);
}

} // namespace parlour::dominoes

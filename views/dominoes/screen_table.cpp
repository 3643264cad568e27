// SPDX-License-Identifier: MIT
// The part of DominoesScreen that draws the other seats, the line and the result.
#include "views/dominoes/aids.h"
#include "views/dominoes/screen.h"
#include "views/dominoes/seat_panels.h"
#include "views/dominoes/side_panels.h"
#include "views/style/shapes.h"

#include <ranges>

namespace parlour::dominoes {
namespace {

/// What is left of the near seat's place when a finished hand lies open at its left.
QRect resultBox(const Layout& layout, int tilesLeft)
{
    const int usual = std::min(180, layout.nearSeat.width() / 3 - 2);
    return layout.nearSeat.adjusted(std::max(usual, widthForOpenTiles((tilesLeft + 1) / 2)) + 3, 0,
                                    0, 0);
}

} // namespace

Layout DominoesScreen::layoutIn(const QRect& table) const
{
    const State& state = m_game.state();
    const Seat near = nearSeat();
    QList<int> needs;
    for (Seat seat = state.variant.seatAfter(near); seat != near;
         seat = state.variant.seatAfter(seat))
        needs << (state.isHandOver() || areHandsOpen()
                      ? widthForOpenTiles(std::max(6, state.hands[seat].size()))
                      : 0);
    return {table, state.variant, state.hands[near].size(), needs};
}

void DominoesScreen::composeTable(Stage& stage, const QRect& table)
{
    const Layout layout = layoutIn(table);
    chrome::felt(stage, table);
    composeOtherSeats(stage, layout);
    composeSidePanels(stage, layout);
    composeLine(stage, layout);
    if (m_game.state().isHandOver()) {
        composeResult(stage, layout);
        return;
    }
    composeNearSeat(stage, layout);
    if (const std::optional<Move> move = suggestion())
        m_line.composeSuggestion(stage, *move);
    composeEnds(stage);
    if (isHumansTurn()) {
        stage.speakOnce(
            asSentences({narration().turn(), isCovered() ? instruction() : narration().ends()}));
        if (isStuck())
            stage.speakOnce(instruction());
    }
    if (isChoosing()) {
        composeTips(stage, layout);
        composeSpots(stage, layout);
    }
}

void DominoesScreen::composeOverTable(Stage& stage, const QRect& table)
{
    const Layout layout = layoutIn(table);
    const bool isHandOver = m_game.state().isHandOver();
    if (isHandOver) {
        QRect box = resultBox(layout, m_game.state().hands[nearSeat()].size());
        box = centredIn(box, {box.width() - 8, 60});
        chrome::buttons(stage, takeBottom(box, chrome::ButtonHeight + 1), resultCommands());
    }
    // The keys still work when there is no room to show them.
    QRect keys = isHandOver || layout.isHandLong ? QRect() : layout.nearLeft;
    const chrome::Commands review = reviewCommands();
    for (const chrome::Command& command : std::views::reverse(review)) {
        chrome::keyBar(stage, keys.isNull() ? keys : takeBottom(keys, 16).adjusted(0, 1, 0, 0),
                       {command});
    }
    if (m_page == Page::None)
        return;
    const Sheet sheet = m_page == Page::Scores
                            ? Sheet::ofScores(m_game, narration(), dealName())
                            : Sheet::ofMoves(m_game, narration(),
                                             areHandsOpen() ? m_reviewer.remarks() : Remarks());
    m_pagesBack = std::min(m_pagesBack, sheet.pageCount(table) - 1);
    sheet.compose(stage, table, m_pagesBack, pageCommands(sheet.pageCount(table)));
}

void DominoesScreen::composeOtherSeats(Stage& stage, const Layout& layout)
{
    const State& state = m_game.state();
    const std::optional<Move> suggested = suggestion();
    Seat seat = nearSeat();
    for (const QRect& box : layout.otherSeats) {
        seat = state.variant.seatAfter(seat);
        SeatLook look{state.isHandOver() || areHandsOpen(), preferences().get(aids::Passes)};
        if (hasJustDrawn() && state.turn == seat)
            look.drawnFrom = middleOf(layout.boneyard);
        if (suggested && suggested->laysTile())
            look.marked = suggested->tile;
        composeSeat(stage, box, m_game, seat, look);
    }
}

void DominoesScreen::composeLine(Stage& stage, const Layout& layout)
{
    const Variant& variant = m_game.state().variant;
    const std::vector<Event> events = m_game.events();
    Seat lastToLay = 0;
    for (const Event& event : events)
        lastToLay = event.move.laysTile() ? event.seat : lastToLay;
    const int place = (lastToLay - nearSeat() + variant.seats) % variant.seats;
    m_line.update(events, layout.line, variant);
    m_line.compose(stage, middleOf(layout.otherSeats.value(place - 1, layout.nearSeat)),
                   hueOf(variant, lastToLay));
}

void DominoesScreen::composeSidePanels(Stage& stage, const Layout& layout)
{
    const State& state = m_game.state();
    if (!state.variant.hasDrawing())
        return;
    composeBoneyard(stage, layout.boneyard, state.tilesToDraw, isStuck() && state.tilesToDraw > 0);
    if (state.isHandOver()) {
        stage.describe("boneyard", layout.boneyard, narration().boneyard());
    } else {
        stage.targets().add({.id = "boneyard",
                             .name = narration().boneyard(),
                             .area = layout.boneyard,
                             .activate = [this] { draw(); },
                             .reach = Target::Reach::KeyOrPointer});
    }
    if (state.variant.scoresInPlay())
        composeTotal(stage, layout.total, state.line,
                     !state.line.isEmpty() && m_game.events().back().points > 0);
}

void DominoesScreen::composeTips(Stage& stage, const Layout& layout)
{
    // Only while the line is short and no tile is on its way, so that neither is ever covered.
    const State& state = m_game.state();
    if (state.line.tiles().size() > 6 || state.line.isEmpty() || state.line.isOpen(End::C) ||
        m_chooser.tile() || drag() || isStuck() || m_page != Page::None)
        return;
    QRect line = layout.line;
    const QRect place = takeTop(line, 28).adjusted(20, 0, -20, 0);
    offerTip(
        stage, place, "lay",
        tr("Match a number at end A or B: click a bright tile, or press its number and Enter."));
    if (state.variant.scoresInPlay())
        offerTip(
            stage, place, "fives",
            tr("Make the ends total 5, 10, 15… to score that much. A double counts both halves."));
    offerTip(stage, place, "aim",
             tr("Be first to lay all your tiles. If nobody can, the fewest pips win."));
    if (state.variant.rules == RuleSet::Classic)
        offerTip(stage, place, "tables",
                 tr("Press T for Block, Draw and All Fives, matches and stronger opponents."));
}

void DominoesScreen::composeEnds(Stage& stage)
{
    const Line& line = m_game.state().line;
    for (const End end : line.openEnds()) {
        const QString letter = letterOf(end);
        const QRect square = m_line.markerArea(end);
        const bool isLit = m_chooser.end() ? m_chooser.end() == end : m_endsAreLit;
        stage.panel(grown(square, -1), Ink::Bar);
        stage.panel(grown(square, -2), isLit ? Ink::Accent : Ink::Bar, 1);
        stage.label(grown(square, -1), letter,
                    {isLit ? Ink::OnAccent : Ink::Accent, Qt::AlignHCenter,
                     m_line.half() >= 20 ? Face::Title : Face::Text});
        const auto click = [this, end] { choose([&] { return m_chooser.clickEnd(end); }); };
        stage.targets().add({.id = "end-" + letter,
                             .name = tr("End %1").arg(letter),
                             .area = grown(square, 2),
                             .activate = click,
                             .reach = Target::Reach::KeyOrPointer,
                             .detail = tr("Shows %1").arg(line.numberAt(end)),
                             .isChosen = m_chooser.end() == end});
    }
}

void DominoesScreen::composeSpots(Stage& stage, const Layout& layout)
{
    const std::optional<Tile> dragged = drag() ? Tile::fromText(drag()->id) : std::nullopt;
    std::optional<Spot> preview;
    if (const std::optional<Tile> held = dragged ? dragged : m_chooser.tile()) {
        for (const Spot& spot : m_chooser.spotsFor(*held)) {
            stage.frame(grown(spot.area, -1), Ink::TableText);
            stage.targets().add({spot.id(), Narration::placing(spot.move), spot.area,
                                 [this, move = spot.move] { m_game.play(move); }});
            if (stage.targets().showsFocus(spot.id()))
                preview = spot;
        }
        if (dragged && layout.line.contains(drag()->pointer))
            preview = m_chooser.spotNearest(*dragged, drag()->pointer);
    } else if (const std::optional<Tile> tile = focusedTile();
               tile && showsFitting() && m_chooser.endsFor(*tile).size() == 1) {
        preview = m_chooser.spotsFor(*tile).front();
    }
    if (preview)
        m_line.composePreview(stage, *preview);
}

void DominoesScreen::composeResult(Stage& stage, const Layout& layout)
{
    stage.beginOverlay(); // clear of the confetti
    const QRect box = resultBox(layout, m_game.state().hands[nearSeat()].size());
    composeSeat(stage, layout.nearSeat.adjusted(0, 0, -box.width() - 3, 0), m_game, nearSeat(),
                {.isOpen = true});
    stage.panel(box, Ink::Bar);
    stage.speakOnce(asSentences(description()));
    QRect rest = centredIn(box, {box.width() - 8, resultCommands().isEmpty() ? 40 : 60});
    const Narration words = shortNarration();
    stage.label(takeTop(rest, 17), words.headline(), {Ink::Accent, Qt::AlignHCenter, Face::Title});
    stage.label(takeTop(rest, 11), words.reason(), {Ink::Text, Qt::AlignHCenter});
    stage.label(takeTop(rest, 12), words.reckoning(), {Ink::Dim, Qt::AlignHCenter});
}

} // namespace parlour::dominoes

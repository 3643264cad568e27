// SPDX-License-Identifier: MIT
#include "views/dominoes/screen.h"

#include "views/common/shapes.h"
#include "views/dominoes/seat_panels.h"
#include "views/dominoes/tile_art.h"

using namespace std::chrono_literals;

namespace parlour::dominoes {
namespace {

constexpr int Flashes = 12;
constexpr auto FlashTime = 400ms;

} // namespace

DominoesScreen::DominoesScreen(const Sitting& sitting)
    : GameScreen(sitting), m_game(static_cast<DominoesGame&>(*sitting.game)), m_flashAlarm(clock())
{
    connect(&m_game, &DominoesGame::happened, this, &DominoesScreen::narrate);
    connect(&m_game, &Game::jumped, this, &DominoesScreen::startTurn);
    showLastMove();
}

void DominoesScreen::begin()
{
    GameScreen::begin();
    flashEnds(Flashes);
    if (m_game.position() == 0)
        emit sounded({Cue::Kind::Deal});
}

Seat DominoesScreen::nearSeat() const
{
    const Setup& seating = m_game.seating();
    const std::span<const State> states = m_game.states();
    for (auto past = states.rbegin(); past != states.rend() && !isWatching(); ++past) {
        if (seating.isHuman(past->turn) && !past->line.isEmpty() && !past->isOver())
            return past->turn;
    }
    const auto human = std::ranges::find(seating.seats, Player::Human, &Occupant::player);
    return human == seating.seats.end() ? 0 : Seat(human - seating.seats.begin());
}

bool DominoesScreen::isCovered() const
{
    // An unfinished hand keeps its secrets in the replay viewer too, since it may be taken up.
    const bool isOpen = mode() == Mode::Demonstration ||
                        (mode() == Mode::Replay && m_game.stateAt(m_game.length()).isOver());
    return m_game.seating().humanCount() > 1 && !isOpen && !m_isReady;
}

bool DominoesScreen::isHumansTurn() const
{
    return !isWatching() && !m_game.isOver() && !m_game.awaitsComputer();
}

QStringList DominoesScreen::facts() const
{
    QStringList all = {dealName()};
    if (m_game.state().table.rules == RuleSet::Block)
        all.append(tr("Block"));
    if (m_game.seating().partners)
        all.append(tr("Partners"));
    return all;
}

QStringList DominoesScreen::description() const
{
    const State& state = m_game.state();
    if (state.isOver())
        return {narration().headline(), narration().reason()};
    QStringList phrases = {narration().ends()};
    for (Seat seat = 0; seat < state.table.seats; ++seat) {
        phrases << (seat == nearSeat() && !isCovered() ? narration().openHand(seat)
                                                       : narration().hiddenHand(seat));
    }
    return phrases << narration().turn();
}

QString DominoesScreen::detailOf(Tile tile, int index) const
{
    QStringList ends;
    for (const End end : isChoosing() ? m_chooser.endsFor(tile) : std::vector<End>())
        ends << letterOf(end);
    return ends.isEmpty() ? tr("Tile %1 in hand").arg(index + 1)
                          : tr("Tile %1 in hand, fits %2")
                                .arg(index + 1)
                                .arg(QLocale().createSeparatedList(ends));
}

chrome::Commands DominoesScreen::commands()
{
    chrome::Commands all;
    if (isChoosing() && m_chooser.tile()) {
        all << (m_chooser.end() ? chrome::Command{{}, chrome::arrowsCap(), tr("Direction")}
                                : chrome::Command{{}, "A/B", tr("End")})
            << chrome::command("lay", Qt::Key_Return, tr("Lay"), [this] { activateFocus(); });
    } else if (isChoosing()) {
        all << chrome::Command{{}, "1-7", tr("Tile")} << chrome::Command{{}, "A/B", tr("End")};
    }
    if (isChoosing())
        all << chrome::command("pass", Qt::Key_P, tr("Pass"), [this] { pass(); });
    if (m_chooser.tile() || m_chooser.end())
        return all << chrome::command("back", Qt::Key_Escape, tr("Back"),
                                      [this] { choose([this] { return m_chooser.putBack(); }); });
    return all << undoCommands() << requestCommand(Request::NewGame, tr("New"))
               << requestCommand(Request::SetUp, tr("Players"));
}

QString DominoesScreen::instruction() const
{
    if (!isHumansTurn())
        return {};
    if (isCovered())
        return tr("Your turn. Others, look away!");
    if (!m_game.state().canPlay(m_game.state().turn))
        return tr("Nothing fits, so you must pass");
    if (m_chooser.tile())
        return m_chooser.end() ? tr("Steer it with arrows or pointer") : tr("Choose end A or B");
    if (m_chooser.end())
        return tr("Choose a tile for end %1").arg(letterOf(*m_chooser.end()));
    const std::optional<Tile> tile = focusedTile();
    const std::vector<End> ends = tile ? m_chooser.endsFor(*tile) : std::vector<End>();
    if (ends.size() == 1)
        return tr("Enter or a click lays it; %1 steers").arg(letterOf(ends[0]));
    return ends.empty() ? tr("Choose a tile") : tr("Fits both ends: choose A or B");
}

void DominoesScreen::composeTable(Stage& stage, const QRect& table)
{
    const int seats = m_game.state().table.seats;
    const Layout layout(table, seats);
    const std::vector<Event> events = m_game.events();
    m_line.update(events, layout.line, seats);

    chrome::felt(stage, table);
    QPoint source = middleOf(layout.nearSeat);
    for (int index = 0; index < seats - 1; ++index) {
        const Seat seat = (nearSeat() + 1 + index) % seats;
        composeSeat(stage, layout.otherSeats[index], m_game, seat);
        if (!events.empty() && events.back().seat == seat)
            source = middleOf(layout.otherSeats[index]);
    }
    Seat lastToLay = 0;
    for (const Event& event : events)
        lastToLay = event.move.kind == Move::Kind::Pass ? lastToLay : event.seat;
    m_line.compose(stage, source, hueOf(m_game.state().table, lastToLay));
    if (m_game.isOver()) {
        composeResult(stage, layout);
        return;
    }
    composeNearSeat(stage, layout);
    if (!events.empty())
        composeEnds(stage);
    if (isHumansTurn()) {
        stage.announce(
            asSentences({narration().turn(), isCovered() ? instruction() : narration().ends()}));
        if (isChoosing() && !m_game.state().canPlay(nearSeat()))
            stage.announce(instruction());
    }
    if (isChoosing()) {
        composeTips(stage, layout);
        composeSpots(stage, layout);
    }
}

void DominoesScreen::composeTips(Stage& stage, const Layout& layout)
{
    // Only while the line is short and no tile is on its way, so that neither is ever covered.
    if (m_game.state().line.tiles.size() > 6 || m_chooser.tile() || drag() ||
        !m_game.state().canPlay(nearSeat()))
        return;
    QRect line = layout.line;
    const QRect place = takeTop(line, 28).adjusted(20, 0, -20, 0);
    offerTip(
        stage, place, "lay",
        tr("Match a number at end A or B: click a bright tile, or press its number and Enter."));
    offerTip(stage, place, "aim",
             tr("Be first to lay all your tiles. If nobody can, the fewest pips win."));
}

void DominoesScreen::composeNearSeat(Stage& stage, const Layout& layout)
{
    const Seat seat = nearSeat();
    composeSeatBox(stage, layout.nearSeat, m_game, seat);
    QRect left = layout.nearLeft;
    stage.label(takeTop(left, 16), m_game.seating().nameOf(seat), {.face = Face::Title});
    if (!isCovered()) {
        stage.label(takeTop(left, chrome::LineHeight),
                    tr("%n pip(s) in hand", nullptr, m_game.state().hands[seat].pips()),
                    {Ink::Dim});
    }
    stage.paragraph(left, instruction(), {Ink::Accent});

    QRect right = layout.nearRight;
    std::optional<chrome::Command> button;
    if (isHumansTurn() && isCovered())
        button = chrome::command("ready", Qt::Key_Return, tr("Ready"), [this] { uncover(); });
    else if (isHumansTurn() && !m_game.state().canPlay(seat))
        button = chrome::command("pass", Qt::Key_P, tr("Pass"), [this] { pass(); });
    if (button) {
        chrome::buttons(stage, takeBottom(right, chrome::ButtonHeight), {*button});
        stage.targets().preferFocus(button->id);
    }
    stage.paragraph(right, message().text, {message().ink, Qt::AlignHCenter});
    composeHand(stage, layout);
}

void DominoesScreen::composeHand(Stage& stage, const Layout& layout)
{
    const std::vector<Tile> tiles = m_game.state().hands[nearSeat()].tiles();
    const int count = int(tiles.size());
    const bool hasChoice = isChoosing() && m_game.state().canPlay(nearSeat()) && !m_chooser.tile();
    for (int index = count - 1; index >= 0; --index) {
        const QRect slot = layout.handTile(index, count);
        if (isCovered()) {
            stage.picture(slot.topLeft(), tileBack(theme(), slot.size()));
            stage.describe("covered-" + QString::number(index), slot, tr("Covered tile"));
            continue;
        }
        const Tile tile = tiles[index];
        const QString id = tile.toText();
        const bool fits = isChoosing() && !m_chooser.endsFor(tile).empty();
        const bool isChosen = tile == m_chooser.tile() || tile == focusedTile();
        const QRect place = slot.translated(0, isChosen && fits ? -3 : 0);
        const QPixmap face =
            tileFace(theme(), tile.high(), tile.low(), layout.handHalf, Qt::Vertical,
                     isChoosing() && !fits ? Shade::Dimmed : Shade::Bright);
        stage.label({slot.left(), slot.bottom() + 2, slot.width(), 10}, QString::number(index + 1),
                    {fits ? Ink::Accent : Ink::Dim, Qt::AlignHCenter});
        if (drag() && drag()->id == id) {
            // Over the line it shrinks and steps aside, so that the preview shows.
            const bool isOverLine = fits && layout.line.contains(drag()->pointer);
            if (isOverLine)
                stage.carry(id, drag()->pointer + QPoint(8, 8),
                            tileFace(theme(), tile.high(), tile.low(), SmallHalf, Qt::Vertical));
            else
                stage.carry(id, place.topLeft() + drag()->offset, face);
        } else {
            const QPoint from = m_game.position() == 0 ? middleOf(layout.line) : place.topLeft();
            stage.piece(id, place.topLeft(), face, {from, 40ms * index});
            if (isChosen)
                chrome::focusMark(stage, grown(place, -1));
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
        if (fits && hasChoice)
            stage.targets().preferFocus(id);
    }
}

void DominoesScreen::composeEnds(Stage& stage)
{
    for (const End end : Ends) {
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
                             .detail = tr("Shows %1").arg(m_game.state().line.numberAt(end)),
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
               tile && m_chooser.endsFor(*tile).size() == 1) {
        preview = m_chooser.spotsFor(*tile).front();
    }
    if (preview)
        m_line.composePreview(stage, *preview);
}

void DominoesScreen::composeResult(Stage& stage, const Layout& layout)
{
    stage.beginOverlay(); // clear of the confetti
    QRect rest = layout.nearSeat;
    composeSeat(stage, takeLeft(rest, std::min(180, rest.width() / 3 - 2)), m_game, nearSeat());
    takeLeft(rest, 3);
    stage.panel(rest, Ink::Bar);
    stage.announce(asSentences(description()));
    rest = centredIn(rest, {rest.width() - 8, 52});
    stage.label(takeTop(rest, 18), narration().headline(),
                {Ink::Accent, Qt::AlignHCenter, Face::Title});
    stage.label(takeTop(rest, chrome::LineHeight), narration().reason(),
                {Ink::Text, Qt::AlignHCenter});
    if (!isWatching()) {
        chrome::buttons(stage, takeBottom(rest, chrome::ButtonHeight),
                        {requestCommand(Request::NewGame, tr("Another hand"))});
    }
}

std::optional<Tile> DominoesScreen::focusedTile() const
{
    return isChoosing() ? Tile::fromText(stage().targets().shownFocus()) : std::nullopt;
}

bool DominoesScreen::pressKey(const KeyStroke& stroke)
{
    if (isHeld() || isWatching() || m_game.isOver())
        return GameScreen::pressKey(stroke);
    const bool isSteering = stroke.arrow() && m_chooser.tile();
    if (stroke.isRepeat)
        return isSteering;
    const std::vector<Tile> tiles = m_game.state().hands[nearSeat()].tiles();
    const int index = stroke.key - Qt::Key_1;
    const bool isConfirming = stroke.key == Qt::Key_Return || stroke.key == Qt::Key_Space;
    const QString focus = targets().shownFocus();

    if (index >= 0 && index < int(tiles.size()))
        choose([&] { return m_chooser.pickTile(tiles[index]); });
    else if (stroke.key == Qt::Key_A || stroke.key == Qt::Key_B)
        choose([&] { return m_chooser.pickEnd(stroke.key == Qt::Key_A ? End::A : End::B, focus); });
    else if (isSteering)
        choose([&] { return m_chooser.steer(*stroke.arrow(), focus); });
    else if (isConfirming && isChoosing() && focus.isEmpty() && m_game.state().canPlay(nearSeat()))
        targets().cycleFocus(1); // only shows it: never lay a tile that was not seen to be chosen
    else
        return false;
    return true;
}

void DominoesScreen::choose(const std::function<Chooser::Reply()>& step)
{
    if (!isChoosing()) {
        refuse({isHumansTurn() ? tr("Say that you are ready first") : tr("Wait for your turn")});
        return;
    }
    const Chooser::Reply reply = step();
    showLastMove();
    if (reply.move)
        m_game.play(*reply.move);
    else if (reply.refusal)
        refuse(*reply.refusal, reply.subject);
    else if (!reply.subject.isEmpty())
        targets().setFocus(reply.subject);
}

void DominoesScreen::showLastMove()
{
    show(m_game.position() > 0 ? narration().sentence(m_game.events().back()) : QString());
}

void DominoesScreen::pass()
{
    const auto pass = [this] { m_game.play(Move::pass()); };
    if (const std::optional<Refusal> refusal = m_game.refusalOf(Move::pass()))
        refuse(*refusal);
    else if (m_game.state().canPlay(m_game.state().turn))
        ask(tr("Pass anyway?"), tr("You have a tile that fits."), pass);
    else
        pass();
}

void DominoesScreen::uncover()
{
    m_isReady = true;
    targets().forgetFocus();
    showLastMove();
    flashEnds(Flashes);
}

void DominoesScreen::startTurn()
{
    m_chooser.putBack();
    m_isReady = false;
    targets().forgetFocus();
    showLastMove();
    flashEnds(Flashes);
}

void DominoesScreen::narrate(const Event& event)
{
    startTurn();
    speak(message().text);
    emit sounded({event.move.kind == Move::Kind::Pass ? Cue::Kind::Pass : Cue::Kind::Place});
    if (!m_game.isOver())
        return;
    const bool humanWon = std::ranges::any_of(
        m_game.state().result().winners, [&](Seat seat) { return m_game.seating().isHuman(seat); });
    emit sounded({humanWon ? Cue::Kind::Win : Cue::Kind::Loss});
    if (humanWon)
        celebrate();
}

void DominoesScreen::flashEnds(int flashesLeft)
{
    m_endsAreLit = flashesLeft % 2 == 0;
    m_flashAlarm.cancel();
    if (flashesLeft == 0 || !isChoosing() || !isAnimated()) {
        m_endsAreLit = true;
        return;
    }
    m_flashAlarm.set(FlashTime, [this, flashesLeft] {
        flashEnds(flashesLeft - 1);
        refresh();
    });
}

} // namespace parlour::dominoes

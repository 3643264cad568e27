// SPDX-License-Identifier: MIT
#include "views/dominoes/table_layer.h"

#include "views/dominoes/aids.h"
#include "views/dominoes/line/line_painter.h"
#include "views/dominoes/replay_layer.h"
#include "views/dominoes/result_layer.h"
#include "views/dominoes/seats/rack_painter.h"
#include "views/dominoes/seats/seat_panels.h"
#include "views/dominoes/side_panels.h"
#include "views/style/shapes.h"

namespace parlour::dominoes {

using Subject = SheetLayer::Subject;

DominoesTableLayer::DominoesTableLayer(GameScreen& screen) : TableLayer(screen), m_view(session())
{
    screen.layers().open(new DominoesReplayLayer(*this));
    screen.layers().open(new DominoesResultLayer(*this));
    connect(&m_view, &Viewpoint::changed, this, [&screen] { screen.refresh(); });
    connect(&m_input, &TurnInput::stepped, &m_narrator, &DominoesNarrator::showLastMove);
}

QStringList DominoesTableLayer::facts() const
{
    const Variant& variant = m_view.state().variant;
    QStringList all;
    if (!variant.isMatch())
        all << dealName();
    if (variant.rules != RuleSet::Classic)
        all << DominoesWords::titleOf(variant.rules);
    if (variant.partners)
        all << tr("Partners");
    if (variant.isMatch())
        all << tr("Hand %1, to %2").arg(m_view.state().handNumber).arg(variant.target);
    return all;
}

Layout DominoesTableLayer::layoutIn(const QRect& area) const
{
    const Variant& variant = m_view.state().variant;
    const Seat nearSeat = m_view.nearSeat();
    QList<int> needs;
    for (Seat seat = variant.seatAfter(nearSeat); seat != nearSeat; seat = variant.seatAfter(seat))
        needs << (m_view.hand(seat) ? widthForOpenTiles(std::max(6, m_view.tileCount(seat))) : 0);
    return {area, variant, m_view.tileCount(nearSeat), needs};
}

void DominoesTableLayer::composeTable(Stage& stage, const QRect& area)
{
    const Layout layout = layoutIn(area);
    chrome::felt(stage, area);
    composeOtherSeats(stage, layout);
    composeSidePanels(stage, layout);
    composeLine(stage, layout);
    if (!m_view.state().isHandOver())
        composeTurn(stage, layout);
}

void DominoesTableLayer::composeOtherSeats(Stage& stage, const Layout& layout) const
{
    const PublicState& state = m_view.state();
    const std::optional<Move> suggested = m_input.suggestion();
    Seat seat = m_view.nearSeat();
    for (const QRect& box : layout.otherSeats) {
        seat = state.variant.seatAfter(seat);
        SeatLook look{screen().preferences().get(aids::Passes)};
        if (m_view.hasJustDrawn() && state.turn == seat)
            look.drawnFrom = middleOf(layout.boneyard);
        if (suggested && suggested->laysTile())
            look.marked = suggested->tile;
        composeSeat(stage, box, m_view, seat, look);
    }
}

void DominoesTableLayer::composeLine(Stage& stage, const Layout& layout)
{
    const Variant& variant = m_view.state().variant;
    const std::vector<Event> events = m_view.events();
    Seat lastToLay = 0;
    for (const Event& event : events)
        lastToLay = event.move.laysTile() ? event.seat : lastToLay;
    const int place = (lastToLay - m_view.nearSeat() + variant.seats) % variant.seats;
    m_line.update(events, layout.line, variant);
    dominoes::composeLine(stage, m_line,
                          {.source = middleOf(layout.otherSeats.value(place - 1, layout.nearSeat)),
                           .showsLetters = false});
}

void DominoesTableLayer::composeSidePanels(Stage& stage, const Layout& layout)
{
    const PublicState& state = m_view.state();
    if (!state.variant.hasDrawing())
        return;
    composeBoneyard(stage, layout.boneyard, state.tilesToDraw,
                    m_view.isStuck() && state.tilesToDraw > 0);
    if (state.isHandOver()) {
        stage.describe("boneyard", layout.boneyard, DominoesWords(m_view).boneyard());
    } else {
        stage.targets().add({.id = "boneyard",
                             .name = DominoesWords(m_view).boneyard(),
                             .area = layout.boneyard,
                             .activate = [this] { m_input.play(Move::draw()); },
                             .reach = Target::Reach::KeyOrPointer});
    }
    if (state.variant.scoresInPlay())
        composeTotal(stage, layout.total, state.line,
                     !state.line.isEmpty() && m_view.events().back().points > 0);
}

void DominoesTableLayer::composeTurn(Stage& stage, const Layout& layout)
{
    std::optional<Command> button;
    if (m_view.canUncover())
        button = readyCommand();
    else if (m_view.isStuck())
        button = m_input.stuckCommand();
    RackPainter{stage, layout, *this, m_view, m_input, button}.compose();

    if (const auto move = m_input.suggestion(); move && move->kind == Move::Kind::Play)
        stage.frame(m_line.spotFor(*move).area, Ink::Accent, 2);
    m_ends.composeEnds(stage);
    if (m_view.isChoosing())
        m_ends.composeSpots(stage, layout.line);

    if (m_view.isHumansTurn()) {
        const DominoesWords words(m_view);
        stage.speakOnce(
            asSentences({words.turn(), m_view.isCovered() ? m_input.instruction() : words.ends()}));
    }
    if (m_view.isStuck())
        stage.speakOnce(m_input.instruction());
}

QList<TableLayer::Tip> DominoesTableLayer::tips(const QRect& area) const
{
    // Only while the line is short and no tile is on its way, so that neither is ever covered.
    const Line& line = m_view.state().line;
    if (!m_view.isChoosing() || m_view.isStuck() || line.isEmpty() || line.tiles().size() > 6 ||
        line.isOpen(End::C) || m_input.chooser().tile() || screen().drag())
        return {};
    QRect room = layoutIn(area).line;
    return DominoesNarrator::tips(m_view.state().variant,
                                  takeTop(room, 28).adjusted(20, 0, -20, 0));
}

Commands DominoesTableLayer::commands()
{
    Commands general = {
        screen().undoCommand().withHelp(tr("Take back your turn, when you play alone")),
        screen().redoCommand(), scoresCommand(), screen().newGameCommand(),
        screen().setUpCommand().withHelp(tr("Choose the rules and the players"))};
    for (Command& command : general)
        command = command.keyedIf(!m_input.isHalfWay()); // the bar then shows only how to go on
    const Command moves{
        .id = "moves",
        .keys = {SheetLayer::keyFor(Subject::Moves)},
        .action = [this] { toggle(Subject::Moves); },
        .help = {tr("The list of this hand's moves")},
        .menuItem = {.text = tr("&List of Moves"), .isChecked = shows(Subject::Moves)}};
    return m_input.commands() << readyCommand() << general << moves;
}

Command DominoesTableLayer::readyCommand()
{
    const auto uncover = [this] {
        m_view.uncover();
        m_narrator.showLastMove();
    };
    return {.id = "ready",
            .label = tr("Ready"),
            .keys = {Qt::Key_Return},
            .action = uncover,
            .isEnabled = m_view.canUncover(),
            .place = Command::Place::Button};
}

Command DominoesTableLayer::scoresCommand()
{
    const Command command{
        .id = "scores",
        .label = tr("Scores"),
        .keys = {SheetLayer::keyFor(Subject::Scores)},
        .action = [this] { toggle(Subject::Scores); },
        .isEnabled = m_view.state().variant.keepsScore(),
        .help = {tr("The score sheet")},
        .menuItem = {.text = tr("&Score Sheet"), .isChecked = shows(Subject::Scores)}};
    return command.keyedIf(!session().isWatching()); // a watcher's S sets the speed
}

bool DominoesTableLayer::shows(Subject subject) const
{
    const auto* sheet = screen().layers().find<SheetLayer>();
    return sheet && sheet->subject() == subject;
}

void DominoesTableLayer::toggle(Subject subject)
{
    const bool wasShown = shows(subject);
    screen().layers().closePanels();
    m_input.putBack();
    if (!wasShown)
        screen().layers().open(new SheetLayer(screen(), m_view, subject));
}

} // namespace parlour::dominoes
